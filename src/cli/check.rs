//! `ninefold check`

use serde_json::{Value, json};

use super::Status;
use super::input::InputArgs;
use super::stream::{self, Jobs};
use crate::puzzle::Diagnosis;
use crate::text::hang;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (language, width) = (super::language(), super::text_width());
    stream::verdicts(args.inputs.open(), args.jobs, |rules, grid, verdict, output| {
        let diagnosis = Diagnosis::explaining(rules, grid, verdict);
        let (id, sentences) = (diagnosis.id(), diagnosis.sentences(language));
        output.line(match width {
            _ if args.json => as_json(&diagnosis, language.paragraph(sentences)),
            Some(width) => hang(&format!("{id:10}"), &sentences.join("\n"), width),
            None => format!("{id}\t{}", language.paragraph(sentences)),
        });
        if !matches!(diagnosis, Diagnosis::Unique(_)) {
            output.worsen(Status::Improper);
        }
    })
}

fn as_json(diagnosis: &Diagnosis, text: String) -> String {
    let mut object = json!({
        "verdict": diagnosis.id(),
        "cells": diagnosis.cells().iter().map(|cell| cell.to_string()).collect::<Value>(),
        "text": text,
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
