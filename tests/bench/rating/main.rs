//! How fast puzzles are rated in each band of the scale, beside other raters, and how long a
//! hint takes. `cargo bench --bench rating -- --help` lists the arguments.

mod bands;
mod hints;
mod raters;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use bands::Band;
use raters::Rater;

/// Rate puzzles on one thread and print the CPU time for each band
#[derive(Parser)]
struct Args {
    /// Puzzles, one a line, each perhaps followed by its rating [default: generated ones]
    files: Vec<PathBuf>,
    /// Another rater, as NAME=COMMAND. The shell runs it with the file of puzzles as $1
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Rater>,
    /// The most puzzles to take from each band, evenly spaced
    #[arg(long, value_delimiter = ',', default_value = "600,600,200,20")]
    sample: Vec<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let bands = bands::load(&args.files, &args.sample)?;
    println!("CPU time a puzzle, less the time that each program takes to start");
    let raters: Vec<_> = [Rater::ninefold()].into_iter().chain(args.peers).collect();
    let start_up = raters.iter().map(Rater::start_up).collect::<Result<Vec<_>>>()?;
    for Band { name, puzzles } in &bands {
        println!("{name}: {} puzzles", puzzles.len());
        let mut ours = None;
        for (rater, &start_up) in raters.iter().zip(&start_up) {
            let spent = rater.cpu_time(puzzles)?.saturating_sub(start_up);
            let micros = spent.as_secs_f64() * 1e6 / puzzles.len() as f64;
            let ratio = micros / *ours.get_or_insert(micros);
            println!("  {:<20} {micros:>12.1} µs {ratio:>9.1} x", rater.name);
        }
    }
    println!("\nTime for a hint, at each position on the way to the solution");
    bands.iter().for_each(hints::report);
    Ok(())
}
