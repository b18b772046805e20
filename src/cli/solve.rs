//! `ninefold solve`

use std::io::{self, Write};

use super::Status;
use super::input::InputArgs;
use super::stream::{self, Jobs, Output, search};
use crate::board::{ClassicGrid, Grid};
use crate::format::{Entry, Format};
use crate::rules::Rules;
use crate::solve::classic;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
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
    let classic_rules = Rules::classic();
    let classic = |grids: &[ClassicGrid], output: &mut Output| {
        for tally in &classic::tally_each(grids, limit) {
            match tally.solutions() {
                [solution] if format == Format::Line => output.bytes(&solution.to_line()),
                found => write(&classic_rules, found, format, output),
            }
        }
    };
    let status = stream::grids(inputs.open(), jobs, classic, |entry, output| {
        if let Some(solution) = entry.proven_solution() {
            return write(&entry.rules, &[solution], format, output);
        }
        write(&entry.rules, search::tally(entry, limit).solutions(), format, output);
    })?;
    io::stdout().write_all(format.footer().as_bytes())?;
    Ok(status)
}

fn write(rules: &Rules, solutions: &[impl Into<Grid> + Copy], format: Format, output: &mut Output) {
    if format.is_multiline() {
        output.separate();
    }
    let &[solution] = solutions else {
        output.bytes(if solutions.is_empty() { b"none" } else { b"multiple" });
        return output.worsen(Status::Improper);
    };
    let solution: Grid = solution.into();
    // A solution loses nothing without its rules.
    let ruled = Entry { rules: rules.clone(), ..solution.into() };
    let entry = if format.holds(&ruled) { ruled } else { solution.into() };
    match format.write(&entry, super::language) {
        Ok(text) => output.line(text),
        Err(message) => output.unreadable(&message),
    }
}
