//! Rating a puzzle by the hardest step that it needs.
//!
//! At each position the first rung that applies is taken. All of its easiest steps are taken
//! together, so that the rating does not depend on the order of cells or digits.

mod rungs;
mod singles;

use rungs::{RUNGS, take_easiest};

use super::reveal::reveal;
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
    let mut position = Position::new(puzzle);
    let mut hardest: Option<Difficulty> = None;
    while !position.is_solved() {
        let earned = hardest.map_or(Rating::new(0), |so_far| so_far.rating);
        let taken = match singles::place(&mut position, earned) {
            Some(taken) => taken,
            None => climb(&mut position, puzzle, earned, ceiling, cancel)?,
        };
        if taken.rating > ceiling || cancel.is_cancelled() {
            return None;
        }
        if taken.rating > earned {
            hardest = Some(taken);
        }
    }
    hardest
}

/// Takes the easiest steps of the first rung that applies.
fn climb(
    position: &mut Position,
    puzzle: &Puzzle,
    earned: Rating,
    ceiling: Rating,
    cancel: &Cancel,
) -> Option<Difficulty> {
    // The rungs are not in strict order of rating. One above the ceiling must still be tried
    // if one below the ceiling comes after it, as it would be taken first.
    let in_reach = RUNGS.iter().rposition(|rung| rung.floor() <= ceiling)? + 1;
    (RUNGS[..in_reach].iter())
        .find_map(|rung| rung.climb(position, earned, ceiling, cancel))
        .or_else(|| take_easiest(&[reveal(position, puzzle)?], position))
}
