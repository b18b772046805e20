//! Grids in programs and in other apps' JSON.

use super::{OTHER, PUZZLE, SOLUTION, only_entry, outcome, rows};

/// A grid with `#` in `cell` as each digit, and these marks between cells and between rows.
fn spelt(grid: &str, cell: &str, blank: &str, between: [&str; 2]) -> String {
    let spell = |symbol| match symbol {
        '.' => blank.to_owned(),
        digit => cell.replace('#', &digit.to_string()),
    };
    let row = |row: &str| row.chars().map(spell).collect::<Vec<_>>().join(between[0]);
    rows(grid).into_iter().map(row).collect::<Vec<_>>().join(between[1])
}

fn nested(grid: &str) -> String {
    format!("[[{}]]", spelt(grid, "#", "0", [", ", "],\n ["]))
}

#[test]
fn one_rule_reads_every_language() {
    let languages = [
        ("let b = [\n[", "Some(#)", "None", [", ", "],\n["], "],\n];"),
        ("let b = vec![vec![", "Cell::Given(#)", "Cell::Empty", [", ", "],\nvec!["], "]];"),
        ("const B: [[u8; 9]; 9] = [[", "#u8", "0u8", [", ", "], ["], "]];"),
        ("let b = [[", "Some(Size::NINE.digit(#))", "None", [", ", "],\n["], "]];"),
        ("let b = [[", "b'#'", "b'.'", [", ", "],\n["], "]];"),
        ("b = [ [", "Just #", "Nothing", [", ", "] -- a row\n    , ["], "]\n    ]"),
        ("let b = [|\n[|", "Some #", "None", ["; ", "|];\n[|"], "|]\n|]"),
        (
            "var b = List.of(\nList.of(",
            "Optional.of(#)",
            "Optional.empty()",
            [", ", "),\nList.of("],
            "));",
        ),
        ("Cell[][] b = {{", "new Cell(#, true)", "new Cell(0, false)", [", ", "},\n{"], "}};"),
        ("val b = arrayOf(\n intArrayOf(", "#", "0", [", ", "),\n intArrayOf("], ")\n)"),
        ("b := [9][9]int{\n{", "#", "E", [", ", "},\n{"], "},\n}"),
        ("let b: [[Cell]] = [[", ".given(#)", ".empty", [", ", "],\n["], "]]"),
        ("B = [...\n", "#", "0", [" ", "; % a row\n"], "];"),
        ("B = [", "#", "NaN", [",", "; ...\n"], "];"),
        ("B = [", "#", "0", [" ", "; "], "]"),
        ("b = [", "#", "0", [" ", "\n     "], "]"),
        ("start = [|\n", "#", "_", [", ", "|\n"], "|];"),
        ("start = array2d(1..9, 1..9, [\n", "#", "_", [", ", ",\n"], "]);"),
        ("b <- matrix(c(", "#", "NA", [",", ",\n"], "), nrow = 9, byrow = TRUE)"),
        ("b = reshape((/ &\n", "#", "0", [", ", ", &\n"], " /), (/9, 9/))"),
        ("(defparameter *b*\n  #2A((", "#", "0", [" ", ")\n ("], ")))"),
        ("(define b '((", "#", "_", [" ", ")\n ("], ")))"),
        ("problem(1, [[", "#", "_", [",", "],\n["], "]])."),
        ("$b = array(\narray(", "#", "null", [", ", "),\narray("], "));"),
        ("fn main() {\n    let b = \"\\\n", "#", ".", ["", "\\n\\\n"], "\n\";\n}"),
        ("String b =\n \"", "#", "0", ["", "\" +\n \""], "\";"),
        ("DATA ", "#", "0", [",", "\nDATA "], ""),
        ("b[0] = {", "#", "0", [", ", "};\nb[0] = {"], "};"),
        ("\\begin{tabular}{ccc}\n", "#", " ", [" & ", " \\\\ \\hline\n"], " \\\\\n\\end{tabular}"),
        (
            "{\"cells\": [[",
            r##"{"value": #, "notes": []}"##,
            r#"{"value": null}"#,
            [",", "],["],
            "]]}",
        ),
    ];
    let mut wrong = Vec::new();
    for (before, cell, blank, between, after) in languages {
        let text = format!("{before}{}{after}\n", spelt(PUZZLE, cell, blank, between));
        if outcome(&text) != [PUZZLE] {
            wrong.push(format!("{:?} from {before}", outcome(&text)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_long_row_does_not_make_up_for_a_short_one() {
    let text = format!("B = [{}]", spelt(PUZZLE, "#", "0", [" ", ";\n"]));
    assert_eq!(outcome(text.replacen(" 0;\n", ";\n0 ", 1)), ["line 1: row 1 has 8 cells, not 9"]);
}

#[test]
fn no_lost_bracket_loses_a_grid_in_silence() {
    let list = format!("[{},\n{},\n{}]", nested(PUZZLE), nested(OTHER), nested(PUZZLE));
    for text in [list.replace('\n', ""), list] {
        for (at, _) in text.match_indices(['[', ']']) {
            let found = outcome(format!("{}{}", &text[..at], &text[at + 1..]));
            let is_said = found.iter().any(|line| line.starts_with("line"));
            assert!(is_said || found == [PUZZLE, OTHER, PUZZLE], "{at}: {found:?}");
        }
    }
    let objects = format!(r#"[{{"puzzle":"{PUZZLE}"}},{{"puzzle":"?"}},{{"puzzle":"{OTHER}"}}]"#);
    assert_eq!(outcome(objects)[1], "line 1: this is not a puzzle: expected 81 cells");
}

#[test]
fn progress_and_solutions_are_not_puzzles() {
    let played = format!("7{}", &PUZZLE[1..]);
    let cell = |symbol| match symbol {
        '.' => r#"{"value":0,"isFixed":false}"#.to_owned(),
        digit => format!(r#"{{"value":{digit},"isFixed":true}}"#),
    };
    let cells = PUZZLE.chars().skip(1).map(cell).collect::<Vec<_>>().join(",");
    let mask = spelt(PUZZLE, "true", "false", [",", "],["]);
    let saves = [
        format!(r#"{{"userGrid":"{played}","startGrid":"{PUZZLE}","end":"{SOLUTION}"}}"#),
        format!(r#"{{"boards":[{{"a":"{PUZZLE}"}}],"games":[{{"currentBoard":"{played}"}}]}}"#),
        format!(r#"{{"board":{},"fixed":[[{mask}]]}}"#, nested(&played)),
        format!(r#"[{{"value":7,"isFixed":false}},{cells}]"#),
        format!("<?xml version='1.0'?><g><current>{played}</current><p>{PUZZLE}</p></g>"),
    ];
    for save in saves {
        let entry = only_entry(&save);
        assert_eq!([entry.givens.to_string(), entry.grid.to_string()], [PUZZLE, &played], "{save}");
    }
    let unknown = format!(r#"{{"data":"{}","meta":{{"solution":"{SOLUTION}"}}}}"#, "zq".repeat(50));
    assert!(outcome(unknown)[0].contains("found a solution"));
}
