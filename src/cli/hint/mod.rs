//! `ninefold hint`

mod diagram;
pub(super) mod report;
pub(super) mod start;

use std::ffi::OsString;
use std::io::{self, Write};

use super::input::Inputs;
use super::{Status, complain, values};
use crate::format::Entry;
use crate::logic::{Cancel, Position, Search, Step, Technique, Want, available, next_step};
use crate::text::{Language, say};
use report::{Layout, StepJson};
use start::{Obstacle, Start};

/// Show the next step, and why it holds
///
/// Given a saved game, a pencil-mark grid or a HoDoKu library line, it reasons from that position.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, `-` for standard input, or the puzzle itself
    input: Option<OsString>,
    /// Print each step as one JSON object
    #[arg(long)]
    json: bool,
    /// Look for this technique only (`ninefold techniques` lists them)
    #[arg(long, value_name = "TECHNIQUE", value_parser = values::technique)]
    technique: Option<&'static Technique>,
    /// List every step that can be taken now
    #[arg(long)]
    all: bool,
}

/// Enough to exhaust any technique but the deepest searches, which it stops within seconds.
const WORK_FOR_ONE_TECHNIQUE: u64 = 1_000_000_000;

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let language = super::language();
    let mut out = io::stdout().lock();
    let mut worst = Status::Success;
    for entry in Inputs::new(args.input.iter().cloned().collect()) {
        let status = match entry {
            Ok(entry) => args.answer(&entry, language, &mut out)?,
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

impl Args {
    fn answer(
        &self,
        entry: &Entry,
        language: Language,
        out: &mut impl Write,
    ) -> io::Result<Status> {
        let (position, steps) = match self.find(entry, language) {
            Ok(found) => found,
            Err(obstacle) => {
                complain(obstacle.describe(language));
                return Ok(obstacle.status());
            }
        };
        let layout = Layout::of_stdout();
        if let ([step], Layout::Wrapped(_), false) = (&steps[..], layout, self.json) {
            let marks = step.result(&position, language).marks;
            writeln!(out, "{}\n", diagram::draw(&position, &marks))?;
        }
        for step in &steps {
            if self.json {
                writeln!(
                    out,
                    "{}",
                    serde_json::to_string(&StepJson::new(step, &position, language))?
                )?;
            } else {
                writeln!(out, "{}", layout.step("", step, &position, language))?;
            }
        }
        Ok(Status::Success)
    }

    fn find(&self, entry: &Entry, language: Language) -> Result<(Position, Vec<Step>), Obstacle> {
        let cancel = Cancel::default();
        let steps_of = |technique: &Technique, position: &Position| {
            let want = if self.all { Want::All } else { Want::One };
            technique.steps(position, Search::new(want, &cancel).within(WORK_FOR_ONE_TECHNIQUE))
        };
        match (Start::of(entry), self.technique) {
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
                complain(say!(language, obstacle::holds_anyway));
                Ok((position, steps))
            }
            (Err(obstacle), _) => Err(obstacle),
        }
    }
}
