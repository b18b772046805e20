//! `ninefold check`

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use serde_json::{Value, json};

use super::Status;
use super::input::AddedRules;
use super::stream::{self, Jobs};
use crate::puzzle::Diagnosis;
use crate::text::{Language, hang};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, `-` for standard input, or the grids themselves
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    rules: AddedRules,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let write = match (args.json, io::stdout().is_terminal()) {
        (true, _) => as_json,
        (false, true) => as_paragraphs,
        (false, false) => as_line,
    };
    stream::verdicts(args.rules.on(args.inputs), args.jobs, |rules, grid, verdict, output| {
        let diagnosis = Diagnosis::explaining(rules, grid, verdict);
        output.line(write(&diagnosis, language));
        if !matches!(diagnosis, Diagnosis::Unique(_)) {
            output.worsen(Status::Improper);
        }
    })
}

fn as_line(diagnosis: &Diagnosis, language: Language) -> String {
    format!("{}\t{}", diagnosis.id(), language.paragraph(diagnosis.sentences(language)))
}

/// A sentence to a line, wrapped in a column beside the verdict.
fn as_paragraphs(diagnosis: &Diagnosis, language: Language) -> String {
    let width = crossterm::terminal::size().map_or(80, |(columns, _)| columns.clamp(40, 100));
    hang(&format!("{:10}", diagnosis.id()), &diagnosis.sentences(language).join("\n"), width.into())
}

fn as_json(diagnosis: &Diagnosis, language: Language) -> String {
    let mut object = json!({
        "verdict": diagnosis.id(),
        "cells": diagnosis.cells().iter().map(|cell| cell.to_string()).collect::<Value>(),
        "text": language.paragraph(diagnosis.sentences(language)),
    });
    match diagnosis {
        Diagnosis::Unique(_) => {}
        Diagnosis::Multiple(several) => {
            let additions = several.additions.iter();
            object["count"] = several.count.into();
            object["exact"] = (!several.is_capped()).into();
            object["solutions"] = several.solutions.iter().map(ToString::to_string).collect();
            object["add"] = additions
                .map(|given| json!({ "cell": given.cell.to_string(), "digit": given.digit.get() }))
                .collect();
        }
        Diagnosis::NoSolution(_, found) | Diagnosis::Clash(.., found) => {
            let typos = found.givens.iter().map(|typo| {
                let (cell, digit) = (typo.cell.to_string(), typo.meant.get());
                json!({ "cell": cell, "digit": digit, "unique": typo.makes_unique })
            });
            object["typos"] = typos.collect();
            let sums = found.sums.iter().map(|typo| {
                let cells: Value = typo.clue.cells().iter().map(ToString::to_string).collect();
                json!({ "cells": cells, "sum": typo.meant, "unique": typo.makes_unique })
            });
            if !found.sums.is_empty() {
                object["sums"] = sums.collect();
            }
        }
    }
    object.to_string()
}
