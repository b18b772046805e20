//! `ninefold hint`

mod diagram;
mod drawing;
pub(super) mod report;
pub(super) mod start;

use std::ffi::OsString;

use super::input::AddedRules;
use super::stream::{self, Jobs, Output};
use super::{Status, values};
use crate::coach::Glossary;
use crate::format::Entry;
use crate::logic::{Cancel, Position, Step, StepSearch, Technique, Want, available, next_step};
use crate::text::{Language, say};
use drawing::Drawing;
use report::{Layout, Words};
use start::{Obstacle, Start};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, `-` for standard input, or the puzzle itself
    input: Option<OsString>,
    #[command(flatten)]
    rules: AddedRules,
    /// Print each step as one JSON object
    #[arg(long)]
    json: bool,
    /// Look for this technique only (`ninefold techniques` lists them)
    #[arg(long, value_name = "TECHNIQUE", value_parser = values::technique)]
    technique: Option<&'static Technique>,
    /// List every step that can be taken now
    #[arg(long)]
    all: bool,
    /// Also draw the step, as SVG or PNG by the file's ending
    #[arg(long, value_name = "FILE", value_parser = Drawing::parser(), conflicts_with = "all")]
    picture: Option<Drawing>,
}

/// Enough to exhaust any technique but the deepest searches, which it stops within seconds.
const WORK_FOR_ONE_TECHNIQUE: u64 = 1_000_000_000;

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (language, layout) = (super::language(), Layout::of_stdout(args.json));
    let inputs = args.rules.on(args.input.iter().cloned().collect());
    if let Some(drawing) = &args.picture {
        super::picture::spare(args.input.iter(), &drawing.path)?;
    }
    stream::entries(inputs, Jobs::default(), |entry, output| {
        if args.picture.is_some() && !output.is_first {
            return output.give_up(say!(language, picture::first_only));
        }
        match args.find(entry, language, output) {
            Ok((position, steps)) => {
                write(&steps, &position, layout, language, output);
                let drawn = args
                    .picture
                    .as_ref()
                    .map(|to| to.save(entry, steps.first(), &position, language));
                if let Some(Err(error)) = drawn {
                    output.give_up(format_args!("{error:#}"));
                }
            }
            Err(obstacle) => obstacle.report(language, output),
        }
    })
}

fn write(
    steps: &[Step],
    position: &Position,
    layout: Layout,
    language: Language,
    output: &mut Output,
) {
    if let ([step], Layout::Wrapped(_)) = (steps, layout) {
        let marks = step.result(position, language).marks;
        output.line(format_args!("{}\n", diagram::draw(position, &marks)));
    }
    let mut glossary = Glossary::past_the_basics();
    for step in steps {
        let words = Words::of(step, position, &mut glossary, language);
        output.line(layout.step("", step, words, language));
    }
}

impl Args {
    fn find(
        &self,
        entry: &Entry,
        language: Language,
        output: &mut Output,
    ) -> Result<(Position, Vec<Step>), Obstacle> {
        let cancel = Cancel::default();
        let steps_of = |technique: &Technique, position: &Position| {
            let want = if self.all { Want::All } else { Want::One };
            technique.steps(position, StepSearch::new(want, &cancel).within(WORK_FOR_ONE_TECHNIQUE))
        };
        match (Start::of(entry).map(|start| start.in_sight(entry)), self.technique) {
            (Ok(Start { position, puzzle }), technique) => {
                let steps = match technique {
                    Some(technique) => steps_of(technique, &position),
                    None if self.all => available(&position, &cancel),
                    None => next_step(&position, &puzzle, &cancel).into_iter().collect(),
                };
                Ok((position, steps))
            }
            // A diagram of one technique need not be a whole puzzle.
            (Err(Obstacle::Multiple), Some(technique)) => {
                let position = start::unproven(entry);
                let steps = steps_of(technique, &position);
                if steps.is_empty() {
                    return Err(Obstacle::Multiple);
                }
                output.complain(say!(language, obstacle::holds_anyway));
                Ok((position, steps))
            }
            (Err(obstacle), _) => Err(obstacle),
        }
    }
}
