//! `ninefold count`

use super::Status;
use super::input::InputArgs;
use super::stream::{self, Jobs, search};
use crate::solve::classic::tally_each;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    stream::grids(
        args.inputs.open(),
        args.jobs,
        |grids, output| {
            tally_each(grids, args.limit).iter().for_each(|tally| output.line(tally.count))
        },
        |entry, output| output.line(search::tally(entry, args.limit).count),
    )
}
