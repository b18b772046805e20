//! Words beside a grid, and the grids that follow it.

use encoding_rs::{GB18030, WINDOWS_1252};

use super::{OTHER, PUZZLE, SOLUTION, only_entry, outcome, rows};
use crate::board::Grid;
use crate::format::Format;

fn written(format: Format, grid: &str) -> String {
    format.render(&grid.parse::<Grid>().unwrap().into())
}

#[test]
fn a_panel_on_either_side_does_not_spoil_a_grid() {
    let panel = ["sudoku 2.1", "Level: 3", "", "12:34", "Q - Quit", "1-9 fill", "", "(7.1)", "25"];
    let mut wrong = Vec::new();
    for format in [Format::Grid, Format::Rows, Format::Sdk, Format::Ss, Format::Csv] {
        let grid = written(format, PUZZLE);
        for turn in 0..panel.len() {
            let lines = || grid.lines().zip(panel.iter().cycle().skip(turn));
            let right: String = lines().map(|(row, text)| format!("{row}     {text}\n")).collect();
            let left: String = lines().map(|(row, text)| format!("{text:15}{row}\n")).collect();
            wrong.extend([right, left].into_iter().filter(|text| outcome(text) != [PUZZLE]));
        }
    }
    assert!(wrong.is_empty(), "{} such as {:?}\n{}", wrong.len(), outcome(&wrong[0]), wrong[0]);
}

#[test]
fn remarks_do_not_spoil_a_grid() {
    for format in [Format::Line, Format::Grid, Format::Rows, Format::Sdk, Format::Ss] {
        let grid = written(format, PUZZLE);
        for remark in [" ED=7.1/1.2/1.2", " (hard)", " <- stuck here", "\nHave fun!", " SE 7.2"] {
            assert_eq!(outcome(format!("{grid}{remark}")), [PUZZLE], "{grid}{remark}");
        }
        assert_eq!(outcome(format!("Use 1 2 3 4 5 6 7 8 9 once\n{grid}")), [PUZZLE]);
    }
    let timed = format!("{PUZZLE}\nTime: 1.2 milliseconds\n{OTHER}\nTime: 3 milliseconds\n");
    assert_eq!(outcome(timed + "2 puzzles generated in 0.01751 seconds.\n"), [PUZZLE, OTHER]);
}

#[test]
fn a_solution_or_progress_after_words_is_not_a_puzzle() {
    let formats = [Format::Line, Format::Grid, Format::List, Format::Sdk];
    let played = format!("7{}", &PUZZLE[1..]);
    for (first, second) in formats.into_iter().flat_map(|first| formats.map(|then| (first, then))) {
        let (puzzle, solution) = (written(first, PUZZLE), written(second, SOLUTION));
        let texts = [
            format!("{puzzle}\n\nThe solver prints:\n\n{solution}"),
            format!("Puzzle:\n{puzzle}\nSolution:\n{solution}"),
            format!("The solution:\n{solution}\n\nIt came from:\n{puzzle}"),
            format!("{puzzle}\n\nI got this far:\n{}", written(second, &played)),
        ];
        for text in texts {
            assert_eq!(outcome(&text), [PUZZLE], "{text}");
        }
    }
    assert_eq!(outcome(format!("Puzzle: {PUZZLE}\nSolution: {SOLUTION}")), [PUZZLE]);
    assert_eq!(outcome(format!("{PUZZLE}\n{OTHER}\n\nAnswers:\n{SOLUTION}")), [PUZZLE, OTHER]);
    assert_eq!(outcome(format!("{PUZZLE}\n{SOLUTION}")), [PUZZLE, SOLUTION]);
}

#[test]
fn rows_may_be_parted_by_any_mark_that_is_not_their_blank() {
    for mark in [".", "-", "_", "+", "*", "\\n"] {
        assert_eq!(outcome(rows(&PUZZLE.replace('.', "0")).join(mark)), [PUZZLE], "{mark}");
    }
    assert_eq!(outcome(rows(PUZZLE).join(".")), ["line 1: found 89 cells, not 81"]);
}

