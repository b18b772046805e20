//! What the commands show of a puzzle under fog.

use serde_json::json;

use super::run;

/// A 4x4 whose lit first row lacks two digits. The fog hides the 4 that tells them apart, and a cage.
fn puzzle(hidden_cage: [&str; 2], total: u8) -> String {
    let cell = |digit: u8| json!({"value": digit, "given": true});
    let grid = json!([
        [cell(1), cell(2), {}, {}],
        [cell(3), {}, cell(1), {}],
        [cell(2), {}, cell(4), {}],
        [{}, cell(3), {}, {}],
    ]);
    let cages = json!([{"cells": hidden_cage, "value": total.to_string()}]);
    let lit = ["R1C1", "R1C2", "R1C3", "R1C4"];
    json!({"size": 4, "grid": grid, "killercage": cages, "foglight": lit}).to_string()
}

#[test]
fn a_picture_and_a_hint_show_nothing_that_fog_hides() {
    let puzzles = [puzzle(["R4C1", "R4C2"], 7), puzzle(["R3C4", "R4C4"], 4)];
    for args in [&["convert", "-", "--to", "svg"][..], &["hint", "-", "--all"], &["hint", "-"]] {
        let [one, other] = puzzles.each_ref().map(|puzzle| run(args, puzzle));
        assert_eq!((one.status, &one.stdout), (0, &other.stdout), "{args:?} {one:?}");
    }
    assert!(run(&["hint", "-", "--json"], &puzzles[0]).stdout.contains(r#""place":[]"#));
}
