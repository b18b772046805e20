//! The commands about the player's own games, and the game line by line.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{ninefold, run};

/// A tutorial's example.
const PUZZLE: &str =
    "3.65.84..52........87....31..3.1..8.9..863..5.5..9.6..13....25........74..52.63..";

pub(super) fn in_home(home: &Path, args: &[&str], input: &str) -> String {
    let output =
        ninefold().env("NINEFOLD_HOME", home).args(args).write_stdin(input).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub(super) fn as_json(home: &Path, command: &str) -> Value {
    serde_json::from_str(&in_home(home, &[command, "--json"], "")).unwrap()
}

#[test]
fn playing_without_a_terminal_and_showing_no_game_are_errors() {
    for (args, cause) in [
        (&[][..], "terminal"),
        (&["play", PUZZLE], "terminal"),
        (&["show"], "no game"),
        (&["--daily", "2026-02-30"], "2026-02-30"),
    ] {
        let ran = run(args, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn the_plain_game_has_the_same_moves_hints_and_saves() {
    let home = TempDir::new().unwrap();
    let said = in_home(
        home.path(),
        &["play", "--plain", PUZZLE],
        "r1c2 4\nhint\napply\nnote r1c2 1 9\nbox 1\nnonsense\nhint\nhint\napply\n",
    );
    for expected in [
        "clashes with r1c7",
        "r1c2 is wrong",
        "Notes 1 and 9.",
        "box 1: 3 blank 6, 5 2 blank, blank 8 7",
        "not a command",
        "Hint 2 of 4: Hidden single",
    ] {
        assert!(said.contains(expected), "no {expected:?} in\n{said}");
    }
    let shown = as_json(home.path(), "show");
    assert_eq!(
        (&shown["notes"], &shown["hints"], &shown["status"]),
        (&json!({"r1c2": [1, 9]}), &json!(2), &json!("playing"))
    );

    assert!(in_home(home.path(), &["--plain"], "solve\nreview\n").contains("Auto-solved"));
    assert_eq!(as_json(home.path(), "stats")["levels"]["medium"]["auto_solved"], 1);
}

#[test]
fn winning_todays_daily_starts_a_streak() {
    let home = TempDir::new().unwrap();
    assert!(
        in_home(home.path(), &["--daily", "--plain"], &"apply\n".repeat(300)).contains("Solved!")
    );
    assert_eq!(
        as_json(home.path(), "stats")["daily"],
        json!({"won": 1, "streak": 1, "longest_streak": 1})
    );
}

#[test]
fn a_daily_of_a_level_keeps_the_streak_and_shows_in_the_line_for_today() {
    let home = TempDir::new().unwrap();
    let today = || in_home(home.path(), &["stats", "--today"], "");
    assert_eq!(today(), "Daily waiting, streak 0\n");
    assert!(in_home(home.path(), &["--plain"], "").contains("today's puzzle is waiting"));
    let moves = format!("{}next\n", "apply\n".repeat(60));
    let said = in_home(home.path(), &["--daily", "--level", "easy", "--plain"], &moves);
    for expected in ["a win counts as aided", "Complete: ", "Daily streak: 1 day.", "Daily Medium"]
    {
        assert!(said.contains(expected), "no {expected:?} in\n{said}");
    }
    assert_eq!(today(), "Daily 1/6 won, streak 1\n");
    assert!(run(&["--daily", "--level", "master"], "").stderr.contains("an expert"));
}

#[test]
fn a_streak_of_format_one_carries_on() {
    let home = TempDir::new().unwrap();
    let day = jiff::Zoned::now().date().yesterday().unwrap();
    let line = json!({
        "version": 1, "game": "1-1", "date": day, "origin": {"daily": day}, "tenths": 12,
        "outcome": "won", "seconds": 241, "hints": 0, "unaided": true,
    });
    fs::write(home.path().join("history.jsonl"), format!("{line}\n")).unwrap();
    in_home(home.path(), &["--daily", "--level", "easy", "--plain"], &"apply\n".repeat(60));
    assert_eq!(as_json(home.path(), "stats")["daily"]["streak"], 2);
}

#[test]
fn escape_sequences_in_a_players_files_do_not_reach_the_terminal() {
    let home = TempDir::new().unwrap();
    in_home(home.path(), &["--plain", PUZZLE], "");
    let save = home.path().join("games").read_dir().unwrap().next().unwrap().unwrap().path();
    let hostile = r#"{"practice":"\u001b[2J\u009b"}"#;
    fs::write(&save, fs::read_to_string(&save).unwrap().replace("\"imported\"", hostile)).unwrap();
    fs::write(home.path().join("config.toml"), r#""\u001b[2J\u001b]0;x\u0007" = true"#).unwrap();
    for said in [
        in_home(home.path(), &["show"], ""),
        in_home(home.path(), &["--plain"], ""),
        run(&["print", PUZZLE, "-o", "/no/such/\x1b[2J.pdf"], "").stderr,
    ] {
        assert!(
            said.contains(r"\u{1b}[2J") && !said.contains(['\x1b', '\x07', '\u{9b}']),
            "{said}"
        );
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// The fixture is never rewritten: it stands for the files that players already have.
#[test]
fn a_home_of_format_one_opens_whole() {
    let home = TempDir::new().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-v1"),
        home.path(),
    );
    let shown = as_json(home.path(), "show");
    assert_eq!(shown["givens"], PUZZLE);
    assert_eq!(
        (&shown["seconds"], &shown["hints"], &shown["corner_notes"]),
        (&json!(95), &json!(4), &json!({"r1c5": [7]}))
    );
    assert_eq!(
        (&shown["notes"]["r2c3"], &shown["grid"].as_str().unwrap()[..3]),
        (&json!([9]), "316")
    );

    assert_eq!(
        (&shown["size"], &shown["rules"], &shown["mistakes"], &shown["total_seconds"]),
        (&json!(9), &json!(["classic"]), &json!(0), &json!(95))
    );

    // Playing writes the save and the state again as version 2, with nothing lost.
    in_home(home.path(), &["--plain"], "");
    assert_eq!(as_json(home.path(), "show"), shown);
    let first_line = |name: &str| -> Value {
        let text = fs::read_to_string(home.path().join(name)).unwrap();
        serde_json::from_str(text.lines().next().unwrap()).unwrap()
    };
    assert_eq!(first_line("games/891869548e870166-5eed0001.jsonl")["version"], 2);
    let state = first_line("state.json");
    assert_eq!((&state["version"], &state["level"]), (&json!(2), &json!("hard")));
    assert!(state["draft"].as_str().unwrap().starts_with("12."));

    let said = in_home(
        home.path(),
        &["--plain"],
        &format!("redo\nr3c7\n{}status\nnew\n", "undo\n".repeat(20)),
    );
    for expected in ["r3c7 is 5.", "49 cells to go", "Hard"] {
        assert!(said.contains(expected), "no {expected:?} in\n{said}");
    }
    assert!(!said.contains("config.toml") && !home.path().join("damaged").exists(), "{said}");
    let stats = as_json(home.path(), "stats");
    assert_eq!(
        (&stats["levels"]["easy"]["best_seconds"], &stats["daily"]["won"], &stats["practice"]),
        (&json!(241), &json!(1), &json!(1))
    );
    assert_eq!(stats["levels"]["unrated"]["aided_best_seconds"], 900);
    assert_eq!(
        stats["kinds"],
        json!([{"size": 9, "rules": ["classic"], "levels": stats["levels"]}])
    );
}

/// Like the first, this fixture is never rewritten.
#[test]
fn a_home_of_format_two_opens_whole() {
    let home = TempDir::new().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-v2"),
        home.path(),
    );
    let shown = as_json(home.path(), "show");
    for (key, value) in [
        ("rules", json!(["killer"])),
        ("mistakes", json!(2)),
        ("aided", json!(true)),
        ("seconds", json!(20)),
        ("total_seconds", json!(80)),
        ("notes", json!({"r9c9": [4, 5]})),
    ] {
        assert_eq!(shown[key], value, "{key}");
    }
    let said = in_home(home.path(), &["--plain"], "undo\nundo\nstatus\n");
    assert!(said.contains("2026-12-25 · aided. 79 cells to go. Time 01:2"), "{said}");
    assert!(!said.contains("config.toml") && !home.path().join("damaged").exists(), "{said}");
    let stats = as_json(home.path(), "stats");
    assert_eq!((&stats["daily"]["won"], &stats["daily"]["longest_streak"]), (&json!(3), &json!(2)));
    let large = &stats["kinds"][1];
    assert_eq!((&large["size"], &large["levels"]["easy"]["auto_solved"]), (&json!(12), &json!(1)));
    assert_eq!(stats["kinds"][2]["levels"]["medium"]["mistakes"], 3);
    assert!(in_home(home.path(), &["--plain"], "new\n").contains("Killer X 6x6  Easy"));

    // A setter's puzzle that is played as drawn, and the course.
    fs::write(
        home.path().join("state.json"),
        r#"{"version":2,"game":"4cca686029f10ee4-5eed0005"}"#,
    )
    .unwrap();
    let shown = as_json(home.path(), "show");
    assert_eq!(
        [&shown["case"], &shown["title"], &shown["grid"]],
        ["drawn", "Queens", "12.............4"]
    );
    let course = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/course-v1");
    copy_folder(&course, home.path());
    assert_eq!(as_json(home.path(), "stats")["course"]["passed"], 1);
}

#[test]
fn completions_and_the_manual_name_every_command() {
    for args in [&["completions", "bash"][..], &["completions", "zsh"], &["man"]] {
        let written = run(args, "").stdout;
        for command in [
            "play", "show", "solve", "count", "check", "hint", "explain", "rate", "generate",
            "convert", "print", "stats",
        ] {
            assert!(written.contains(command), "{args:?} lacks {command}");
        }
    }
}

#[test]
fn each_commands_help_opens_with_its_line_in_the_list_of_commands() {
    let help = run(&["-h"], "").stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.trim().split_once(' '));
    let commands: Vec<_> = listed.filter(|(name, _)| *name != "help").collect();
    assert!(commands.len() >= 16, "{help}");
    for (name, about) in commands {
        assert_eq!(run(&[name, "-h"], "").stdout.lines().next(), Some(about.trim()));
    }
}
