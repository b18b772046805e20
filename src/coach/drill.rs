//! Practising one technique, with the player's answer checked.

use super::{Found, Slip};
use crate::game::{Game, Opening, Origin};
use crate::generate::practice;
use crate::logic::{Cancel, Position, Search, Step, Technique, Want, next_step};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::text::{Language, say};

/// Enough to list the steps of any technique that a person would look for.
const WORK: u64 = 100_000_000;

/// A fresh puzzle, opened where `technique` is the easiest step. There is none for a
/// technique that hints never need.
pub(crate) fn exercise(technique: &'static Technique, seed: Seed) -> Option<Opening> {
    let exercise = practice::Subject::of(technique).exercise(seed)?;
    Some(Opening::at(
        exercise.puzzle,
        &exercise.position,
        Origin::Practice(technique.id.to_owned()),
    ))
}

/// The right answers to an exercise.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) technique: &'static Technique,
    position: Position,
    answers: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) enum Judgement {
    /// Nothing has been placed or struck yet.
    Waiting,
    Right(Box<Found>),
    Wrong,
    /// True, but not by this technique.
    Elsewhere,
}

impl Drill {
    /// The technique that a game is an exercise in, until its first move.
    pub(crate) fn technique_of(game: &Game) -> Option<&'static Technique> {
        match game.origin() {
            Origin::Practice(id) if game.is_untouched() => Technique::from_id(id),
            _ => None,
        }
    }

    pub(crate) fn new(
        technique: &'static Technique,
        position: Position,
        puzzle: &Puzzle,
        cancel: &Cancel,
    ) -> Self {
        let hinted =
            next_step(&position, puzzle, cancel).filter(|step| step.technique == technique);
        let all = technique.steps(&position, Search::new(Want::All, cancel).within(WORK));
        Self { technique, answers: hinted.into_iter().chain(all).collect(), position }
    }

    pub(crate) fn task(&self, language: Language) -> String {
        let technique = self.technique.name(language);
        if self.answers.first().is_some_and(|step| step.eliminations().is_empty()) {
            say!(language, drill::find_and_place, technique)
        } else {
            say!(language, drill::find_and_strike, technique)
        }
    }

    pub(crate) fn judge(&self, game: &Game) -> Judgement {
        if Slip::of(game).is_some() {
            return Judgement::Wrong;
        }
        let (now, ruled_out) = (game.position(), game.sheet().ruled_out());
        let shown_by = |step: &&Step| {
            step.placements()
                .iter()
                .any(|placed| game.grid().get(placed.cell) == Some(placed.digit))
                || step.eliminations().iter().any(|gone| {
                    // Placing the digit that an elimination leaves shows as much as striking it.
                    let left = self.position.candidates(gone.cell).without(gone.digit).sole();
                    ruled_out[gone.cell].contains(gone.digit)
                        || left.is_some() && left == game.grid().get(gone.cell)
                })
        };
        match self.answers.iter().find(shown_by) {
            Some(step) => Judgement::Right(Box::new(Found {
                step: step.clone(),
                position: self.position.clone(),
            })),
            None if now == self.position => Judgement::Waiting,
            None => Judgement::Elsewhere,
        }
    }
}

impl Judgement {
    pub(crate) fn describe(&self, language: Language) -> Option<String> {
        match self {
            Self::Waiting => None,
            Self::Right(_) => Some(say!(language, drill::right)),
            Self::Wrong => Some(say!(language, drill::wrong)),
            Self::Elsewhere => Some(say!(language, drill::elsewhere)),
        }
    }
}
