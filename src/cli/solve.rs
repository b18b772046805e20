//! `ninefold solve`

use std::ffi::OsString;
use std::io::{self, Write};

use super::Status;
use super::input::Inputs;
use super::stream::{self, Jobs};
use crate::board::Grid;
use crate::format::{Entry, Format};
use crate::solve::classic::tally_each;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Take any solution, without proving that it is the only one
    #[arg(long)]
    first: bool,
    /// How to write the solutions
    #[arg(long, value_name = "F", default_value = "line")]
    format: Format,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let Args { inputs, first, format, jobs } = args;
    let limit = if first { 1 } else { 2 };
    io::stdout().write_all(format.header().as_bytes())?;
    let status = stream::grids(Inputs::new(inputs), jobs, |grids, output| {
        for tally in &tally_each(grids, limit) {
            if format.is_multiline() {
                output.separate();
            }
            match tally.solutions() {
                [solution] if format == Format::Line => output.bytes(&solution.to_line()),
                [solution] => output.line(format.render(&Entry::from(Grid::from(*solution)))),
                others => {
                    output.bytes(if others.is_empty() { b"none" } else { b"multiple" });
                    output.worsen(Status::Improper);
                }
            }
        }
    })?;
    io::stdout().write_all(format.footer().as_bytes())?;
    Ok(status)
}
