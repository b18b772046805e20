//! A step told to a player a little at a time.

use crate::board::{Candidate, CellSet, DigitSet};
use crate::game::{Aid, Game};
use crate::logic::{Cancel, Marks, Position, Role, Slide, Step, next_step, refute, refute_by_clue};
use crate::puzzle::Puzzle;
use crate::rules::{Cause, Known};
use crate::solve::Solver;
use crate::text::{Language, say};

/// A step together with the position that it was found in, which its words refer to.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub(crate) step: Step,
    pub(crate) position: Position,
}

/// How much of a step has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Where,
    Technique,
    Pattern,
    Result,
}

impl Stage {
    pub(crate) const ALL: [Self; 4] = [Self::Where, Self::Technique, Self::Pattern, Self::Result];

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(crate) fn heading(self, language: Language) -> String {
        say!(language, teach::stage, number = self as usize + 1, total = Self::ALL.len())
    }
}

impl Found {
    /// The step that a person would find most easily. There is none if the search is cancelled.
    pub(crate) fn next(position: Position, puzzle: &Puzzle, cancel: &Cancel) -> Option<Self> {
        next_step(&position, puzzle, cancel).map(|step| Self { step, position })
    }

    /// The step that was planned after this one.
    pub(crate) fn then(&self) -> Option<Self> {
        Some(Self { step: self.step.next()?.clone(), position: self.position.after(&self.step) })
    }

    /// The step of its route that really stands between the player and the digit.
    pub(crate) fn crux(self) -> Self {
        (0..self.step.crux()).fold(self, |found, _| found.then().unwrap_or(found))
    }

    /// The shortest argument against a wrong candidate.
    pub(crate) fn against(wrong: Candidate, position: Position, cancel: &Cancel) -> Option<Self> {
        if let Some(step) = refute_by_clue(&position, wrong, cancel) {
            return Some(Self { step, position });
        }
        // With rules missing there may be none, and looking for it would take long.
        let rules = position.rules();
        if rules.known() != Known::Whole
            && !Solver::new(rules).soon_refutes(
                wrong.cell,
                DigitSet::of(wrong.digit),
                position.possibilities(),
            )
        {
            return None;
        }
        refute(&position, wrong, cancel).map(|step| Self { step, position })
    }

    pub(crate) fn title(&self, stage: Stage, language: Language) -> String {
        match stage {
            Stage::Where => say!(language, teach::where_to_look),
            _ => self.step.title(language),
        }
    }

    pub(crate) fn slide(&self, stage: Stage, language: Language) -> Slide {
        let Self { step, position } = self;
        match stage {
            Stage::Where => {
                let look = step.look(position, language);
                let sentences = step.distance(language).into_iter().chain([look.text]);
                Slide { text: language.paragraph(sentences), ..look }
            }
            Stage::Technique => {
                let look = step.look(position, language);
                Slide {
                    text: language.paragraph([step.technique.idea(language).to_owned(), look.text]),
                    ..look
                }
            }
            Stage::Pattern => step.argument(position, language),
            Stage::Result => step.result(position, language),
        }
    }

    /// The pattern as it is best read beside the board: a chain a line at a time.
    pub(crate) fn pattern(&self, language: Language) -> Slide {
        let (slide, outline) =
            (self.slide(Stage::Pattern, language), self.step.outline(&self.position, language));
        if outline.is_empty() { slide } else { Slide { text: outline.join("\n"), ..slide } }
    }

    /// A chain's inferences one at a time.
    pub(crate) fn links(&self, language: Language) -> Vec<Slide> {
        self.step.links(&self.position, language)
    }
}

/// The answer to "why not this digit?".
#[derive(Clone, Debug)]
pub(crate) enum WhyNot {
    /// It can be told at once.
    Plain(Slide),
    /// It takes a search, with [`Found::against`], in this position.
    NeedsProof(Box<Position>),
}

impl WhyNot {
    /// Whatever the answer, it counts as a hint.
    pub(crate) fn ask(game: &mut Game, asked: Candidate, language: Language) -> Self {
        game.note_aid(Aid::Hint(None));
        Self::of(game, asked, language)
    }

    pub(crate) fn of(game: &Game, asked: Candidate, language: Language) -> Self {
        let Candidate { cell, digit } = asked;
        // The cell itself counts as empty, and the digit as open even if it was struck.
        let mut ruled_out = game.sheet().ruled_out();
        ruled_out[cell].remove(digit);
        let position = game.position_of(&game.grid().without(CellSet::of(cell)), &ruled_out);
        let marks = Marks::default().cells([cell], Role::Pivot);
        let (text, marks) = if game.sheet().givens().contains(cell) {
            (say!(language, teach::is_given, cell), marks)
        } else if let Some((cause, culprit)) = game.rules().why_not(position.grid(), asked) {
            let marks = marks.cells(culprit.map(|placed| placed.cell), Role::Base);
            let name = game.rules().name_cause(cause, language);
            match (cause, culprit) {
                (Cause::House(house), Some(Candidate { cell: peer, .. })) => (
                    say!(language, teach::seen, cell, digit, peer, house = name),
                    marks.houses([house], Role::Area),
                ),
                _ => (say!(language, teach::barred, cell, digit, clue = name), marks),
            }
        } else if game.puzzle().solution().get(cell) == Some(digit) {
            (say!(language, teach::is_right, cell, digit), marks)
        } else {
            return Self::NeedsProof(Box::new(position));
        };
        Self::Plain(Slide { text, marks })
    }
}
