//! SudokuPad's drawings, read as rules or left as they are.

use serde_json::{Value, json};

use super::links::{pack, settled};
use super::{PUZZLE, SOLUTION, only_entry, outcome, samples};
use crate::format::{Entry, Standing};

fn drawing(givens: &str, rules: &str, more: Value) -> Value {
    let cell =
        |digit: &u8| if *digit == b'.' { json!({}) } else { json!({ "value": digit - b'0' }) };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Value>();
    let cells: Value = givens.as_bytes().chunks(9).map(row).collect();
    let mut object =
        json!({ "cells": cells, "metadata": { "rules": rules, "solution": SOLUTION } });
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn line(colour: &str, cells: &[(u8, u8)]) -> Value {
    let points = cells.iter().map(|&(row, column)| [row, column].map(|it| f32::from(it) - 0.5));
    json!({ "wayPoints": Vec::from_iter(points), "color": colour, "thickness": 9 })
}

fn disc(y: f32, x: f32, width: f32, fill: &str, text: &str) -> Value {
    json!({ "center": [y, x], "width": width, "height": width, "rounded": true,
        "backgroundColor": fill, "borderColor": "#aaa", "text": text })
}

fn clues(entry: &Entry) -> String {
    let clues = entry.rules.clues().iter();
    clues
        .map(|it| format!("{} {:?} {:?}", it.rule().id(), it.cells(), it.values()))
        .collect::<Vec<_>>()
        .join("; ")
}

#[test]
fn marks_become_the_rules_that_the_prose_names_and_the_solution_obeys() {
    let cases = [
        (
            "Thermos increase.",
            json!({ "lines": [line("#ccc", &[(1, 4), (1, 2)])], "underlays": [disc(0.5, 1.5, 0.8, "#ccc", "")] }),
            "thermo [r1c2, r1c3, r1c4] []",
        ),
        (
            "Arrows add up.",
            json!({ "arrows": [line("#aaa", &[(1, 4), (1, 2)])], "overlays": [disc(0.5, 3.5, 0.8, "#fff", "")] }),
            "arrow [r1c4, r1c3, r1c2] [1]",
        ),
        (
            "Green is a whisper, of at least four. Pink is a renban.",
            json!({ "lines": [line("#6f6", &[(1, 1), (1, 2)]), line("#f6f", &[(1, 3), (1, 4)])] }),
            "renban [r1c3, r1c4] []; whisper [r1c1, r1c2] [4]",
        ),
        (
            "A renban may branch.",
            json!({ "lines": [line("#f6f", &[(1, 2), (1, 4)]), line("#f6f", &[(1, 3), (2, 2)])] }),
            "renban [r1c2, r1c3, r1c4, r1c3, r2c2] []",
        ),
        (
            "A renban.",
            json!({ "lines": [{ "d": "M160 32l64 0", "color": "oklch(80% 0.1 300)" }] }),
            "renban [r1c3, r1c4] []",
        ),
        (
            "White dots join consecutive digits.",
            json!({ "overlays": [disc(0.5, 3.0, 0.3, "#fff", "")] }),
            "kropki [r1c3, r1c4] [0, 1]",
        ),
        (
            "A quadruple.",
            json!({ "overlays": [disc(1.0, 1.0, 0.6, "#fff", "7 2")] }),
            "quadruple [r1c1, r1c2, r2c1, r2c2] [2, 7]",
        ),
        (
            "Circles are odd.",
            json!({ "underlays": [disc(0.5, 0.5, 0.8, "#0003", "")] }),
            "odd-even [r1c1] [1]",
        ),
        (
            "A little killer.",
            json!({ "overlays": [disc(2.5, -0.5, 0.0, "", "10")] }),
            "little-killer [r2c1, r1c2] [10]",
        ),
        (
            "Each cage adds up to 8.",
            json!({ "cages": [{ "cells": [[0, 0], [0, 1]] }] }),
            "killer [r1c1, r1c2] [8]",
        ),
        (
            "White dots join consecutive digits.",
            json!({ "lines": [{ "d": "M182 32Q182 22 192 22T202 32Q202 42 192 42Q182 42 182 32", "color": "#000" }] }),
            "kropki [r1c3, r1c4] [0, 1]",
        ),
        (
            "A renban.",
            json!({ "lines": [{ "wayPoints": [[0.25, 2], [0.25, 3], [0.25, 4]], "color": "#f6f" }] }),
            "renban [r1c3, r1c4] []",
        ),
        (
            "Cages.",
            json!({ "cages": [{ "cells": [[0, 0], [0, 1]], "value": 8 }] }),
            "killer [r1c1, r1c2] [8]",
        ),
    ];
    for (prose, marks, expected) in cases {
        let entry = settled(drawing(PUZZLE, prose, marks));
        let setting = entry.setting.as_ref().unwrap();
        assert_eq!((clues(&entry).as_str(), setting.standing), (expected, Standing::Recognised));
        assert_eq!(setting.drawing, [], "{prose}");
    }
}

#[test]
fn a_reading_is_trusted_only_once_it_has_one_solution() {
    let marks = json!({ "lines": [line("#f6f", &[(1, 3), (1, 4)])] });
    assert!(only_entry(drawing(PUZZLE, "A renban.", marks.clone()).to_string()).is_drawn());
    let entry =
        settled(drawing(&PUZZLE.replace('9', "."), "A renban.\nNabners: none adjacent.", marks));
    let setting = entry.setting.as_ref().unwrap();
    assert!(entry.is_drawn() && entry.rules.is_classic());
    assert_eq!((setting.drawing.len(), &setting.unknown[..]), (1, &["Nabners".to_owned()][..]));
}

#[test]
fn a_long_line_shows_its_rule_whatever_it_is_called() {
    let cells: Vec<_> = (1..=9).map(|column| (1, column)).collect();
    let marks = json!({ "lines": [line("#f6f", &cells)] });
    let entry = only_entry(drawing(PUZZLE, "Normal sudoku. Ribbons hold runs.", marks).to_string());
    let readings = &entry.setting.as_ref().unwrap().readings;
    let kinds = |at: usize| Vec::from_iter(readings[at].rules.kinds().map(|rule| rule.id()));
    assert_eq!((kinds(0), kinds(readings.len() - 1)), (vec![], vec!["renban"]));
}

#[test]
fn what_the_player_is_to_find_out_is_not_read_off_the_solution() {
    let marks = json!({ "lines": [line("#f6f", &[(1, 3), (1, 4)])] });
    let prose = "A line is a renban or a whisper, which is to be determined.";
    assert!(settled(drawing(PUZZLE, prose, marks)).is_drawn());
}

#[test]
fn a_refusal_quotes_the_strange_rule_and_not_the_usual_ones() {
    let named = |prose: &str| {
        let entry = settled(drawing(&".".repeat(81), prose, json!({})));
        entry.setting.unwrap().unknown.join("; ")
    };
    let usual = "Normal sudoku rules apply. Digits in a cage sum to its total";
    assert_eq!(
        named(&format!("{usual}. No prime touches a square")),
        "\"No prime touches a square\""
    );
    assert_eq!(named(&format!("𝗞𝗶𝗹𝗹𝗲𝗿: {usual}\nNote: hard.\nNabners: apart.")), "Nabners");
}

#[test]
fn one_endless_line_is_past_the_limit_of_shapes() {
    let marks = json!({ "lines": [{ "color": "#000", "d": "c1 1 2 2 3 3".repeat(34_000) }] });
    assert!(outcome(drawing(PUZZLE, "", marks).to_string())[0].contains("10000 drawn shapes"));
}

#[test]
fn a_margin_is_no_part_of_the_board() {
    let text = samples("setters").into_iter().find(|text| text.contains("ce:[")).unwrap();
    for text in [format!("https://sudokupad.app/ctc{}", pack(&text)), text] {
        let entry = settled(text);
        assert_eq!(entry.givens.to_string(), "1.....1.2..3...1");
        assert_eq!(entry.title.as_deref(), Some("Sam's margin"));
        assert!(
            clues(&entry).contains("sandwich [r1c1, r1c2, r1c3, r1c4] [5]"),
            "{}",
            clues(&entry)
        );
    }
}

#[test]
fn a_puzzle_that_is_no_sudoku_still_opens() {
    let entry = settled(
        json!({ "cells": vec![vec![json!({}); 5]; 3], "metadata": { "solution": "111222333444777" } }),
    );
    assert!(entry.is_drawn() && !entry.setting.as_ref().unwrap().is_sudoku);
    assert_eq!(entry.rules.size().get(), 7);
}
