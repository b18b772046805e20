//! What stands with a puzzle in a file: other views of it, maps, other puzzles, and its rules.

use serde_json::{Value, json};

use super::{OTHER, PUZZLE, SOLUTION, only_entry, outcome, rows};
use crate::format::{Entry, Format, Reader, read_entries};

const MAP: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn played() -> String {
    format!("71{}", &PUZZLE[2..])
}

fn grid(line: &str) -> String {
    rows(line).join("\n")
}

fn beside(grids: &[&str]) -> String {
    let line = |row| grids.iter().map(|it| rows(it)[row]).collect::<Vec<_>>().join("     ");
    (0..9).map(line).collect::<Vec<_>>().join("\n")
}

/// The rules of each entry, or `refused`.
fn kinds(text: &str) -> Vec<String> {
    let ids = |entry: Entry| Vec::from_iter(entry.rules.kinds().map(|it| it.id())).join(",");
    let (found, piped) = (read_entries(text.as_bytes()), Reader::new(text.as_bytes(), None));
    assert_eq!(found, Vec::from_iter(piped), "{text}");
    found.into_iter().map(|it| it.map_or("refused".into(), ids)).collect()
}

/// A list with an object for each cell, from its place, whether it is given, and its digit so far.
fn cells(object: impl Fn(usize, bool, u32) -> Value) -> Vec<Value> {
    let cell = |(at, digit): (usize, char)| {
        object(at, PUZZLE.as_bytes()[at] != b'.', digit.to_digit(10).unwrap_or(0))
    };
    played().chars().enumerate().map(cell).collect()
}

#[test]
fn a_game_in_progress_is_one_puzzle_whatever_its_parts_are_called() {
    let played = played();
    let given: Vec<_> = (0..81).filter(|&at| PUZZLE.as_bytes()[at] != b'.').collect();
    let texts = [
        json!({ "grid": played, "base": PUZZLE }).to_string(),
        json!({ "a": PUZZLE, "b": played, "c": SOLUTION }).to_string(),
        json!({ "board": played, "fixed": given }).to_string(),
        json!({ "board": played, "givenCells": Vec::from_iter(given.iter().map(|at| [at / 9, at % 9])) }).to_string(),
        json!({ "data": json!({ "task": PUZZLE, "field": played }).to_string() }).to_string(),
        json!(cells(|_, given, value| json!({ "value": value, "isUserInput": !given }))).to_string(),
        json!(cells(|_, given, value| json!({ "value": value, "type": if given { "given" } else { "pen" } }))).to_string(),
        json!(Vec::from_iter(cells(|at, given, value| json!({ "row": at / 9, "col": at % 9, "value": value, "fixed": given })).into_iter().rev())).to_string(),
        format!("[game]\nnow = \"{played}\"\nstart = \"{PUZZLE}\"\ntime = 120"),
        format!("Original: {PUZZLE}\nMine: {played}"),
        format!("Where I am:\n{}\n\nFrom:\n{}", grid(&played), grid(PUZZLE)),
        format!("{}\n\n{}", grid(PUZZLE), grid(&played)),
        format!("{}\n\n{}", grid(&played), grid(PUZZLE)),
        format!("Monday\n{}\n{}", grid(PUZZLE), grid(&format!("71{}", ".".repeat(79)))),
        format!("Grille initiale :\n{}\nGrille en cours :\n{}", grid(PUZZLE), grid(&played)),
        format!("Step 0\n{}\n\nStep 1\n{}", grid(PUZZLE), grid(&played)),
        format!("Givens\n{}\nMine\n{}", grid(PUZZLE), grid(&format!("71{}", ".".repeat(79)))),
    ];
    for text in texts {
        let entry = only_entry(&text);
        assert_eq!([entry.givens.to_string(), entry.grid.to_string()], [PUZZLE, &played], "{text}");
    }
    assert_eq!(outcome(json!({ "hard": PUZZLE, "easy": played }).to_string()), [PUZZLE, &played]);
    for [first, second] in [["Grid 1", "Grid 2"], ["Puzzle one", "Puzzle two"]] {
        let named = format!("{first}\n{}\n{second}\n{}", grid(PUZZLE), grid(&played));
        assert_eq!(outcome(named), [PUZZLE, &played]);
    }
    let empty = ".".repeat(81);
    assert_eq!(outcome(format!("{}\n\n{}", grid(&empty), grid(PUZZLE))), [&empty, PUZZLE]);
}

