//! `ninefold explain`

use serde_json::json;

use super::Status;
use super::hint::report::{Layout, StepJson, Words};
use super::hint::start::Start;
use super::input::InputArgs;
use super::stream::{self, Jobs, Output};
use crate::coach::Glossary;
use crate::format::{Entry, one_line};
use crate::logic::Cancel;
use crate::text::Language;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    /// Print each puzzle and its steps as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (language, layout) = (super::language(), Layout::of_stdout(args.json));
    stream::entries(args.inputs.open(), args.jobs, |entry, output| match Start::of(entry) {
        Ok(start) => explain(entry, start, layout, language, output),
        Err(obstacle) => {
            obstacle.report(language, output);
            if args.json {
                let (puzzle, text) =
                    (one_line(&entry.rules, &entry.givens), obstacle.describe(language));
                output.line(json!({"puzzle": puzzle, "steps": [], "text": text}));
            }
        }
    })
}

fn explain(entry: &Entry, start: Start, layout: Layout, language: Language, output: &mut Output) {
    let cancel = Cancel::default();
    let mut glossary = Glossary::past_the_basics();
    let steps = (start.position.walk(&start.puzzle, &cancel))
        .map(|(position, step)| (Words::of(&step, &position, &mut glossary, language), step));
    if let Layout::Json = layout {
        let steps: Vec<_> =
            steps.map(|(words, step)| StepJson::new(&step, words, language)).collect();
        return output
            .line(json!({"puzzle": one_line(&entry.rules, &entry.givens), "steps": steps}));
    }
    output.separate();
    output.line(one_line(&entry.rules, &entry.givens));
    for (number, (words, step)) in (1..).zip(steps) {
        output.line(layout.step(&format!("{number:3}. "), &step, words, language));
    }
}
