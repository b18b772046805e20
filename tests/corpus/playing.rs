//! Every setter's link opens, is told its case, and is finished with its own solution.

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use super::links::line;
use super::{ninefold, table};

#[test]
fn every_link_plays_to_its_finish() {
    let rows = [table("variants/fpuzzles.tsv"), table("variants/sudokupad.tsv")].concat();
    assert_eq!(rows.len(), 127);
    for row in &rows {
        let [name, link, _, _, _, solution, ..] = &row[..] else { panic!("a short row") };
        let home = tempfile::tempdir().unwrap();
        let mut play = ninefold();
        play.env("NINEFOLD_HOME", home.path()).args(["play", "--plain", link]);
        let mut game = play.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        game.stdin.take().unwrap().write_all(b"solve\n").unwrap();
        assert!(game.wait().unwrap().success(), "{name}");

        let shown = ninefold().env("NINEFOLD_HOME", home.path()).args(["show", "--json"]).output();
        let shown: Value = serde_json::from_slice(&shown.unwrap().stdout).unwrap();
        assert!(shown["status"] == "auto-solved" && shown["case"].is_string(), "{name}: {shown}");
        assert!(solution == "-" || shown["grid"] == line(solution), "{name}: {shown}");
    }
}
