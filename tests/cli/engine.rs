//! `solve`, `count`, `rate` and `generate`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use ninefold::{Level, generate};

use crate::run;

/// The example in Wikipedia's article on sudoku.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// That solution without four cells whose two digits can be exchanged.
const TWO_WAYS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

/// The puzzle with a wrong digit that clashes with nothing.
fn impossible() -> String {
    PUZZLE.replacen('.', "1", 1)
}

fn clashing() -> String {
    PUZZLE.replacen('.', "5", 1)
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn solve_prints_the_solution_or_why_there_is_none() {
    let proper = run(&["solve", PUZZLE], "");
    assert_eq!((proper.status, proper.stdout), (0, format!("{SOLUTION}\n")));
    let mixed = run(&["solve"], [TWO_WAYS, &impossible(), PUZZLE, &clashing()].join("\n"));
    assert_eq!((mixed.status, mixed.stdout), (1, format!("multiple\nnone\n{SOLUTION}\nnone\n")));
}

#[test]
fn solve_first_takes_any_solution() {
    let first = run(&["solve", "--first", TWO_WAYS], "");
    assert_eq!(first.status, 0);
    assert_eq!(run(&["solve"], &first.stdout).stdout, first.stdout);
    assert_eq!(run(&["solve", "--first", &impossible()], "").status, 1);
}

#[test]
fn solve_writes_other_formats_with_a_gap_between_grids() {
    let rows = run(&["solve", "--format", "rows", PUZZLE, PUZZLE, PUZZLE], "").stdout;
    let grids: Vec<_> = rows.split("\n\n").map(str::trim_end).collect();
    assert!(grids[0].starts_with("5 3 4 6 7 8 9 1 2\n6 7 2") && !rows.ends_with("\n\n"));
    assert_eq!(grids, [grids[0]; 3]);
    assert!(run(&["solve", "--format", "list", PUZZLE], "").stdout.starts_with("[[5, 3, 4,"));
}

#[test]
fn an_unreadable_line_keeps_its_place() {
    let listed = run(&["solve"], [PUZZLE, &PUZZLE[1..], TWO_WAYS].join("\n"));
    assert_eq!((listed.status, listed.stdout), (2, format!("{SOLUTION}\nerror\nmultiple\n")));
    assert!(listed.stderr.contains('2'), "{}", listed.stderr);
}

#[test]
fn count_succeeds_on_any_grid_and_stops_at_its_limit() {
    let grids = [PUZZLE, TWO_WAYS, &impossible(), &clashing(), &".".repeat(81)].join("\n");
    let counted = run(&["count", "--limit", "500"], grids);
    assert_eq!((counted.status, counted.stdout.as_str()), (0, "1\n2\n0\n0\n500\n"));
}

#[test]
fn rate_gives_a_word_and_a_reason_where_there_is_no_rating() {
    let rated = run(&["rate", PUZZLE], "");
    assert_eq!((rated.status, rated.stdout), (0, format!("{PUZZLE}\t1.2\teasy\thidden-single\n")));
    let cases = [(SOLUTION, "solved", 0), (TWO_WAYS, "multiple", 1), (&impossible(), "none", 1)];
    for (grid, word, status) in cases {
        let unrated = run(&["rate", grid], "");
        assert_eq!((unrated.status, unrated.stdout), (status, format!("{grid}\t{word}\n")));
        assert!(unrated.stderr.contains("This grid"));
    }
}

#[test]
fn any_number_of_jobs_gives_the_same_lines_in_the_same_order() {
    let made = |jobs| run(&["generate", "-n", "150", "--seed", "3", "--jobs", jobs], "").stdout;
    let puzzles = made("1");
    assert_eq!((puzzles.lines().count(), made("5")), (150, puzzles.clone()));
    let input = format!("{puzzles}123\n{}", puzzles.replace('1', ".")).repeat(4);
    for command in [&["solve"][..], &["solve", "--first"], &["count", "--limit", "9"]] {
        let answers = |jobs| run(&[command, &["--jobs", jobs]].concat(), &input).stdout;
        assert_eq!(answers("1").lines().count(), 4 * 301);
        assert_eq!(answers("1"), answers("7"));
    }
}

#[test]
fn generate_agrees_with_the_library() {
    let made = run(&["generate", "--level", "hard", "--seed", "7"], "");
    assert_eq!(made.stdout.trim(), generate(Level::Hard, 7).givens().to_string());
}

#[test]
fn a_request_that_cannot_be_met_ends_with_one_message() {
    let unmet = run(&["generate", "-n", "50", "--level", "easy", "--technique", "x-wing"], "");
    assert_eq!((unmet.status, unmet.stdout.as_str()), (2, ""));
    assert!(unmet.stderr.contains("3.2") && unmet.stderr.lines().count() == 1, "{}", unmet.stderr);
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = spawn(&["solve", "--jobs", "3"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [(PUZZLE, SOLUTION), (TWO_WAYS, "multiple")].repeat(3) {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["generate", "-n", "1000000000", "--jobs", "2"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap().len(), 81);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}
