//! Many puzzles in one input, some of them unreadable.

use std::io::{self, Read};

use super::{OTHER, PUZZLE, SOLUTION, outcome, rows};
use crate::format::{Reader, read_entries};

#[test]
fn an_unreadable_line_is_one_error_and_the_rest_go_on() {
    let typo = PUZZLE.replace("293", "2q3");
    let bad = [
        (&PUZZLE[1..], "found 80 cells, not 81"),
        ("12345", "found 5 cells, not 81"),
        ("123456789", "found 9 cells, not 81"),
        ("530070000", "the grid has 1 row, not 9"),
        ("hello", "this is not a puzzle: expected 81 cells"),
        ("multiple", "this is not a puzzle: expected 81 cells"),
        ("[[1, 2,", "a bracket opens here and is never closed"),
        ("a\0b", "this is binary data, not text"),
        (&typo, "row 4 has \"q\" where a digit from 1 to 9 or a blank belongs"),
        (&format!("{},{SOLUTION}", &PUZZLE[1..]), "found 80 cells, not 81"),
        (&format!(",{SOLUTION}"), "this is not a puzzle: expected 81 cells"),
        (&format!("7,,{SOLUTION}"), "this is not a puzzle: expected 81 cells"),
        (
            &format!("{PUZZLE} {OTHER}"),
            "found two different puzzles on one line; give each a line of its own",
        ),
    ];
    for (line, cause) in bad {
        let found = outcome(format!("{PUZZLE}\n{line}\n{OTHER}\n"));
        assert_eq!(found, [PUZZLE, &format!("line 2: {cause}"), OTHER]);
    }
}

#[test]
fn a_broken_first_record_is_no_heading() {
    let record = |puzzle| format!("{{\"id\": 1, \"puzzle\": \"{puzzle}\"}}\n");
    let found = outcome(record("53..7") + &record(PUZZLE));
    assert_eq!(found, ["line 1: this is not a puzzle: expected 81 cells", PUZZLE]);
    assert_eq!(outcome("{\"version\": 2}\n".to_owned() + &record(PUZZLE)), [PUZZLE]);
}

#[test]
fn a_mask_or_progress_with_a_slip_is_no_further_puzzle() {
    let mask: String = PUZZLE.chars().map(|cell| if cell == '.' { '1' } else { '0' }).collect();
    assert_eq!(outcome(format!("<i value={SOLUTION}>\n<i value={mask}>\n")), [PUZZLE]);
    let slipped = format!("71346.{}", &PUZZLE[6..]);
    let [puzzle, slipped] = [PUZZLE, &slipped].map(|grid| rows(grid).join("\n"));
    assert_eq!(outcome(format!("Puzzle:\n{puzzle}\nMy progress:\n{slipped}\n")), [PUZZLE]);
}

#[test]
fn a_heading_does_not_excuse_a_bad_line() {
    let found = outcome(format!("My puzzles\n{PUZZLE}\nhello\n{OTHER}\n"));
    assert_eq!(found, [PUZZLE, "line 3: this is not a puzzle: expected 81 cells", OTHER]);
}

#[test]
fn names_go_with_their_puzzles() {
    let grid = rows(PUZZLE).join("\n");
    let lists = [
        format!("Grid 1\n{PUZZLE}\nGrid 2\n{OTHER}\n"),
        format!("{PUZZLE} # Grid 1\n{OTHER};Grid 2\n"),
        format!("Grid 1\n{grid}\nGrid 2\n{}\n", rows(OTHER).join("\n")),
    ];
    for list in lists {
        let titles =
            read_entries(list.as_bytes()).into_iter().map(|entry| entry.unwrap().title.unwrap());
        assert_eq!(titles.collect::<Vec<_>>(), ["Grid 1", "Grid 2"], "{list}");
    }
}

#[test]
fn names_need_not_be_alike() {
    assert_eq!(
        outcome(format!("Golden Nugget\n{PUZZLE}\nEaster Monster\n{OTHER}")),
        [PUZZLE, OTHER]
    );
}

#[test]
fn grids_are_parted_by_gaps_rules_or_nothing() {
    for between in ["\n", "\n\n", "\n========\n"] {
        let list = [PUZZLE, OTHER, PUZZLE].map(|line| rows(line).join("\n")).join(between);
        assert_eq!(outcome(list), [PUZZLE, OTHER, PUZZLE]);
    }
}

#[test]
fn a_short_grid_never_borrows_rows_from_the_next() {
    let short = rows(PUZZLE)[..8].join("\n");
    let found = outcome(format!("{short}\n\n{}", rows(OTHER).join("\n")));
    assert_eq!(found, ["line 1: the grid has 8 rows, not 9", OTHER]);

    let banded =
        |rows: &[&str]| rows.chunks(3).map(|band| band.join("\n") + "\n\n").collect::<String>();
    let found = outcome(banded(&rows(PUZZLE)[..8]) + &banded(&rows(OTHER)));
    assert_eq!(found, ["line 1: the grid has 17 rows, not 9"]);
}

/// Gives its text in pieces, and fails the test if more is waited for.
struct Typist(Vec<String>);

impl Read for Typist {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.remove(0).as_bytes().read(buffer)
    }
}

#[test]
fn the_end_of_an_empty_input_is_asked_for_once() {
    let found = Vec::from_iter(Reader::new(Typist(vec![String::new()]), None).interactive(true));
    assert_eq!(found[0].as_ref().unwrap_err().to_string(), "the input is empty");
}

#[test]
fn what_is_typed_is_answered_without_waiting_for_more() {
    let mut pieces = vec![PUZZLE[..2].into(), format!("{}\r", &PUZZLE[2..]), "\n".into()];
    pieces.extend(rows(OTHER).iter().map(|row| format!("{row}\n")));
    let reader = Reader::new(Typist(pieces), None).interactive(true);
    let found: Vec<_> = reader.take(2).map(|entry| entry.unwrap().givens.to_string()).collect();
    assert_eq!(found, [PUZZLE, OTHER]);
}
