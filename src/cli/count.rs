//! `ninefold count`

use super::Status;

/// count
#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("not built yet")
}
