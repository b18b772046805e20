//! Share codes of variants.

use crate::board::{Cell, CellSet, Grid, Size};
use crate::format::share::{decode, encode};
use crate::random::{Random, Seed};
use crate::rules::kinds::{self, Diagonal, Killer};
use crate::rules::{Clue, Rules};

fn any_cell(size: Size, random: &mut Random) -> Cell {
    size.nth_cell(random.below(size.area()))
}

/// Clues of any rule, which need make no sense.
fn any_rules(random: &mut Random) -> Rules {
    let size = Size::new(4 + random.below(13)).unwrap();
    let mut clues = Vec::new();
    for _ in 0..random.below(8) {
        let mut cells = vec![any_cell(size, random)];
        for _ in 0..random.below(6) {
            let beside = size.neighbours(cells[cells.len() - 1]).iter().nth(random.below(3));
            cells.push(beside.unwrap_or_else(|| any_cell(size, random)));
        }
        let values: Vec<_> = (0..random.below(3)).map(|_| random.below(70) as u16).collect();
        clues.push(Clue::new(kinds::ALL[random.below(kinds::ALL.len())], cells, values));
    }
    Rules::new(size, clues)
}

#[test]
fn any_rules_and_givens_come_back_from_their_one_code() {
    let mut random = Random::new(Seed(4));
    for _ in 0..400 {
        let rules = any_rules(&mut random);
        let size = rules.size();
        let givens = Grid::from_fn(size, |_| size.digit(random.below(60) as u8));
        let code = encode(&rules, &givens);
        let reordered = Rules::new(size, rules.clues().iter().rev().cloned());
        assert_eq!(encode(&reordered, &givens), code);
        assert_eq!(decode(&code), Some((rules, givens)));
    }
}

#[test]
fn codes_of_variants_never_change() {
    let four = Size::new(4).unwrap();
    let cage = |y, x, total| Killer::cage(CellSet::rectangle(Cell::at(y, x), 2, 1), Some(total));
    let rules = Rules::new(four, [cage(0, 0, 3), cage(1, 2, 7), Diagonal::rising(four)]);
    let givens = "...4.........2..".parse().unwrap();
    let codes = [encode(&rules, &givens), encode(&Rules::plain(four), &givens)];
    assert_eq!(codes, ["nf2-6s655h8myxvr2t2m2afgwgyn", "nf2-6s656s6br"]);
}

#[test]
fn any_one_slip_in_a_variants_code_is_caught() {
    let rules = any_rules(&mut Random::new(Seed(6)));
    let code = encode(&rules, &Grid::empty(rules.size()));
    assert!(code.starts_with("nf2-"));
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let wrong =
            "0123456789abcdefghjkmnpqrstvwxyz".chars().map(|it| format!("{before}{it}{after}"));
        for typed in wrong.chain([format!("{before}{after}")]).filter(|typed| *typed != code) {
            assert_eq!(decode(&typed), None, "{typed}");
        }
    }
}
