//! `ninefold rules`

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Status;
use crate::generate::Dealer;
use crate::rules::kinds;
use crate::text::{pad, say};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let (dealt, read) = (say!(language, listing::dealt), say!(language, listing::read));
    let classic = say!(language, listing::classic);
    let others = kinds::ALL.iter().filter(|&&rule| Dealer::rules().all(|dealt| dealt != rule));
    let lines: Vec<_> = [("classic", &dealt, classic.as_str())]
        .into_iter()
        .chain(Dealer::rules().map(|rule| (rule.id(), &dealt, rule.summary(language))))
        .chain(others.map(|rule| (rule.id(), &read, rule.summary(language))))
        .collect();
    let widest = lines.iter().map(|(id, ..)| id.len()).max().unwrap_or_default();
    let mut out = io::stdout().lock();
    for (id, standing, summary) in lines {
        let standing = pad(standing, dealt.width().max(read.width()));
        writeln!(out, "{id:widest$}  {standing}  {summary}")?;
    }
    Ok(Status::Success)
}
