//! Programs that rate a file of puzzles, and the CPU time that they take.

use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::Puzzle;

#[derive(Clone)]
pub struct Rater {
    pub name: String,
    /// A shell command that rates the file `$1`.
    command: String,
}

impl FromStr for Rater {
    type Err = anyhow::Error;

    fn from_str(argument: &str) -> Result<Self> {
        let (name, command) = argument.split_once('=').context("expected NAME=COMMAND")?;
        Ok(Self { name: name.to_owned(), command: command.to_owned() })
    }
}

impl Rater {
    pub fn ninefold() -> Self {
        Self {
            name: "ninefold".to_owned(),
            command: r#""$NINEFOLD" rate --jobs 1 "$1""#.to_owned(),
        }
    }

    /// The CPU time that it takes over no puzzles to speak of: one with a single blank.
    pub fn start_up(&self) -> Result<Duration> {
        let grid =
            ".23456789456789123789123456234567891567891234891234567345678912678912345912345678";
        let puzzle = [Puzzle::new(grid.parse()?)?];
        Ok(self.cpu_time(&puzzle)?.min(self.cpu_time(&puzzle)?))
    }

    pub fn cpu_time(&self, puzzles: &[Puzzle]) -> Result<Duration> {
        // A folder of its own, since some raters write their results beside their input.
        let folder = tempfile::tempdir()?;
        let lines: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
        std::fs::write(folder.path().join("puzzles.txt"), lines)?;
        let before = spent_by_children()?;
        let output = Command::new("sh")
            .args(["-c", &self.command, "sh", "puzzles.txt"])
            .env("NINEFOLD", env!("CARGO_BIN_EXE_ninefold"))
            .current_dir(&folder)
            .stdout(Stdio::null())
            .output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {complaint}", self.name);
        Ok(spent_by_children()? - before)
    }
}

#[cfg(unix)]
fn spent_by_children() -> Result<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(micros.try_into()?))
}

#[cfg(not(unix))]
fn spent_by_children() -> Result<Duration> {
    anyhow::bail!("this benchmark measures CPU time on Unix only")
}
