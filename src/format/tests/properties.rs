//! What holds for any grid and any input. `NINEFOLD_FUZZ=N` fuzzes for N rounds.

use super::{OTHER, PUZZLE, SOLUTION, only_entry, outcome, samples};
use crate::board::{Cell, DigitSet, Grid, Notes, Shuffle, Size};
use crate::format::{Entry, Format, Reader, read_classic, read_entries};
use crate::random::{Random, Seed};
use crate::rules::Rules;

/// A solution with anything from none to all of its cells kept.
fn any_grid(random: &mut Random) -> Grid {
    let (solution, share) =
        (Shuffle::any(random).grid(&SOLUTION.parse().unwrap()), random.below(11));
    Grid::from_fn(Size::NINE, |cell| solution.get(cell).filter(|_| random.below(10) < share))
}

#[cfg(feature = "app")]
#[test]
fn every_format_reads_back() {
    let mut random = Random::new(Seed(1));
    for &format in <Format as clap::ValueEnum>::value_variants() {
        for _ in 0..25 {
            let grids: Vec<_> = (0..=random.below(3)).map(|_| any_grid(&mut random)).collect();
            let texts: Vec<_> = grids.iter().map(|&grid| format.render(&grid.into())).collect();
            let body = texts.join(if format.is_multiline() { "\n\n" } else { "\n" });
            let text = format!("{}{body}\n{}", format.header(), format.footer());
            assert_eq!(read_classic(text.as_bytes()), Ok(grids), "{text}");
        }
    }
}

#[test]
fn json_and_pencil_marks_keep_entries_and_notes() {
    let mut random = Random::new(Seed(2));
    let (givens, solution): (Grid, Grid) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    for _ in 0..40 {
        let is_filled = |cell: Cell| givens.get(cell).is_some() || cell == Cell::FIRST;
        let grid = Grid::from_fn(Size::NINE, |cell| {
            solution.get(cell).filter(|_| is_filled(cell) || random.below(4) == 0)
        });
        let allowed = Rules::classic().allowed(&grid);
        let notes = Notes::from_fn(Size::NINE, |cell| {
            let some = DigitSet::from_bits(random.bits() as u16).with(solution.get(cell).unwrap());
            allowed[cell] & some
        });
        let entry = Entry { grid, notes: Some(notes), ..Entry::from(givens) };
        for format in [Format::Json, Format::Pencil] {
            assert_eq!(only_entry(format.render(&entry)), entry);
        }
    }
}

#[test]
fn share_codes_never_change() {
    let pinned = [
        (PUZZLE, "nf1-032j124wg2e8h0jhgmpbb3p5wes28m29d9v9w"),
        (
            SOLUTION,
            "nf1-1zzzzzzzzzzzzzzzz5841k384c51kbrhe86dsmrg34v9demkg574x0qjwp1g2dfabpb115gkqpy",
        ),
        (&".".repeat(81), "nf1-0000000000000000002h0"),
    ];
    for (givens, code) in pinned {
        assert_eq!(Format::Code.render(&givens.parse::<Grid>().unwrap().into()), code);
        assert_eq!(outcome(code), [givens]);
        let by_hand = code.to_uppercase().replace('0', "O").replace("OO", "O O");
        assert_eq!(outcome(by_hand), [givens]);
    }
}

#[test]
fn any_one_slip_in_a_share_code_is_caught() {
    let code = Format::Code.render(&PUZZLE.parse::<Grid>().unwrap().into()).into_bytes();
    let slip = |edit: &dyn Fn(&mut Vec<u8>)| {
        let mut typed = code.clone();
        edit(&mut typed);
        let found = outcome(&typed);
        let is_caught = found[0].contains("share code is mistyped");
        assert!(typed == code || is_caught, "{} gave {found:?}", String::from_utf8_lossy(&typed));
    };
    for at in 0..code.len() {
        slip(&|typed| _ = typed.remove(at));
        slip(&|typed| typed.swap(at, (at + 1).min(code.len() - 1)));
        for &symbol in b"0123456789abcdefghjkmnpqrstuvwxyz" {
            slip(&|typed| typed[at] = symbol);
            slip(&|typed| typed.insert(at, symbol));
        }
    }
}

pub(super) fn mutate(bytes: &mut Vec<u8>, donor: &[u8], random: &mut Random) {
    const SYMBOLS: &[u8] = b"0123456789.,;:|-+*_#%[](){}<>\"'\\/= \t\n\r\0xuIE\xe2\xff";
    for _ in 0..=random.below(4) {
        let at = random.below(bytes.len() + 1);
        let length = [0, 1, 1, random.below(40), bytes.len()][random.below(5)];
        let from = random.below(donor.len());
        let patch = match random.below(3) {
            0 => &[][..],
            1 => &SYMBOLS[random.below(SYMBOLS.len())..][..1],
            _ => &donor[from..donor.len().min(from + random.below(300))],
        };
        bytes.splice(at..bytes.len().min(at + length), patch.iter().copied());
    }
}

/// The givens as a command that needs nothing else reads them.
fn by_the_fast_path(bytes: &[u8]) -> Vec<String> {
    let (mut reader, mut found) = (Reader::of_bytes(bytes), Vec::new());
    while let Some(next) = reader.next() {
        found.push(next.map_or_else(|error| error.to_string(), |entry| entry.givens.to_string()));
        let mut grids = Vec::new();
        reader.take_plain(&mut grids, usize::MAX);
        found.extend(grids.iter().map(ToString::to_string));
    }
    found
}

#[test]
fn mutated_input_never_panics_and_both_paths_agree() {
    let list = format!("{PUZZLE}\n{OTHER} 4.3\r\n{PUZZLE},{SOLUTION}\n{OTHER}:1\n").repeat(2);
    let seeds = [samples("givens"), samples("progress"), vec![list; 10]].concat();
    let rounds = std::env::var("NINEFOLD_FUZZ").map_or(600, |rounds| rounds.parse().unwrap());
    let mut random = Random::new(Seed(3));
    for _ in 0..rounds {
        let mut bytes = seeds[random.below(seeds.len())].clone().into_bytes();
        mutate(&mut bytes, seeds[random.below(seeds.len())].as_bytes(), &mut random);
        let (found, shown) = (outcome(&bytes), String::from_utf8_lossy(&bytes));
        assert!(!found.is_empty() && !found.concat().contains(char::is_control), "{shown:?}");
        assert_eq!(by_the_fast_path(&bytes), found, "{shown:?}");
        for entry in read_entries(&bytes).into_iter().flatten() {
            assert_eq!(entry.grid.only(entry.givens.filled()), entry.givens, "{shown:?}");
        }
    }
}
