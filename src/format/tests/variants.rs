//! Other sizes, and the notations of other kinds.

use super::{PUZZLE, only_entry, outcome};
use crate::board::{Grid, Size};
use crate::format::{Format, read_entries};
use crate::random::{Random, Seed};

/// Half of a grid in which no row, column or box repeats a digit.
fn any_grid(size: Size, random: &mut Random) -> Grid {
    let (side, (height, width)) = (size.get(), size.box_shape().unwrap_or((1, size.get())));
    let (turn, stride) = (random.below(side), if side % 2 == 1 { 2 } else { side - 1 });
    Grid::from_fn(size, |cell| {
        let place = cell.x() + cell.y() % height * width + cell.y() / height;
        size.digit(((place * stride + turn) % side + 1) as u8).filter(|_| random.below(2) == 0)
    })
}

fn kinds(text: &str) -> String {
    only_entry(text).rules.kinds().map(|rule| rule.id()).collect::<Vec<_>>().join(" ")
}

#[test]
fn lists_of_every_size_read_back() {
    use Format::*;
    let mut random = Random::new(Seed(5));
    let mut wrong = Vec::new();
    for size in Size::all().cycle().take(39) {
        for format in [Line, Grid, List, Rows, Csv, Json, Code, Fpuzzles] {
            let grids: Vec<_> =
                (0..=random.below(3)).map(|_| any_grid(size, &mut random)).collect();
            let texts: Vec<_> = grids.iter().map(|&grid| format.render(&grid.into())).collect();
            let text = texts.join(if format.is_multiline() { "\n\n" } else { "\n" });
            let entries = read_entries(text.as_bytes()).into_iter().flatten();
            if !entries.filter(|it| it.rules.is_plain()).map(|it| it.givens).eq(grids) {
                wrong.push(format!("{size} {format:?} {:.90?}\n{text:.400}\n", outcome(&text)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.concat());
}

#[test]
fn large_grids_may_count_from_zero_or_use_letters_alone() {
    let line = any_grid(Size::LARGEST, &mut Random::new(Seed(6))).to_string();
    for alphabet in ["0123456789ABCDEF", "123456789abcdefg", "ABCDEFGHIJKLMNOP"] {
        let spell =
            |symbol: char| symbol.to_digit(17).map_or(".", |at| &alphabet[at as usize - 1..][..1]);
        let spelt: Vec<_> = line.chars().map(spell).collect();
        for gap in ["", " "] {
            let rows: Vec<_> = spelt.chunks(16).map(|row| row.join(gap)).collect();
            assert_eq!(outcome(rows.join("\n")), [line.as_str()], "{alphabet}");
        }
        assert_eq!(outcome(spelt.concat()), [line.as_str()], "{alphabet}");
    }
}

#[test]
fn bars_show_boxes_that_stand_upright() {
    let rows = ["1. .. .2", ".. 3. ..", ".4 .. 5.", ".. .6 ..", "2. .. .1", ".. 1. .."].join("\n");
    assert_eq!([kinds(&rows), kinds(&rows.replace(' ', "|"))], ["", "jigsaw"]);
}

#[test]
fn a_rule_that_a_file_names_is_kept() {
    let named = [
        (format!("https://www.sudokuwiki.org/Sudoku_X_Player.htm?bd={PUZZLE}"), "diagonal"),
        (format!("https://killersudoku.example/classic/{PUZZLE}"), ""),
        (format!("<?xml version='1.0'?><a type='hyper'>{PUZZLE}</a>"), "windoku"),
        (format!("# Sudoku X\n{PUZZLE}"), "diagonal"),
        (format!("A real killer\n{PUZZLE}"), ""),
        (format!(r#"{{"board":"{PUZZLE}","antiKnight":true}}"#), "anti-knight"),
        (format!(r#"{{"board":"{PUZZLE}","symmetry":"diagonal"}}"#), ""),
        (r#"{"givens":"1..............2","regions":"aaabcabbccdbcddd"}"#.into(), "jigsaw"),
        ("9x1:zzza1_2".into(), "latin"),
        ("3x3xdb:zzza1_2".into(), "diagonal"),
        ("3x2:zh1_2".into(), "jigsaw"),
        (format!("https://sudokupad.app/scf1{}AxwtMine*", "o".repeat(13)), "diagonal windoku"),
    ];
    for (text, expected) in named {
        assert_eq!(kinds(&text), expected, "{text}");
    }
}

#[test]
fn the_notations_of_a_killer_agree() {
    // Each row of a box is a cage of 15.
    let cages = || (0..27).flat_map(|cage| (0..3).map(move |place| (cage, place)));
    let spelt = |spell: &dyn Fn(usize, usize) -> String| {
        cages().map(|(cage, place)| spell(cage, place)).collect::<String>()
    };
    let cell =
        |cage, place| format!(r#"{{\"row\":{},\"col\":{}}}"#, cage / 3, cage % 3 * 3 + place);
    let listed = (0..27).map(|n| {
        format!(r#"{{\"sum\":15,\"cells\":[{},{},{}]}}"#, cell(n, 0), cell(n, 1), cell(n, 2))
    });
    let notations = [
        format!("3x3::k:{}", spelt(&|cage, _| format!("{}:", 15 * 256 + cage))),
        format!(
            "SumoCueV1{}",
            spelt(&|cage, place| if place == 0 { "=15".into() } else { format!("+{}", 3 * cage) })
        ),
        format!(
            "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
            spelt(&|cage, _| (cage % 2).to_string()),
            "150000".repeat(27)
        ),
        format!(
            "3x3k:zzzc,{}{},{}",
            "bbd".to_owned() + &"bd".repeat(7) + "bb",
            "_".repeat(72),
            "15b".repeat(27)
        ),
        format!(
            r#"{{"initialBoard":"{}","type":"Killer9x9","killerCages":"[{}]"}}"#,
            "0".repeat(81),
            listed.collect::<Vec<_>>().join(",")
        ),
    ];
    let rules = only_entry("F<<".repeat(27)).rules;
    assert_eq!(
        rules
            .clues()
            .iter()
            .filter(|clue| clue.values() == [15] && clue.cells().len() == 3)
            .count(),
        27
    );
    for text in notations {
        assert_eq!(only_entry(&text).rules, rules, "{text}");
    }
    assert!(outcome("F<<".repeat(26) + "F><")[0].contains("list of cages"));
}
