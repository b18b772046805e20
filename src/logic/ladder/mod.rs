//! Rating a puzzle by the hardest step that it needs.
//!
//! At each position the first rung that applies is taken. All of its easiest steps are taken
//! together, so that the rating does not depend on the order of cells or digits.

mod rungs;
mod singles;
#[cfg(test)]
mod tests;

use rungs::{RUNGS, Rung};

use super::chain::canonical;
use super::{Cancel, Position, Rating, Technique};
use crate::puzzle::Puzzle;

/// A puzzle's rating and the technique of the step that earned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) rating: Rating,
    pub(crate) hardest: &'static Technique,
}

impl Difficulty {
    /// That of the easiest form of `technique`.
    fn of(technique: &'static Technique) -> Self {
        Self { rating: technique.rating, hardest: technique }
    }
}

/// The rating of a puzzle's hardest step. A puzzle with no empty cell has none.
///
/// ```
/// use ninefold::{Level, Puzzle, rate};
///
/// // The example in Wikipedia's article on sudoku.
/// let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let rating = rate(&Puzzle::new(givens.parse()?)?).unwrap();
/// assert_eq!((rating.to_string().as_str(), rating.level()), ("1.2", Level::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle) -> Option<Rating> {
    rate_up_to(puzzle, Rating::MAX, &Cancel::default()).map(|difficulty| difficulty.rating)
}

/// A puzzle's difficulty, unless it is full, is harder than `ceiling`, or the work is
/// cancelled. A low ceiling saves the search for harder steps.
pub(crate) fn rate_up_to(puzzle: &Puzzle, ceiling: Rating, cancel: &Cancel) -> Option<Difficulty> {
    // The rungs are not in strict order of rating. One above the ceiling must still be tried
    // if one below the ceiling comes after it, as it would be taken first.
    let last = RUNGS.iter().rposition(|rung| rung.floor() <= ceiling);
    let rungs = &RUNGS[..last.map_or(0, |last| last + 1)];
    let task = Task { puzzle, ceiling, cancel };
    let Some(chains) = rungs.iter().position(|rung| matches!(rung, Rung::Chains)) else {
        return task.solve_with(rungs);
    };
    // Which chains are found depends on the order of the search, so a puzzle that needs them
    // starts again in the one form that all its rearrangements share.
    (task.solve_with(&rungs[..chains]))
        .or_else(|| Task { puzzle: &canonical(puzzle), ..task }.solve_with(rungs))
}

/// A puzzle to rate, and when to give up.
#[derive(Clone, Copy)]
struct Task<'a> {
    puzzle: &'a Puzzle,
    ceiling: Rating,
    cancel: &'a Cancel,
}

impl Task<'_> {
    /// The hardest step of a solution by singles and `rungs`, if they are enough.
    fn solve_with(&self, rungs: &[Rung]) -> Option<Difficulty> {
        let mut position = Position::new(self.puzzle);
        let mut hardest: Option<Difficulty> = None;
        while !position.is_solved() {
            let earned = hardest.map_or(Rating::new(0), |so_far| so_far.rating);
            let taken = singles::place(&mut position, earned).or_else(|| {
                rungs.iter().find_map(|rung| rung.climb(&mut position, earned, self))
            })?;
            if taken.rating > self.ceiling || self.cancel.is_cancelled() {
                return None;
            }
            if taken.rating > earned {
                hardest = Some(taken);
            }
        }
        hardest
    }
}
