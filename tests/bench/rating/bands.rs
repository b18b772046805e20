//! The puzzles to time, sorted into bands of the rating scale.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ninefold::{Puzzle, rate};

use crate::program::Program;

/// Each band with the rating that it stops short of.
const BANDS: [(&str, f64); 4] =
    [("under 2.5", 2.5), ("2.5 to 4.9", 5.0), ("5.0 to 7.4", 7.5), ("7.5 to 9.3", 9.35)];

pub struct Band {
    pub name: &'static str,
    pub puzzles: Vec<Puzzle>,
}

/// The bands that have any puzzle, each cut down to its size in `sample`.
pub fn load(files: &[PathBuf], sample: &[usize]) -> Result<Vec<Band>> {
    let read = |file| std::fs::read_to_string(file).with_context(|| format!("reading {file:?}"));
    let text = match files {
        [] => generated()?,
        _ => files.iter().map(read).collect::<Result<Vec<_>>>()?.join("\n"),
    };
    let mut bands = BANDS.map(|(name, _)| Band { name, puzzles: Vec::new() });
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (puzzle, rating) = rated(line).with_context(|| format!("reading {line:?}"))?;
        if let Some(band) = BANDS.iter().position(|&(_, end)| rating < end) {
            bands[band].puzzles.push(puzzle);
        }
    }
    for (Band { puzzles, .. }, &most) in bands.iter_mut().zip(sample) {
        let size = most.min(puzzles.len());
        *puzzles = (0..size).map(|n| puzzles[n * puzzles.len() / size]).collect();
    }
    Ok(bands.into_iter().filter(|band| !band.puzzles.is_empty()).collect())
}

/// The puzzle on a line, and the rating that follows it or else our own.
fn rated(line: &str) -> Result<(Puzzle, f64)> {
    let mut fields = line.split_whitespace();
    let puzzle = Puzzle::new(fields.next().unwrap_or_default().parse()?)?;
    let own = || rate(&puzzle).map(|rating| f64::from(rating.tenths()) / 10.0);
    let rating = fields.next().and_then(|field| field.parse().ok()).or_else(own);
    Ok((puzzle, rating.context("the grid is full")?))
}

/// Minimal puzzles as they come, of which a few in a hundred reach the top band.
fn generated() -> Result<String> {
    Program::ninefold("generate -n {} --minimal --symmetry none --seed 1").output("3000")
}
