//! The arguments, and the tables that answer them.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use ninefold::Puzzle;

use crate::bands::{self, Band};
use crate::hints;
use crate::program::Program;

/// Rate puzzles on one thread and print the CPU time for each band
#[derive(Parser)]
struct Args {
    /// Puzzles, one a line, each perhaps followed by its rating [default: generated ones]
    files: Vec<PathBuf>,
    /// Another rater. `{}` in its command stands for the file of puzzles
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,
    /// The most puzzles to take from each band, evenly spaced
    #[arg(long, value_delimiter = ',', default_value = "600,600,200,20")]
    sample: Vec<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

pub fn run() -> Result<()> {
    let args = Args::parse();
    let bands = bands::load(&args.files, &args.sample)?;
    let raters = [vec![Program::ninefold("rate --jobs 1 {}")], args.peers].concat();
    let start_up = raters.iter().map(start_up).collect::<Result<Vec<_>>>()?;

    println!("CPU time to rate a puzzle, less the time that each program takes to start");
    for Band { name, puzzles } in &bands {
        println!("{name}: {} puzzles", puzzles.len());
        let mut ours = None;
        for (rater, &start_up) in raters.iter().zip(&start_up) {
            let spent = cpu_time(rater, puzzles)?.saturating_sub(start_up);
            let micros = spent.as_secs_f64() * 1e6 / puzzles.len() as f64;
            let ratio = micros / *ours.get_or_insert(micros);
            println!("  {:<20} {micros:>12.1} µs {ratio:>9.1} x", rater.name);
        }
    }

    println!("\nCPU time to explain a puzzle");
    for Band { name, puzzles } in &bands {
        let spent = cpu_time(&Program::ninefold("explain {}"), puzzles)?;
        println!("{name}: {:.1?}", spent.div_f64(puzzles.len() as f64));
    }

    println!("\nTime for a hint, at each position on the way to the solution");
    hints::report(&bands)
}

/// The CPU time that `program` takes over no puzzles to speak of: one with a single blank.
fn start_up(program: &Program) -> Result<Duration> {
    let grid = ".23456789456789123789123456234567891567891234891234567345678912678912345912345678";
    let puzzle = [Puzzle::new(grid.parse()?)?];
    Ok(cpu_time(program, &puzzle)?.min(cpu_time(program, &puzzle)?))
}

fn cpu_time(program: &Program, puzzles: &[Puzzle]) -> Result<Duration> {
    // A folder of its own, since some raters write their results beside their input.
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("puzzles.txt");
    let lines: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
    std::fs::write(&file, lines)?;
    Ok(program.time(&file.to_string_lossy())?.cpu)
}
