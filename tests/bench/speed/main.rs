//! How fast the program solves and generates, beside other programs in the same run.
//!
//! `cargo bench --bench speed -- --help` lists the options, and `docs/performance.md` explains
//! the method.

#[cfg(unix)]
mod dealing;
#[cfg(unix)]
mod generating;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod referee;
#[cfg(unix)]
mod scaling;
#[cfg(unix)]
mod sets;
#[cfg(unix)]
mod shuffle;
#[cfg(unix)]
mod solving;
#[cfg(unix)]
mod tail;
#[cfg(unix)]
mod variants;

#[cfg(unix)]
#[derive(clap::Parser)]
struct Args {
    /// Files with a grid at the start of each line [default: puzzles of our own]
    files: Vec<std::path::PathBuf>,
    /// A solver to compare with. `{}` stands for the file, which is also on standard input
    /// [default: qqwing, if it is installed]
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<program::Program>,
    /// A generator to compare with. `{}` stands for the number of puzzles
    /// [default: qqwing, if it is installed]
    #[arg(long, value_name = "NAME=COMMAND")]
    generator: Vec<program::Program>,
    /// A file of awkward grids, each to be timed in 100 shuffles
    #[arg(long, value_name = "FILE")]
    awkward: Option<std::path::PathBuf>,
    /// A folder of variant sets, `NAME.jsonl` and `NAME.iss`. They are compared with the checkout
    /// of Interactive Sudoku Solver that NINEFOLD_ISS names, if it is set
    #[arg(long, value_name = "FOLDER")]
    variants: Option<std::path::PathBuf>,
    /// How often at least to run each program. Its best time counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Measure only these
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[cfg(unix)]
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Solving,
    Scaling,
    Tail,
    Generating,
    Variants,
    Dealing,
    Solo,
}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    let args = <Args as clap::Parser>::parse();
    let wanted = |part| args.only.is_empty() || args.only.contains(&part);
    if wanted(Part::Solving) {
        let peers = program::or_qqwing(&args.peer, "--solve --count-solutions --one-line");
        solving::report(&sets::load(&args.files)?, &peers, args.rounds)?;
    }
    if wanted(Part::Scaling) {
        scaling::report(args.rounds)?;
    }
    if wanted(Part::Tail) {
        tail::report(args.awkward.as_deref())?;
    }
    if wanted(Part::Generating) {
        let peers = program::or_qqwing(&args.generator, "--generate {} --one-line");
        generating::report(&peers, args.rounds.min(3))?;
    }
    if let Some(folder) = args.variants.as_ref().filter(|_| wanted(Part::Variants)) {
        let iss = std::env::var_os("NINEFOLD_ISS").map(std::path::PathBuf::from);
        variants::report(folder, iss.as_deref(), args.rounds.min(3))?;
    }
    if wanted(Part::Dealing) {
        dealing::report()?;
    }
    if wanted(Part::Solo) {
        dealing::beside_solo()?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark reads CPU times in a way that needs Unix.");
}
