//! `solve --jobs 1` on variants, beside Interactive Sudoku Solver (ISS).

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::program::{Program, best_times};

/// `folder` has a file `NAME.jsonl` of f-puzzles objects for each set, and beside it `NAME.iss`
/// with the same puzzles as ISS takes them, a JSON string on each line.
pub fn report(folder: &Path, iss: Option<&Path>, rounds: u32) -> Result<()> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut sets: Vec<PathBuf> = files.collect::<Result<_>>()?;
    sets.retain(|path| path.extension().is_some_and(|it| it == "jsonl"));
    sets.sort();
    let ours = Program::ninefold("solve --jobs 1 {}");
    println!("\nMilliseconds of CPU time to solve a set and prove it unique\n");
    println!("| Set | Puzzles | ninefold | Its slowest | ISS | Its slowest | Times ISS |");
    println!("|---|{}", "--:|".repeat(6));
    for set in sets {
        let file = set.to_str().context("the path is not UTF-8")?;
        let solutions = ours.output(file)?;
        let (name, count) = (set.file_stem().unwrap_or_default(), solutions.lines().count());
        ensure!(count == fs::read_to_string(&set)?.lines().count(), "some of {file} is unread");
        ensure!(!solutions.contains(['n', 'm']), "some of {file} is not unique");
        let total = best_times(&[(&ours, file)], rounds)?[0].cpu.as_secs_f64() * 1e3;
        let theirs = iss.map(|iss| time_iss(iss, &set, &solutions, rounds)).transpose()?;
        let theirs = theirs.map_or(" | | |".to_owned(), |times| {
            let (sum, most) = (times.iter().sum::<f64>(), times.into_iter().fold(0.0, f64::max));
            format!(" {sum:.0} | {most:.1} | {:.1} |", sum / total)
        });
        let slowest = slowest(&ours, &set)?;
        println!("| {} | {count} | {total:.0} | {slowest:.1} |{theirs}", name.display());
    }
    Ok(())
}

/// The most that any puzzle of `set` takes in a process of its own.
fn slowest(ours: &Program, set: &Path) -> Result<f64> {
    let alone = tempfile::NamedTempFile::new()?;
    let time = |line: &str| {
        fs::write(&alone, line)?;
        Ok(ours.time(&alone.path().to_string_lossy())?.cpu.as_secs_f64() * 1e3)
    };
    fs::read_to_string(set)?
        .lines()
        .map(time)
        .try_fold(0.0, |most, it: Result<_>| Ok(it?.max(most)))
}

/// The time of each puzzle, after checking that ISS finds our `solutions`.
fn time_iss(checkout: &Path, set: &Path, solutions: &str, rounds: u32) -> Result<Vec<f64>> {
    let driver = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/speed/iss.mjs");
    let mut node = Command::new("node");
    node.arg(driver).arg(checkout).arg(rounds.to_string()).arg(set.with_extension("iss"));
    let output = node.output().context("cannot run node")?;
    ensure!(output.status.success(), "ISS failed: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout)?;
    let lines: Vec<_> = text.lines().filter_map(|line| line.split_once(' ')).collect();
    ensure!(lines.iter().map(|it| it.0).eq(solutions.lines()), "ISS differs on {}", set.display());
    lines.iter().map(|(_, time)| Ok(time.parse()?)).collect()
}
