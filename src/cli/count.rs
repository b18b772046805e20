//! `ninefold count`

use std::ffi::OsString;

use super::Status;
use super::input::AddedRules;
use super::stream::{self, Jobs, search};
use crate::solve::classic::tally_each;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the grids themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    rules: AddedRules,
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    stream::grids(
        args.rules.on(args.inputs),
        args.jobs,
        |grids, output| {
            tally_each(grids, args.limit).iter().for_each(|tally| output.line(tally.count))
        },
        |entry, output| output.line(search::tally(entry, args.limit).count),
    )
}
