//! Input as every command takes it, and `check` and `convert`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::run;

pub(super) const PUZZLE: &str =
    "....62...9.4..5.....5...2...5..293..3.......6..861..9...1...4.....9..8.5...74....";
/// A tutorial's example, which has no solution although no givens clash.
pub(super) const IMPOSSIBLE: &str =
    "3.65.84..52........87....31..3....2.9..8....5.5....6..13....25........74..52.63..";
/// A finished grid with a rectangle of 1s and 3s left out.
const TWO_WAYS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

#[test]
fn inputs_are_files_standard_input_or_puzzles_in_the_order_given() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/formats/givens/python.py");
    let run = run(&["convert", IMPOSSIBLE, "-", file, "--to", "line"], TWO_WAYS);
    assert_eq!((run.status, run.stdout), (0, format!("{IMPOSSIBLE}\n{TWO_WAYS}\n{PUZZLE}\n")));
}

#[test]
fn a_missing_file_is_told_from_a_mistyped_puzzle() {
    let message = |input| {
        let run = run(&["convert", input, "--to", "line"], "");
        assert_eq!((run.status, run.stdout.as_str()), (2, "error\n"));
        run.stderr
    };
    for name in ["nowhere.sdk", "12345", "puzzles/2026-05-03_000000000000000000000000000000.txt"] {
        assert!(message(name).starts_with(&format!("ninefold: {name}: no such file")));
    }
    assert_eq!(message(&PUZZLE[1..]), "ninefold: the argument: line 1: found 80 cells, not 81\n");
    assert!(message(env!("CARGO_MANIFEST_DIR")).contains("cannot be read"));
    assert!(!message("\x1b]0;x\x07.txt").contains(['\x1b', '\x07']));
}

#[test]
fn an_unreadable_entry_keeps_its_place_in_a_long_list() {
    let half = format!("{PUZZLE}\r\n").repeat(2000);
    let run = run(&["count"], format!("{half}oops\r\n{half}"));
    assert_eq!((run.status, run.stdout), (2, format!("{0}error\n{0}", "1\n".repeat(2000))));
    assert!(run.stderr.starts_with("ninefold: standard input: line 2001: "), "{}", run.stderr);
}