#[test]
fn tags_in_a_pencil_mark_grid_are_no_comments() {
    let groups = |row: &str| row.chars().map(|cell| format!("{cell} ")).collect::<String>();
    let grid = rows(PUZZLE).into_iter().map(groups).collect::<Vec<_>>().join("\n");
    for tagged in ["#139", "139#", "%139", "139a", "*139"] {
        assert_eq!(outcome(grid.replace('.', tagged)), [PUZZLE], "{tagged}");
    }
}

#[test]
fn titles_keep_their_letters_in_the_older_encodings() {
    let western = [
        "Rätsel für Montag",
        "Très difficile",
        "Fácil número 3",
        "Größe",
        "Tom’s café",
        "Solução e edição",
        "Größe Grüße",
    ];
    let chinese = ["每日数独", "数独", "困难", "第3题 中等", "第3题"];
    let titles = western.map(|title| (title, WINDOWS_1252)).into_iter();
    let mut wrong = Vec::new();
    for (title, encoding) in titles.chain(chinese.map(|title| (title, GB18030))) {
        let text = format!("#D {title}\n{}", rows(PUZZLE).join("\n"));
        wrong.extend(only_entry(encoding.encode(&text).0).title.filter(|read| read != title));
    }
    assert!(wrong.is_empty(), "{wrong:?}");
    for (blank, encoding) in
        [("·", WINDOWS_1252), ("•", WINDOWS_1252), ("·", GB18030), ("□", GB18030)]
    {
        for format in [Format::Line, Format::Sdk, Format::Grid] {
            let text = written(format, PUZZLE).replace('.', blank);
            if outcome(encoding.encode(&text).0) != [PUZZLE] {
                wrong.push(format!("{blank} {encoding:?} {format:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn bullets_and_a_spreadsheets_spare_commas_are_no_cells() {
    let quoted = rows(PUZZLE).into_iter().map(|row| format!("  - \"{row}\"\n"));
    let listed = rows(PUZZLE).into_iter().map(|row| {
        format!("- {:?}\n", Vec::from_iter(row.chars().map(|it| it.to_digit(10).unwrap_or(0))))
    });
    for text in [quoted.collect::<String>(), listed.collect()] {
        assert_eq!(outcome(format!("puzzle:\n{text}")), [PUZZLE]);
    }
    assert_eq!(outcome(format!("1,{PUZZLE},a,b\n,,,\n2,{PUZZLE},a,b")), [PUZZLE; 2]);
    assert_eq!(outcome(",3,,2,\n,,4,,\n,1,,,\n3,,2,,"), [".3.2..4..1..3.2."]);
}

#[test]
fn a_title_or_a_key_that_marks_a_variant_is_heeded() {
    let kinds = |text: String| match &crate::format::read_entries(text.as_bytes())[..] {
        [Ok(entry)] => Vec::from_iter(entry.rules.kinds().map(|rule| rule.id())).join(","),
        _ => "refused".to_owned(),
    };
    for (title, expected) in [
        ("Sudoku X (hard)", "diagonal"),
        ("Daily Anti-Knight Sudoku No. 12 by Ann", "anti-knight"),
        ("Jigsaw Sudoku - easy", "refused"),
        ("A real killer of a sudoku", ""),
    ] {
        assert_eq!(kinds(format!("{title}\n{}", rows(PUZZLE).join("\n"))), expected, "{title}");
    }
    for (member, expected) in [
        (r#""variant": "anti-queen""#, "refused"),
        (r#""constraints": [{"type": "pill", "cells": [1, 2]}]"#, "refused"),
        (r#""variant": "Classic 9x9", "constraints": ["rows", "columns", "boxes"]"#, ""),
    ] {
        assert_eq!(kinds(format!(r#"{{"puzzle": "{PUZZLE}", {member}}}"#)), expected, "{member}");
    }
}

#[test]
fn a_keypad_beside_a_grid_lends_it_no_cells() {
    let keys = ["+---+---+---+", "| 1 | 2 | 3 |", "| 4 | 5 | 6 |"].into_iter().cycle();
    let grid = written(Format::Grid, PUZZLE);
    let text: String =
        grid.lines().zip(keys).map(|(row, keys)| format!("{row}   {keys}\n")).collect();
    let found = outcome(&text);
    assert!(found == [PUZZLE], "{found:?}");
}
