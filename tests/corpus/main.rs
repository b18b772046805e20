//! Checks against other people's puzzle collections, which are not part of the project.
//!
//! `NINEFOLD_CORPUS=DIR cargo test --release --test corpus` runs them on the files in `DIR`.

mod files;
mod hints;
mod links;
mod playing;
mod ratings;
mod variant_hints;
mod verdicts;

use std::path::PathBuf;
use std::process::Command;

/// A file of the corpus.
fn path(name: &str) -> PathBuf {
    let folder = std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the folder");
    PathBuf::from(folder).join(name)
}

/// The rows of a tab-separated file of the corpus, without its comments.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path(name)).expect("the corpus has this file");
    let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// The program, in English, with a home that holds no settings.
fn ninefold() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let home = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("empty-home");
    command.env("NINEFOLD_HOME", home).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command
}
