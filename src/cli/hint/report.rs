//! A step written out: for a reader at a terminal, as one line, or as JSON.

use std::io::{self, IsTerminal};

use serde::Serialize;
use serde_json::json;

use crate::board::Candidate;
use crate::logic::{Position, Step};
use crate::text::{Language, hang, say};

/// A step in the JSON of `hint` and `explain`.
#[derive(Serialize)]
pub(in crate::cli) struct StepJson {
    technique: &'static str,
    rating: f64,
    place: Vec<CandidateJson>,
    eliminate: Vec<CandidateJson>,
    text: String,
}

#[derive(Serialize)]
struct CandidateJson {
    cell: String,
    digit: u8,
}

impl StepJson {
    pub(in crate::cli) fn new(step: &Step, position: &Position, language: Language) -> Self {
        let list = |all: &[Candidate]| {
            let json = |one: &Candidate| CandidateJson {
                cell: one.cell.to_string(),
                digit: one.digit.get(),
            };
            all.iter().map(json).collect()
        };
        Self {
            technique: step.technique(),
            rating: f64::from(step.rating().tenths()) / 10.0,
            place: list(step.placements()),
            eliminate: list(step.eliminations()),
            text: titled(step.title(language), step, position, language),
        }
    }
}

/// How steps are written.
#[derive(Clone, Copy)]
pub(in crate::cli) enum Layout {
    Json,
    /// A line for each step, for `grep` and the like.
    Lines,
    /// A heading and paragraphs of this width.
    Wrapped(usize),
}

impl Layout {
    /// Longer lines are hard to read, however wide the terminal.
    const WIDEST: u16 = 88;

    pub(in crate::cli) fn of_stdout(json: bool) -> Self {
        if json {
            return Self::Json;
        }
        if !io::stdout().is_terminal() {
            return Self::Lines;
        }
        let columns = crossterm::terminal::size().ok().map(|(columns, _)| columns);
        Self::Wrapped(
            columns.filter(|&columns| columns > 0).unwrap_or(80).clamp(30, Self::WIDEST).into(),
        )
    }

    /// The step after `label`, such as its number, with no newline at the end.
    pub(in crate::cli) fn step(
        self,
        label: &str,
        step: &Step,
        position: &Position,
        language: Language,
    ) -> String {
        let heading = format!("{label}{} ({})", step.title(language), step.rating());
        let width = match self {
            Self::Json => return json!(StepJson::new(step, position, language)).to_string(),
            Self::Lines => return titled(heading, step, position, language),
            Self::Wrapped(width) => width,
        };
        let margin = " ".repeat(label.len().max(2));
        let paragraph = |bullet: &str, text: &str| hang(&format!("{margin}{bullet}"), text, width);
        let mut lines = vec![heading, paragraph("", &step.argument(position, language).text)];
        lines.extend(step.links(position, language).iter().map(|link| paragraph("- ", &link.text)));
        lines.push(paragraph("=> ", &step.instruction(language)));
        lines.join("\n")
    }
}

/// The title, the whole argument and the result, on one line.
fn titled(title: String, step: &Step, position: &Position, language: Language) -> String {
    let slides =
        [step.argument(position, language)].into_iter().chain(step.links(position, language));
    let text =
        language.paragraph(slides.map(|slide| slide.text).chain([step.instruction(language)]));
    say!(language, written_step::titled, title, text = text.replace('\n', " "))
}
