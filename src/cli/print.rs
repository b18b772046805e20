//! `ninefold print`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::Inputs;
use super::{Status, complain};
use crate::format::booklet::{self, Exhibit, Paper, PerPage};
use crate::logic::rate;
use crate::puzzle::{Diagnosis, Puzzle};
use crate::text::say;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// The file to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Puzzles on a page [default: 4, or fewer if there are fewer]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<PerPage>,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
}

fn per_page() -> impl TypedValueParser<Value = PerPage> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).map(|count| match count.as_str() {
        "1" => PerPage::One,
        "2" => PerPage::Two,
        "4" => PerPage::Four,
        _ => PerPage::Six,
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let path = args.output.display();
    if args.inputs.iter().any(|input| is_same_file(input.as_ref(), &args.output)) {
        anyhow::bail!(say!(language, booklet::is_input, path));
    }
    let (mut puzzles, mut status) = (Vec::new(), Status::Success);
    for (entry, number) in Inputs::new(args.inputs).zip(1_u64..) {
        let (message, fault) =
            match entry.map(|entry| (Puzzle::new(entry.rules.clone(), entry.givens), entry)) {
                Ok((Ok(puzzle), entry)) => {
                    puzzles.push((puzzle, entry.title));
                    continue;
                }
                Ok((Err(_), entry)) => {
                    let verdict = Diagnosis::of(&entry.rules, &entry.givens).headline(language);
                    (say!(language, booklet::improper, number, verdict), Status::Improper)
                }
                Err(message) => (message, Status::Failure),
            };
        complain(message);
        status = status.max(fault);
    }
    if status != Status::Success {
        complain(say!(language, booklet::not_written, path));
        return Ok(status);
    }
    let exhibit = |(puzzle, title)| Exhibit { rating: rate(&puzzle), puzzle, title };
    let exhibits: Vec<_> = puzzles.into_iter().map(exhibit).collect();
    let per_page = args.per_page.unwrap_or(PerPage::for_count(exhibits.len()));
    let pdf = booklet::render(&exhibits, args.paper, per_page, !args.no_solutions);
    write(&args.output, &pdf).with_context(|| say!(language, booklet::cannot_write, path))?;
    Ok(Status::Success)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Replaces a file whole or not at all. A pipe or a device is written to, never replaced.
fn write(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return std::fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
