//! `ninefold techniques`

use std::io::{self, Write};

use super::Status;
use crate::logic::Technique;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let all = Technique::all();
    let width = all.iter().map(|technique| technique.id.len()).max().unwrap_or_default();
    let mut out = io::stdout().lock();
    for technique in all {
        let (id, rating) = (technique.id, technique.rating.to_string());
        writeln!(out, "{id:width$}  {rating:>4}  {}", technique.name(language))?;
    }
    Ok(Status::Success)
}
