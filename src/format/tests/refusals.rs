//! Input that is not one classic puzzle is refused once, with the cause.

use super::{PUZZLE, outcome, rows};

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, message: &str) {
    let found = outcome(input);
    assert!(found.len() == 1 && found[0].starts_with(message), "{found:?}");
}

#[test]
fn a_broken_grid_is_refused_at_its_line() {
    let grid = rows(PUZZLE).join("\n");
    assert_refused(&grid[..79], "line 1: the grid has 8 rows");
    assert_refused(format!("{grid}\n5........"), "line 1: the grid has 10 rows");
    assert_refused(grid.replace("293", "29"), "line 4: row 4 has 8 cells");
    assert_refused(format!("Title\n{}", grid.replace("293", "2931")), "line 5: row 4 has 10 cells");
    assert_refused(grid.replace("293", "2o3"), "line 4: row 4 has \"o\"");
    assert_refused(grid.replace('\n', "4\n") + "4", "line 1: row 1 has 10 cells");
}

#[test]
fn a_lost_or_doubled_separator_is_not_read_past() {
    let cells = |row: &&str| row.chars().map(|cell| format!("{cell},")).collect::<String>();
    let table = rows(PUZZLE).iter().map(cells).collect::<Vec<_>>().join("\n");
    assert_eq!(outcome(&table), [PUZZLE]);
    assert_refused(table.replace("2,9,3", "2,9"), "line 4: row 4 has a gap");
    assert_refused(table.replace("2,9,3", "29,3,."), "line 4: row 4 has \"29\"");
    let nested = format!("[[{}]]", table.replace('.', "0").replace('\n', "],\n["));
    assert_refused(nested.replace("2,9,3", "2,,3"), "line 4: row 4 has 8 cells");
    assert_refused(&nested[..100], "line 1: a bracket opens here");
}

#[test]
fn other_sizes_are_named() {
    assert_refused("1A... .2G.. ..... ..C.. .....\n".repeat(25), "line 1: this is a 25x25 grid");
    assert_refused("5x5:a16b6a9_3", "line 1: this is a 25x25 grid");
    assert_refused("1.3.\n..1.\n.5..\n4..1\n", "line 3: row 3 of this 4x4 grid");
    assert_refused("1A.. .2G. .... ..C.\n".repeat(15), "line 1: the grid has 15 rows, not 16");
}

#[test]
fn variants_without_their_layout_are_named() {
    let variant = |name| format!("line 1: this is a variant ({name})");
    assert_refused(format!(r#"{{"puzzle":"{PUZZLE}","cages":[[0,1]]}}"#), &variant("killer"));
    assert_refused(format!(r#"{{"board":"{PUZZLE}","type":"Jigsaw9x9"}}"#), &variant("jigsaw"));
    assert_refused(format!("shape=1&bd={PUZZLE}"), &variant("jigsaw"));
    assert_refused(format!("# Killer Sudoku\n{PUZZLE}"), "line 2: this is a variant (killer)");
    assert_refused(r#"<ksudoku><graph order="9" type="roxdoku"/></ksudoku>"#, "this is a variant");
    let by_columns = format!(r#"{{"data_type":"columns","data":"{PUZZLE}"}}"#);
    assert_refused(by_columns, "line 1: the cells are listed by columns");
}

#[test]
fn puz_pre_is_read_only_if_it_is_a_whole_sudoku() {
    let file = |genre, rest| format!("pzprv3/{genre}/4/. 3 . 2 /. . 4 . /. 1 . . /3 . 2 . /{rest}");
    let (empty, found) = (". . . . /".repeat(4), [".3.2..4..1..3.2."]);
    assert_eq!(outcome(file("sudoku", "")), found);
    assert_eq!(outcome(file("sudoku", &empty).replace('/', "\n").repeat(2)), [found[0]; 2]);
    assert_eq!(outcome("https://puzz.link/p?sudoku/4/4/g3g2h4h1h3g2g"), found);
    assert_refused(file("sudoku", &empty[2..]), "line 1: this PUZ-PRE puzzle is damaged");
    assert_refused(file("ripple", &empty), "line 1: this is a variant (ripple)");
    assert_refused(
        "https://puzz.link/p?sudoku/4/4/g3g2h4h1",
        "line 1: this PUZ-PRE puzzle is damaged",
    );
    assert_refused("https://puzz.link/p?sudoku/v:/4/4/g3g2h4h1h3g2g", "line 1: this is a variant");
}

#[test]
fn what_is_no_puzzle_at_all_is_named() {
    assert_refused(" \n\t\n", "the input is empty");
    assert_refused("Dear Sam,\n\nSee [the rules](https://example.org/rules)\n", "no puzzle found");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is binary data");
    assert_refused("https://sudoku.example/play?id=12", "line 1: this link does not hold");
    assert_refused("3x3#12345", "line 1: this is a random seed of Solo");
    assert_refused("https://f-puzzles.com/?id=yabc1234", "line 1: this short link holds no");
    assert!(
        outcome("https://sudokupad.app/abcd1234")[0].contains("api/puzzle/abcd1234 | ninefold")
    );
    assert!(!outcome("https://sudokupad.app/a;b")[0].contains("curl"));
    assert_refused("<opensudoku><game data='1'>", "this XML is damaged");
    assert_refused(
        format!("%\n{}", "*.**.**.*\n".repeat(9)).repeat(3),
        "line 2: this is a pattern",
    );
}
