//! Rating a puzzle by the hardest step that it needs.

use super::{Cancel, Position, Rating, Technique, path};
use crate::puzzle::Puzzle;

/// A puzzle's rating and the technique of the step that earned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) rating: Rating,
    pub(crate) hardest: &'static Technique,
}

/// The rating of a puzzle's hardest step. A puzzle with no empty cell has none.
pub fn rate(puzzle: &Puzzle) -> Option<Rating> {
    rate_up_to(puzzle, Rating::MAX, &Cancel::default()).map(|difficulty| difficulty.rating)
}

/// A puzzle's difficulty, unless it is full, is harder than `ceiling`, or the work is
/// cancelled. A low ceiling saves the search for harder steps.
pub(crate) fn rate_up_to(puzzle: &Puzzle, ceiling: Rating, cancel: &Cancel) -> Option<Difficulty> {
    let hardest = path(Position::new(puzzle), puzzle, cancel).max_by_key(|step| step.rating())?;
    (hardest.rating() <= ceiling)
        .then_some(Difficulty { rating: hardest.rating(), hardest: hardest.technique })
}
