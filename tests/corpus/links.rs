//! Variants as other programs write them: ids, notations and setters' links.

use super::{ninefold, table};

/// The exit status, the output and the messages of a command.
fn run(args: &[&str]) -> (i32, String, String) {
    let output = ninefold().args(args).output().expect("the program starts");
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    (output.status.code().expect("no signal ended it"), text(&output.stdout), text(&output.stderr))
}

/// A solution with a character for each cell, from one that may have commas between numbers.
fn line(solution: &str) -> String {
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
    assert!(!rows.is_empty());
    rows.iter().for_each(|row| check(&row[0], &row[1], &row[4]));
}

#[test]
fn a_link_is_solved_if_its_rules_are_known_and_refused_if_not() {
    let rows = [table("variants/fpuzzles.tsv"), table("variants/sudokupad.tsv")].concat();
    assert!(!rows.is_empty());
    for row in &rows {
        let [name, link, _, rules, _, solution, ..] = &row[..] else { panic!("a short row") };
        let unknown = rules.split(',').find_map(|rule| rule.strip_prefix("other:"));
        if unknown.is_none() && !rules.split(',').any(|rule| rule == "text") {
            check(name, link, solution);
            continue;
        }
        let (status, output, message) = run(&["solve", link]);
        assert_eq!((status, output.as_str()), (2, "error"), "{name}");
        assert!(message.contains("does not know"), "{name}: {message}");
        assert!(message.contains(unknown.unwrap_or_default()), "{name}: {message}");
        assert_eq!(run(&["convert", link, "--to", "sudokupad"]).0, 0, "{name}");
    }
}