#[test]
fn each_line_of_a_slow_pipe_is_answered_before_the_next_is_sent() {
    for (args, answer) in [(&["convert", "--to", "line"][..], PUZZLE), (&["count"], "1")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let mut child =
            command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_converted_list_converts_back() {
    let list = format!("{PUZZLE}\n{IMPOSSIBLE}\n");
    for format in ["grid", "sdk", "ss", "pencilmarks", "csv", "json", "opensudoku", "link", "share"]
    {
        let written = run(&["convert", "--to", format], &list);
        assert_eq!(written.status, 0, "{written:?}");
        assert_eq!(run(&["convert", "--to", "line"], written.stdout).stdout, list, "{format}");
    }
}

#[test]
fn a_list_may_mix_kinds_and_sizes() {
    let x = run(&["convert", "--rules", "x", "1.3...1..1..4..1", "--to", "code"], "").stdout;
    let list = format!("{PUZZLE}\n{x}2x2:1o\n{PUZZLE}\n");
    assert_eq!(run(&["count"], &list).stdout, "1\n0\n72\n1\n");
    assert!(x.starts_with("nf2-") && run(&["rate"], &x).stdout.starts_with(x.trim()));
    for format in ["fpuzzles", "sudokupad", "json"] {
        let written = run(&["convert", "--to", format], &list).stdout;
        assert_eq!(written.lines().count(), 4);
        let codes = [&written, &list].map(|text| run(&["convert", "--to", "code"], text).stdout);
        assert_eq!(codes[0], codes[1], "{format}");
    }
}

#[test]
fn added_rules_hold_for_every_line_and_are_never_lost() {
    let list = format!("{PUZZLE}\n").repeat(3);
    assert_eq!(run(&["solve", "--rules", "diagonal"], &list).stdout, "none\n".repeat(3));
    let lost = run(&["convert", "--rules", "diagonal", PUZZLE, "--to", "line"], "");
    assert!(lost.status == 2 && lost.stderr.contains("fpuzzles"), "{lost:?}");
    let killer = run(&["solve", "--rules", "killer", PUZZLE], "");
    assert!(killer.status == 2 && killer.stderr.contains("layout"), "{killer:?}");
}

#[test]
fn no_command_answers_for_a_rule_that_it_does_not_know() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/formats/setters/drawn.json");
    for command in ["solve", "count", "check", "rate", "hint", "explain"] {
        let run = run(&[command, file], "");
        assert_eq!((run.status, run.stdout.as_str()), (2, "error\n"), "{command}");
        assert!(run.stderr.contains("nabner"), "{run:?}");
    }
}

#[test]
fn an_argument_that_names_a_puzzle_elsewhere_is_no_missing_file() {
    for (input, words) in [("3x3#12345", "game ID"), ("https://sudokupad.app/abcd1234", "curl -s")]
    {
        assert!(run(&["solve", input], "").stderr.contains(words));
    }
}

#[test]
fn check_gives_a_line_and_a_status_for_each_verdict() {
    let clash = PUZZLE.replacen('.', "6", 1);
    let verdicts = [
        (PUZZLE, "unique", 0),
        (TWO_WAYS, "multiple", 1),
        (IMPOSSIBLE, "none", 1),
        (&clash, "clash", 1),
    ];
    for (grid, verdict, status) in verdicts {
        let plain = run(&["check", grid], "");
        let object: Value =
            serde_json::from_str(&run(&["check", "--json", grid], "").stdout).unwrap();
        assert_eq!((plain.status, &object["verdict"]), (status, &json!(verdict)));
        assert_eq!(plain.stdout, format!("{verdict}\t{}\n", object["text"].as_str().unwrap()));
    }
}

#[test]
fn check_names_the_cells_and_the_remedy_in_json() {
    let check = |grid: &str| -> Value {
        serde_json::from_str(&run(&["check", "--json"], grid).stdout).unwrap()
    };
    assert_eq!(check(PUZZLE)["cells"], json!([]));
    let several = check(TWO_WAYS);
    assert_eq!(several["cells"], json!(["r4c6", "r4c9", "r5c6", "r5c9"]));
    assert_eq!(
        (&several["count"], &several["add"]),
        (&json!(2), &json!([{"cell": "r4c6", "digit": 1}]))
    );
    assert_eq!(check(&PUZZLE.replacen('.', "6", 1))["cells"], json!(["r1c1", "r1c5"]));
    assert_eq!(check(IMPOSSIBLE)["typos"][0], json!({"cell": "r7c2", "digit": 4, "unique": true}));
}

#[test]
fn every_command_answers_for_a_variant_of_another_size() {
    let code = run(&["generate", "--rules", "killer,x", "--size", "6", "--seed", "1"], "").stdout;
    let solution = run(&["solve"], &code).stdout;
    assert!(code.starts_with("nf2-") && solution.trim().len() == 36, "{code}{solution}");
    for format in ["code", "fpuzzles", "sudokupad"] {
        let text = run(&["convert", "--to", format], &code).stdout;
        let answer =
            |args: &[&str]| Some(run(args, &text)).filter(|it| it.status == 0).unwrap().stdout;
        assert_eq!((answer(&["solve"]), answer(&["count"])), (solution.clone(), "1\n".into()));
        assert!(answer(&["check"]).starts_with("unique\t"));
        assert!(answer(&["rate"]).starts_with(&format!("{}\t", code.trim())));
        let explained: Value = serde_json::from_str(&answer(&["explain", "--json"])).unwrap();
        assert_eq!(explained["puzzle"], code.trim());
        assert!(answer(&["hint", "--json"]).contains("\"technique\""));
    }
}

#[test]
fn a_setters_text_stays_text_in_a_picture_and_in_a_message() {
    let mut object: Value =
        serde_json::from_str(&run(&["convert", PUZZLE, "--to", "fpuzzles"], "").stdout).unwrap();
    let text = "<script>a&b</script>\u{1b}[2J\u{9b}";
    for key in ["title", "author", "ruleset"] {
        object[key] = text.into();
    }
    object["text"] = json!([{ "cells": ["R1C1"], "value": text }]);
    object[text] = true.into();
    let (picture, refusal) = (["convert", "--to", "svg"], ["solve", "-", "-j1"]);
    let picture = run(&picture, object.to_string()).stdout;
    assert!(picture.contains("&lt;script") && !picture.contains("<script"), "{picture}");
    let refusal = run(&refusal, object.to_string()).stderr;
    assert!(refusal.contains("<script>") && !(picture + &refusal).contains(['\u{1b}', '\u{9b}']));
}
