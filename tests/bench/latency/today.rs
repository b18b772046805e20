//! How long `stats --today` holds up a prompt.

use std::fs;
use std::process::Command;
use std::time::Instant;

use jiff::ToSpan;
use serde_json::json;
use tempfile::TempDir;

use super::measure::spread;

const RUNS: usize = 200;
const EDITIONS: [&str; 6] = ["easy", "medium", "hard", "expert", "killer", "challenge"];

/// A home in which every daily was won, on every one of so many days up to yesterday.
fn streak_of(days: i64) -> TempDir {
    let first = jiff::Zoned::now().date() - days.days();
    let wins =
        first.series(1.day()).take(days as usize).flat_map(|day| EDITIONS.map(|it| (day, it)));
    let line = |(n, (day, edition)): (usize, (jiff::civil::Date, &str))| {
        let line = json!({
            "version": 2, "game": format!("{n:016x}-00000001"), "date": day, "origin": {"daily": day},
            "edition": edition, "size": 9, "rules": ["classic"], "tenths": 15, "outcome": "won",
            "seconds": 300, "hints": 0, "mistakes": 0, "unaided": true,
        });
        format!("{line}\n")
    };
    let home = TempDir::new().unwrap();
    let history: String = wins.enumerate().map(line).collect();
    fs::write(home.path().join("history.jsonl"), history).unwrap();
    home
}

pub fn report(program: &str) {
    println!("\n{:32}{:>14}", "stats --today", "ms 50% 99%");
    for days in [0, 365, 1095, 3650] {
        let home = streak_of(days);
        let mut command = Command::new(program);
        command.args(["stats", "--today"]).env("NINEFOLD_HOME", home.path()).env("LC_ALL", "C");
        let time = |_| {
            let (started, output) = (Instant::now(), command.output().unwrap());
            assert!(output.stdout.ends_with(format!(" {days}\n").as_bytes()), "{output:?}");
            started.elapsed()
        };
        let (median, tail) = spread((0..RUNS).map(time).collect());
        println!("{:32}{median:>8.2}{tail:>6.2}", format!("{days} days of six wins"));
    }
}
