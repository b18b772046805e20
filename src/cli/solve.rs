//! `ninefold solve`

use std::ffi::OsString;

use super::Status;
use super::input::Inputs;
use super::stream::{self, Jobs};
use crate::solve::tally_each;

/// Print each puzzle's solution, or `none` or `multiple`
#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Take any solution, without proving that it is the only one
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let limit = if args.first { 1 } else { 2 };
    stream::grids(Inputs::new(args.inputs), args.jobs, |grids, output| {
        for tally in &tally_each(grids, limit) {
            match tally.solutions() {
                [solution] => output.bytes(&solution.to_line()),
                others => {
                    output.bytes(if others.is_empty() { b"none" } else { b"multiple" });
                    output.worsen(Status::Improper);
                }
            }
        }
    })
}
