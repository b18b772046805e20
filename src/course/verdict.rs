//! What a player is told of their answer.

use super::{Demonstration, Lesson, basics};
use crate::board::Candidate;
use crate::coach::{Found, WhyNot};
use crate::game::Game;
use crate::logic::{Cancel, Marks, Position, Role, Slide, Step};
use crate::text::{Language, say};

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) lesson: Lesson,
    pub(crate) grade: Grade,
    pub(super) error: Option<Error>,
    /// There is none for a cell that was to be noted.
    pub(super) answer: Option<Step>,
    pub(super) position: Position,
    pub(super) game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    /// Right, after a hint.
    Helped,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Error {
    Entered(Candidate),
    /// The cell's true digit.
    Struck(Candidate),
    /// A digit that the cell sees.
    Noted(Candidate),
}

impl Error {
    pub(super) fn candidate(self) -> Candidate {
        let (Self::Entered(it) | Self::Struck(it) | Self::Noted(it)) = self;
        it
    }
}

impl Grade {
    pub(crate) fn describe(self, language: Language) -> String {
        match self {
            Self::Right => say!(language, drill::right),
            Self::Helped => say!(language, drill::helped),
            Self::Wrong => say!(language, drill::wrong),
        }
    }
}

impl Verdict {
    /// Why a wrong answer is wrong, which may take a search, and the right one with its reason.
    pub(crate) fn explain(&self, language: Language, cancel: &Cancel) -> Demonstration {
        let position = self.position.clone();
        let why = self.error.map(|error| self.why_wrong(error, language, cancel));
        let Some(step) = self.answer.clone() else {
            let noted = basics::cell_to_note(&position);
            let right = noted.map(|cell| basics::candidates(cell, &position, language));
            let Slide { text, marks } = right.unwrap_or_default();
            let text = why.into_iter().map(|why| why.text).chain([text]).collect::<Vec<_>>();
            let pages = vec![Slide { text: text.join("\n\n"), marks }];
            return Demonstration { position, pages, step: None };
        };
        let page = match why {
            None => step.result(&position, language),
            Some(Slide { text, marks }) => {
                let answer = say!(language, drill::answer, result = step.instruction(language));
                let marks = (marks.candidates(step.eliminations().iter().copied(), Role::Removed))
                    .cells(step.placements().iter().map(|placed| placed.cell), Role::Placed)
                    .candidates(step.placements().iter().copied(), Role::Placed);
                Slide { text: format!("{text}\n\n{answer}"), marks }
            }
        };
        Demonstration::of(vec![page], Found { step, position })
    }

    fn why_wrong(&self, error: Error, language: Language, cancel: &Cancel) -> Slide {
        let tried @ Candidate { cell, digit } = error.candidate();
        if let Error::Struck(_) = error {
            let marks = Marks::default().candidates([tried], Role::Placed);
            return Slide { text: say!(language, drill::is_true, cell, digit), marks };
        }
        match WhyNot::of(&self.game, tried, language) {
            WhyNot::Plain(slide) => slide,
            // What the player has done since the start must not be a part of the argument.
            WhyNot::NeedsProof(_) if !self.position.is_open(tried) => {
                Slide { text: say!(language, drill::is_ruled_out, cell, digit), ..Slide::default() }
            }
            // A chain would be lost on someone who has yet to meet candidates.
            WhyNot::NeedsProof(_)
                if self.answer.as_ref().is_some_and(|it| !it.needs_candidates()) =>
            {
                let others = language.or(self.position.candidates(cell).without(digit));
                let text = say!(language, drill::is_unforced, cell, digit, others);
                Slide { text, marks: Marks::default().cells([cell], Role::Pivot) }
            }
            WhyNot::NeedsProof(_) => match Found::against(tried, self.position.clone(), cancel) {
                Some(found) => {
                    let Slide { text, marks } = found.pattern(language);
                    let claim = say!(language, drill::cannot_be, cell, digit);
                    Slide { text: format!("{claim}\n{text}"), marks }
                }
                None => Slide { text: say!(language, teach::no_reason), ..Slide::default() },
            },
        }
    }
}
