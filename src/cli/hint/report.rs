//! A step written out: for a reader at a terminal, as one line, or as JSON.

use serde::Serialize;
use serde_json::json;

use crate::board::Candidate;
use crate::coach::Glossary;
use crate::logic::{Position, Step};
use crate::text::{Language, hang, say};

/// A step in the JSON of `hint` and `explain`.
#[derive(Serialize)]
pub(in crate::cli) struct StepJson {
    technique: &'static str,
    rating: f64,
    place: Vec<CandidateJson>,
    eliminate: Vec<CandidateJson>,
    /// How many steps, this one included, come before the next that places a digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_to_digit: Option<usize>,
    text: String,
}

#[derive(Serialize)]
struct CandidateJson {
    cell: String,
    digit: u8,
}

impl StepJson {
    pub(in crate::cli) fn new(step: &Step, words: Words, language: Language) -> Self {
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
            steps_to_digit: step.steps_to_digit(),
            text: words.titled(step.title(language), language),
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
    pub(in crate::cli) fn of_stdout(json: bool) -> Self {
        if json { Self::Json } else { crate::cli::text_width().map_or(Self::Lines, Self::Wrapped) }
    }

    /// The step after `label`, such as its number, with no newline at the end.
    pub(in crate::cli) fn step(
        self,
        label: &str,
        step: &Step,
        words: Words,
        language: Language,
    ) -> String {
        let heading = format!("{label}{} ({})", step.title(language), step.rating());
        let width = match self {
            Self::Json => return json!(StepJson::new(step, words, language)).to_string(),
            Self::Lines => return words.titled(heading, language),
            Self::Wrapped(width) => width,
        };
        let margin = " ".repeat(label.len().max(2));
        let paragraph = |bullet: &str, text: &str| hang(&format!("{margin}{bullet}"), text, width);
        let mut lines = vec![heading];
        lines.extend(words.argument.iter().map(|text| paragraph("", text)));
        lines.push(paragraph("=> ", &words.result));
        lines.join("\n")
    }
}

/// All that is said of a step.
pub(in crate::cli) struct Words {
    /// The pattern, a chain's lines, and the meanings of the terms that are new in those.
    argument: Vec<String>,
    result: String,
}

impl Words {
    pub(in crate::cli) fn of(
        step: &Step,
        position: &Position,
        glossary: &mut Glossary,
        language: Language,
    ) -> Self {
        let mut lines = step.in_writing(position, language).into_iter();
        let opening = language.paragraph(step.distance(language).into_iter().chain(lines.next()));
        let mut argument = Vec::from_iter([opening].into_iter().chain(lines));
        let meanings = language.paragraph(glossary.introduce(&argument.join(" "), language));
        argument.extend((!meanings.is_empty()).then(|| format!("({meanings})")));
        let result = [step.instruction(language)].into_iter().chain(step.opening(language));
        Self { argument, result: language.paragraph(result) }
    }

    /// On one line, after `title`.
    fn titled(self, title: String, language: Language) -> String {
        let text = language.paragraph(self.argument.into_iter().chain([self.result]));
        say!(language, written_step::titled, title, text = text.replace('\n', " "))
    }
}