#[test]
fn a_second_form_a_solution_or_a_mask_is_no_second_puzzle() {
    let mask = PUZZLE.replace(char::is_numeric, "1").replace('.', "0");
    let digit = |at: usize| SOLUTION.as_bytes()[at] - b'0';
    let texts = [
        format!("{PUZZLE}\n\n{}", grid(PUZZLE)),
        format!("{}\nPlay: https://sudokuexchange.com/play/?s={PUZZLE}", grid(PUZZLE)),
        format!("{SOLUTION}\n\n{}", grid(PUZZLE)),
        format!("Input: \"{PUZZLE}\"\nOutput: \"{SOLUTION}\""),
        format!("{}\nSolution:\n{}", grid(PUZZLE), grid(&SOLUTION.replace("62958", "26958"))),
        format!("https://example.org/?p={PUZZLE}&entries=7{}", "0".repeat(80)),
        beside(&[SOLUTION, PUZZLE]),
        beside(&[PUZZLE, &played()]),
        format!("{}\nid=\"123450789\"", grid(PUZZLE)),
        json!({ "base": PUZZLE, "grid": PUZZLE }).to_string(),
        json!({ "grid": PUZZLE, "steps": Vec::from_iter(cells(|at, given, _| json!((!given).then(|| json!({ "r": at / 9, "c": at % 9, "v": digit(at) })))).into_iter().filter(Value::is_object)) }).to_string(),
        json!({ "solution": SOLUTION, "mask": mask }).to_string(),
        json!(cells(|at, given, _| json!({ "value": digit(at), "hidden": !given }))).to_string(),
    ];
    for text in texts {
        assert_eq!(outcome(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn puzzles_side_by_side_are_all_read() {
    assert_eq!(outcome(beside(&[PUZZLE, OTHER, PUZZLE])), [PUZZLE, OTHER, PUZZLE]);
    let broken = outcome(beside(&[PUZZLE, OTHER]).replace("8.7....29", "8.7...29"));
    assert!(broken.iter().any(|found| found.starts_with("line")), "{broken:?}");
}

#[test]
fn a_map_of_regions_makes_a_jigsaw() {
    let letters: String = MAP.bytes().map(|digit| char::from(digit - b'1' + b'A')).collect();
    for map in [MAP, &MAP.replace('9', "0"), &letters] {
        let texts = [
            format!("{}\n\n{}", grid(PUZZLE), grid(map)),
            format!("Regions:\n{}\nGivens:\n{}", grid(map), grid(PUZZLE)),
            format!("{PUZZLE} {map}"),
            beside(&[PUZZLE, map]),
        ];
        for text in texts {
            assert_eq!(
                (outcome(&text), kinds(&text)),
                (vec![PUZZLE.into()], vec!["jigsaw".into()]),
                "{text}"
            );
        }
    }
    assert_eq!(kinds(&json!({ "puzzle": PUZZLE, "groups": MAP }).to_string()), ["jigsaw"]);
}

#[test]
fn rules_are_heeded_wherever_they_are_stated() {
    let rows = grid(PUZZLE);
    let cases: [(_, &[_]); 32] = [
        (format!("Sudoku-X Nr. 12\n{rows}"), &["diagonal"]),
        (format!("<sudoku id=\"3\" type=\"diagonal\"><grid>{PUZZLE}</grid></sudoku>"), &["diagonal"]),
        (format!("{rows}\n\nWhite dots: r1c1-r1c2, r4c4-r5c4"), &["refused"]),
        (format!("{rows}\n\nSimple colouring: r1c1, r4c4"), &[""]),
        (format!("grid: {PUZZLE}\nconstraints:\n  - antiknight"), &["anti-knight"]),
        (format!("The king of number puzzles: a row must contain the digits 1-9.\n{rows}"), &[""]),
        (format!("The digit 5 must be on one of the diagonals of this X-Wing.\n{rows}"), &[""]),
        (format!("{rows}\n\nCages:\n8: r1c1 r1c2"), &["refused"]),
        (format!("sudoku_x = \"{PUZZLE}\"\nprint(solve(sudoku_x))"), &["diagonal"]),
        (format!(" ninefold  X Anti-knight  Easy    00:00\n{rows}"), &["diagonal,anti-knight"]),
        (format!("Anti-Knight\n{rows}"), &["anti-knight"]),
        (format!("对角线数独 第3题\n{rows}"), &["diagonal"]),
        (format!("Killer\n{rows}"), &[""]),
        (format!("Both diagonals also contain 1-9.\n{rows}"), &["diagonal"]),
        (format!("The givens have diagonal symmetry, and a king could not solve it.\n{rows}"), &[""]),
        (format!("{rows}\nThermo rules apply."), &["refused"]),
        (format!("{rows}\nKiller sudoku rules also apply."), &["refused"]),
        (format!("{rows}\nThe usual killer sudoku rules apply."), &["refused"]),
        (format!("{rows}\nDiagonal rules apply, with no other clues."), &["diagonal"]),
        (format!("{rows}\nDiagonal rules do not apply."), &[""]),
        (format!("{rows}\nDiagonal rules don't apply."), &[""]),
        (format!("Normal killer sudoku rules apply.\n{rows}"), &["refused"]),
        (format!("Normal sudoku and diagonal rules apply.\n{rows}"), &["diagonal"]),
        (format!("{PUZZLE}\nThe anti-knight constraint applies."), &["anti-knight"]),
        (format!("Normal sudoku rules apply. No diagonal rule applies.\n{rows}"), &[""]),
        (format!("{rows}\nDigits in a cage sum to its clue."), &["refused"]),
        (format!("puzzle: {PUZZLE}\nvariant: windoku"), &["windoku"]),
        (format!("Sudoku X\nNo. 1\n{rows}\nNo. 2\n{rows}\nBonus\n{rows}"), &["diagonal", "diagonal", ""]),
        (format!("{OTHER}\n{PUZZLE} # Sudoku X\n{OTHER}"), &["", "diagonal", ""]),
        (format!("type,puzzle\ndiagonal,{PUZZLE}\nclassic,{PUZZLE}"), &["diagonal", ""]),
        (json!({ "puzzle": PUZZLE, "title": "Windoku 12" }).to_string(), &["windoku"]),
        (json!({ "puzzle": PUZZLE, "rules": "Normal sudoku rules apply. Cells a king's move apart cannot hold the same digit." }).to_string(), &["anti-king"]),
    ];
    for (text, expected) in cases {
        assert_eq!(kinds(&text), expected, "{text}");
    }
}

#[test]
fn a_broken_grid_is_told_of_even_where_a_title_could_stand() {
    let texts = [
        format!("{}\n{OTHER}", &PUZZLE[..22]),
        format!("puzzle,solution\n6.20009E+76,7.13463E+80\n{OTHER},"),
        json!({ "one": &PUZZLE[..22], "two": OTHER }).to_string(),
        json!([([5, 0].repeat(25)), OTHER]).to_string(),
    ];
    for text in texts {
        let found = outcome(&text);
        assert!(found[0].starts_with("line") && found[1..] == [OTHER], "{text}: {found:?}");
    }
}

#[test]
fn rows_are_found_in_whatever_wraps_them() {
    let wraps = [
        ("rows.append(\"", "\")"),
        ("<row>", "</row>"),
        ("Row=", ""),
        (" * ", ""),
        ("- ", ""),
        ("", "\\par"),
    ];
    for (before, after) in wraps {
        let text: String =
            rows(PUZZLE).iter().map(|row| format!("{before}{row}{after}\n")).collect();
        assert_eq!(outcome(&text), [PUZZLE], "{text}");
    }
    let spelt = |cell: fn(char) -> String| {
        grid(PUZZLE)
            .chars()
            .map(|it| if it == '\n' { it.into() } else { cell(it) })
            .collect::<String>()
    };
    let texts = [
        spelt(|it| format!("[{it}]").replace('.', " ")),
        spelt(|it| format!("{it},").replace('.', ""))
            .lines()
            .map(|row| format!(",{row}\n"))
            .collect(),
        spelt(|it| format!(" {it} |").replace('.', " "))
            .lines()
            .zip(1..)
            .map(|(row, n)| format!("| {n} |{row}\n"))
            .collect(),
        grid(PUZZLE).replace("...", "…"),
        grid(PUZZLE).replace('.', "o"),
        PUZZLE.replace('.', " "),
    ];
    for text in texts {
        assert_eq!(outcome(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn a_code_in_a_mail_is_joined_at_any_width_even_where_it_is_quoted() {
    let entry = only_entry(PUZZLE).under(&["windoku"]).unwrap();
    let code = Format::Code.render(&entry);
    for (width, quote) in (8..code.len()).flat_map(|width| [(width, ""), (width, "> ")]) {
        let line = |piece| format!("{quote}{}\n", str::from_utf8(piece).unwrap());
        let mail: String = code.as_bytes().chunks(width).map(line).collect();
        assert_eq!(only_entry(mail + "Thanks:"), entry);
    }
}

#[test]
fn a_data_frames_labels_are_no_cells() {
    for (mark, point) in [(",", "."), ("\t", "."), (";", ",")] {
        let cell =
            |it: char| if it == '.' { mark.to_owned() } else { format!("{mark}{it}{point}0") };
        let row =
            |(n, row): (usize, &str)| format!("{n}{}\n", row.chars().map(cell).collect::<String>());
        let body: String = rows(PUZZLE).into_iter().enumerate().map(row).collect();
        for head in [",0,1,2,3,4,5,6,7,8", ",0,1,2,3,4,5,6,7,"] {
            assert_eq!(outcome(format!("{}\n{body}", head.replace(',', mark))), [PUZZLE], "{body}");
        }
    }
    assert_eq!(outcome(",1,2,3,4\n1,,3,,2\n2,,,4,\n3,,1,,\n4,3,,2,"), [".3.2..4..1..3.2."]);
}

#[test]
fn words_beside_a_code_are_its_title() {
    let code = Format::Code.render(&only_entry(PUZZLE));
    assert_eq!(only_entry(format!("{code} Łódź")).title.as_deref(), Some("Łódź"));
}
