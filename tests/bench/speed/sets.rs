//! The puzzles to time, shuffled so that no program can profit from their order or labels.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold::Grid;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tempfile::NamedTempFile;

use crate::program::Program;
use crate::shuffle::shuffled;

/// Grids of 81 characters, and a file that holds them one to a line.
pub struct Set {
    pub name: String,
    pub lines: Vec<String>,
    file: NamedTempFile,
}

impl Set {
    /// So many shuffled copies of each of `lines`.
    pub fn new(name: &str, lines: &[String], copies: usize) -> Result<Self> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let all = lines.iter().cycle().take(lines.len() * copies);
        let lines: Vec<_> = all.map(|line| shuffled(line, &mut random)).collect();
        let mut file = NamedTempFile::new()?;
        file.write_all((lines.join("\n") + "\n").as_bytes())?;
        Ok(Self { name: name.to_owned(), lines, file })
    }

    pub fn path(&self) -> &str {
        self.file.path().to_str().expect("temporary files have plain names")
    }
}

/// A set for each file or, with no files, sets from our own generator.
pub fn load(files: &[PathBuf]) -> Result<Vec<Set>> {
    if files.is_empty() {
        let minimal = generated("--minimal --symmetry none -n 2000")?;
        let ambiguous: Vec<_> =
            minimal[..300].iter().map(|line| line.replacen(char::is_numeric, ".", 1)).collect();
        return Ok(vec![
            Set::new("easy", &generated("--level easy -n 10000")?, 1)?,
            Set::new("minimal", &minimal, 1)?,
            Set::new("extreme", &extreme(), 2)?,
            Set::new("ambiguous", &ambiguous, 1)?,
        ]);
    }
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    files.iter().map(|path| Set::new(&name(path), &read(path)?, 1)).collect()
}

pub fn generated(options: &str) -> Result<Vec<String>> {
    Ok(grids_in(&Program::ninefold(&format!("generate --seed 1 {options}")).output("")?))
}

pub fn extreme() -> Vec<String> {
    grids_in(include_str!("../../../assets/bank/extreme.tsv"))
}

pub fn read(path: &Path) -> Result<Vec<String>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let grids = grids_in(&text);
    ensure!(!grids.is_empty(), "{} has no line that starts with a grid", path.display());
    Ok(grids)
}

/// The grids at the starts of lines.
pub fn grids_in(text: &str) -> Vec<String> {
    let grids = text.lines().filter_map(|line| line.get(..81)?.parse::<Grid>().ok());
    grids.map(|grid| grid.to_string()).collect()
}
