//! Asking for a hint: a mistake is told first, else the next step, and the game logs the aid.

use super::{Found, Slip};
use crate::board::Cell;
use crate::game::{Aid, Game};
use crate::logic::{Cancel, Position, next_step_near};
use crate::puzzle::Puzzle;

/// A board with no mistake on it. It owns its position, so it can be answered on another thread.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    position: Position,
    puzzle: Puzzle,
    cursor: Option<Cell>,
    is_exercise: bool,
    /// The answer, if the hint before has planned it.
    planned: Option<Found>,
}

impl Question {
    /// The mistake that must be put right first, which counts as a hint, else the question.
    pub(crate) fn ask(game: &mut Game) -> Result<Self, Slip> {
        match Slip::of(game) {
            Some(slip) => {
                game.count_mistakes(game.wrong_entries());
                game.note_aid(Aid::Hint(None));
                Err(slip)
            }
            None => Ok(Self {
                position: game.position(),
                puzzle: game.puzzle().clone(),
                cursor: None,
                is_exercise: game.is_exercise(),
                planned: None,
            }),
        }
    }

    /// Of equally easy steps, the answer is then the closest to `cursor`.
    pub(crate) fn near(self, cursor: Cell) -> Self {
        Self { cursor: Some(cursor), ..self }
    }

    /// A player who is following the route of the `last` hint is kept on it, so that the steps
    /// count down as they were promised. Its digit is then left to the cursor, except in an exercise,
    /// whose answer stands as the last hint.
    pub(crate) fn after(self, last: Option<&Found>) -> Self {
        let mut route = std::iter::successors(last.cloned(), Found::then);
        let planned = route.find(|found| {
            found.position == self.position && (self.is_exercise || !found.step.places())
        });
        Self { planned, ..self }
    }

    /// The next step. It costs nothing until it is [given](Found::give).
    pub(crate) fn answer(self, cancel: &Cancel) -> Option<Found> {
        let Self { position, puzzle, cursor, planned, .. } = self;
        planned.or_else(|| {
            next_step_near(cursor, &position, &puzzle, cancel).map(|step| Found { step, position })
        })
    }

    /// The position in which to list every step, which counts as one hint.
    pub(crate) fn open_all(self, game: &mut Game) -> Position {
        game.note_aid(Aid::Hint(None));
        self.position
    }
}

impl Found {
    /// Logs that the player has been given this step as a hint.
    pub(crate) fn give(&self, game: &mut Game) {
        game.note_aid(Aid::Hint(Some(self.step.technique().to_owned())));
    }
}
