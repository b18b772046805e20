//! `hint`, `explain` and `techniques`.

use serde_json::{Value, json};

use super::{Run, run};

/// The example in Wikipedia's article on sudoku.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A line in the form of HoDoKu's library.
fn library_line(grid: &str, struck: &str) -> String {
    format!(":0000:x:{grid}:{struck}:::")
}

#[test]
fn a_hint_in_json_has_the_promised_keys() {
    let last_cell = format!("{}.", &SOLUTION[..80]);
    let [step] = &objects(&run(&["hint", "--json"], last_cell))[..] else { panic!("one step") };
    assert_eq!(step["technique"], "full-house");
    assert_eq!(step["rating"], 1.0);
    assert_eq!(step["place"], json!([{"cell": "r9c9", "digit": 9}]));
    assert_eq!(step["eliminate"], json!([]));
    let text = step["text"].as_str().unwrap();
    assert!(text.starts_with("Full house: ") && text.ends_with("Place 9 in r9c9."), "{text}");
}

#[test]
fn a_technique_gives_one_step_or_all_or_none() {
    let of =
        |options: &[&str]| run(&[&["hint", PUZZLE, "--json", "--technique"], options].concat(), "");
    assert_eq!(objects(&of(&["naked-single"])).len(), 1);
    let all = objects(&of(&["naked-single", "--all"]));
    assert_eq!(all.len(), 4);
    assert!(all.iter().all(|step| step["technique"] == "naked-single"));
    let none = of(&["full-house"]);
    assert_eq!((none.status, &*none.stdout, &*none.stderr), (0, "", ""));
    assert_eq!(of(&["guessing"]).status, 2);
}

#[test]
fn a_hint_builds_on_eliminations() {
    let line = library_line(PUZZLE, "113 213");
    let steps =
        objects(&run(&["hint", &line, "--json", "--technique", "naked-single", "--all"], ""));
    assert!(steps.iter().any(|step| step["place"] == json!([{"cell": "r1c3", "digit": 4}])));
}

#[test]
fn a_grid_without_a_next_step_gets_a_plain_message() {
    let cases = [
        (SOLUTION.to_owned(), 0, "already solved"),
        (".".repeat(81), 1, "several solutions"),
        (PUZZLE.replacen('.', "5", 1), 1, "r1c1 and r1c3"),
        (PUZZLE.replacen('.', "1", 1), 1, "no solution"),
        (library_line(&PUZZLE.replacen('.', "+1", 1), ""), 1, "r1c3 is wrong"),
        (library_line(PUZZLE, "413"), 1, "r1c3 lack 4"),
    ];
    for (input, status, message) in cases {
        for command in ["hint", "explain"] {
            let run = run(&[command, &input], "");
            assert_eq!((run.status, &*run.stdout), (status, ""), "{command} {input}");
            assert!(run.stderr.contains(message), "{run:?}");
        }
    }
}

#[test]
fn a_diagram_with_several_solutions_still_shows_a_technique_but_never_uniqueness() {
    let diagram = format!("{:.<81}", "12345678");
    let run_on = |grid: &str, id| run(&["hint", grid, "--json", "--technique", id], "");
    let shown = run_on(&diagram, "full-house");
    assert_eq!((shown.status, objects(&shown).len()), (0, 1));
    assert!(shown.stderr.contains("several solutions"));
    let refused = run_on(&diagram, "unique-rectangle");
    assert_eq!((refused.status, &*refused.stdout), (1, ""));
}

#[test]
fn notes_can_make_a_puzzle_of_a_grid_with_two_solutions() {
    // r4c6, r4c9, r5c6 and r5c9 can hold 1 and 3 either way round.
    let mut grid = SOLUTION.to_owned();
    for index in [32, 35, 41, 44] {
        grid.replace_range(index..=index, ".");
    }
    assert_eq!(run(&["explain", &grid], "").status, 1);
    let settled = run(&["explain", &library_line(&grid, "346")], "");
    assert_eq!((settled.status, settled.stdout.lines().count()), (0, 5));
    assert!(settled.stdout.contains("Place 1 in r4c6."));
    assert!(run(&["hint", &library_line(&grid, "346 349")], "").stderr.contains("no solution"));
}

#[test]
fn explain_fills_the_grid_and_goes_on_past_a_bad_line() {
    let run = run(&["explain", "--json"], format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!((run.status, lines[1], lines[2]), (2, "error", lines[0]));
    let path: Value = serde_json::from_str(lines[0]).unwrap();
    assert_eq!(path["puzzle"], PUZZLE);
    let mut grid = PUZZLE.as_bytes().to_vec();
    for step in path["steps"].as_array().unwrap() {
        let cell = step["place"][0]["cell"].as_str().unwrap().as_bytes();
        let digit = step["place"][0]["digit"].as_u64().unwrap() as u8;
        grid[usize::from((cell[1] - b'1') * 9 + cell[3] - b'1')] = b'0' + digit;
    }
    assert_eq!(grid, SOLUTION.as_bytes());
}

#[test]
fn explain_numbers_its_steps_and_opens_with_the_hint() {
    let (hint, path) = (run(&["hint", PUZZLE], "").stdout, run(&["explain", PUZZLE], "").stdout);
    assert!(path.starts_with(&format!("{PUZZLE}\n  1. {hint}")), "{path}");
    assert_eq!(path.lines().count(), 1 + PUZZLE.matches('.').count());
}

#[test]
fn the_page_of_techniques_has_each_id_with_its_rating_and_name() {
    let page = include_str!("../../docs/techniques.md");
    let list = run(&["techniques"], "").stdout;
    for line in list.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let row = format!("| `{}` | {} | {} |", words[0], words[1], words[2..].join(" "));
        assert!(page.contains(&row), "docs/techniques.md lacks {row}");
    }
    assert_eq!(page.lines().filter(|line| line.starts_with("| `")).count(), list.lines().count());
}
