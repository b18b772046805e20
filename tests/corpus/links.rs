//! Variants as other programs write them: ids, notations and setters' links.

use super::{ninefold, table};

/// Their text adds rules that we know and that their drawings show, so the table has no solution
/// for them and the file's own is the one to reach.
const TOLD_AND_DRAWN: [&str; 2] = ["fount", "four-leaf-renban"];

/// The exit status, the output and the messages of a command.
fn run(args: &[&str]) -> (i32, String, String) {
    let output = ninefold().args(args).output().expect("the program starts");
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    (output.status.code().expect("no signal ended it"), text(&output.stdout), text(&output.stderr))
}

/// A solution with a character for each cell, from one that may have commas between numbers.
pub(super) fn line(solution: &str) -> String {
    let symbol = |number: &str| char::from_digit(number.parse().unwrap(), 17).unwrap();
    let cells = solution.contains(',').then(|| solution.split(',').map(symbol).collect::<String>());
    cells.as_deref().unwrap_or(solution).to_uppercase()
}

/// Checks that a puzzle is solved rightly, and is the same puzzle once we have written it out.
fn check(name: &str, text: &str, solution: &str) {
    let (_, solved, message) = run(&["solve", text]);
    assert_eq!(solved, line(solution), "{name}: {message}");
    let code = run(&["convert", text, "--to", "code"]).1;
    for format in ["code", "json", "fpuzzles", "sudokupad"] {
        let written = run(&["convert", &code, "--to", format]).1;
        assert_eq!(run(&["convert", &written, "--to", "code"]).1, code, "{name} as {format}");
    }
}

#[test]
fn ids_and_notations_lead_to_their_solutions() {
    let rows = [table("variants/solo.tsv"), table("variants/notations.tsv")].concat();
    assert_eq!(rows.len(), 50);
    rows.iter().for_each(|row| check(&row[0], &row[1], &row[4]));
}

/// Solves each link whose rules are known and has every command refuse the others. Gives how
/// many there were of each.
fn solved_and_refused(name: &str) -> (usize, usize) {
    let (mut solved, mut refused) = (0, 0);
    for row in &table(name) {
        let [name, link, _, rules, _, solution, ..] = &row[..] else { panic!("a short row") };
        let others = rules.split(',').filter_map(|rule| rule.strip_prefix("other:"));
        let unknown = { others }.find(|key| !["regionsum", "zipperline"].contains(key));
        if TOLD_AND_DRAWN.contains(&name.as_str()) {
            let written = run(&["convert", link, "--to", "fpuzzles"]).1;
            let written: serde_json::Value = serde_json::from_str(&written).unwrap();
            check(name, link, written["solution"].to_string().trim_matches(['[', ']']));
            solved += 1;
            continue;
        }
        if unknown.is_none() && !rules.split(',').any(|rule| rule == "text") {
            check(name, link, solution);
            solved += 1;
            continue;
        }
        for command in ["solve", "count", "check", "rate", "hint", "explain"] {
            let (status, output, message) = run(&[command, link]);
            assert_eq!((status, output.as_str()), (2, "error"), "{command} {name}");
            assert!(message.contains("does not know ("), "{name}: {message}");
            assert!(message.contains(unknown.unwrap_or_default()), "{name}: {message}");
        }
        let (status, written, _) = run(&["convert", link, "--to", "sudokupad"]);
        assert_eq!((status, run(&["solve", &written]).0), (0, 2), "{name}");
        refused += 1;
    }
    (solved, refused)
}

#[test]
fn rules_as_data_are_solved_if_they_are_whole_and_refused_if_not() {
    assert_eq!(solved_and_refused("variants/fpuzzles.tsv"), (94, 6));
}

#[test]
fn a_drawing_is_solved_if_its_rules_are_known_and_refused_if_not() {
    assert_eq!(solved_and_refused("variants/sudokupad.tsv"), (21, 6));
}

#[test]
fn the_packed_puzzle_is_read_without_its_address_and_its_prefix() {
    for row in [table("variants/fpuzzles.tsv"), table("variants/sudokupad.tsv")].concat() {
        let (_, data) = row[1].split_once("N4").expect("a long link");
        let written = |text: &str| run(&["convert", text, "--to", "sudokupad"]);
        assert_eq!(written(&format!("N4{data}")), written(&row[1]), "{}", row[0]);
    }
}
