//! `ninefold explain`

use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;

use super::hint::report::{Layout, StepJson};
use super::hint::start::Start;
use super::input::Inputs;
use super::{Status, complain};
use crate::format::Entry;
use crate::logic::Cancel;
use crate::text::Language;

/// Solve step by step, in the order that hints would
#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the puzzles themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Print each puzzle and its steps as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PathJson {
    puzzle: String,
    steps: Vec<StepJson>,
    /// Why there are no steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let mut out = io::stdout().lock();
    let mut worst = Status::Success;
    for entry in Inputs::new(args.inputs) {
        let status = match entry {
            Ok(entry) => explain(&entry, args.json, language, &mut out)?,
            Err(message) => {
                complain(message);
                writeln!(out, "error")?;
                Status::Failure
            }
        };
        worst = worst.max(status);
    }
    Ok(worst)
}

fn explain(
    entry: &Entry,
    json: bool,
    language: Language,
    out: &mut impl Write,
) -> io::Result<Status> {
    let start = Start::of(entry);
    let obstacle = start.as_ref().err();
    let cancel = Cancel::default();
    let steps = start.iter().flat_map(|start| start.position.clone().walk(&start.puzzle, &cancel));
    let text = obstacle.map(|obstacle| obstacle.describe(language));
    text.iter().for_each(complain);
    if json {
        let steps =
            steps.map(|(position, step)| StepJson::new(&step, &position, language)).collect();
        let path = PathJson { puzzle: entry.givens.to_string(), steps, text };
        writeln!(out, "{}", serde_json::to_string(&path)?)?;
    } else if obstacle.is_none() {
        let layout = Layout::of_stdout();
        writeln!(out, "{}", entry.givens)?;
        for (number, (position, step)) in (1..).zip(steps) {
            writeln!(out, "{}", layout.step(&format!("{number:3}. "), &step, &position, language))?;
        }
    }
    Ok(obstacle.map_or(Status::Success, |obstacle| obstacle.status()))
}
