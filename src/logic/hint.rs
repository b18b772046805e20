//! The step that a person would find most easily.

use super::reveal::reveal;
use super::{Cancel, Position, Search, Step, Technique, Want};
use crate::board::{Grid, Notes};
use crate::puzzle::Puzzle;

/// The next step from `grid`, which holds the givens of `puzzle` and the digits placed so far.
pub fn hint(puzzle: &Puzzle, grid: &Grid) -> Option<Step> {
    let position = Position::new(puzzle).advanced_to(grid, &Notes::allowed_by(grid));
    next_step(&position, puzzle, &Cancel::default())
}

/// The next step from a position that agrees with the solution of `puzzle`. There is none
/// only when it is solved, or the search was cancelled.
pub(crate) fn next_step(position: &Position, puzzle: &Puzzle, cancel: &Cancel) -> Option<Step> {
    let first =
        |technique: &Technique| technique.steps(position, Search::new(Want::One, cancel)).pop();
    let step = Technique::all().into_iter().find_map(first).or_else(|| reveal(position, puzzle));
    step.filter(|_| !cancel.is_cancelled())
}

/// The hints from `position` to the finish, each found when it is asked for.
pub(crate) fn path(
    mut position: Position,
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let step = next_step(&position, puzzle, cancel)?;
        position.apply(&step);
        Some(step)
    })
}

/// The steps that can be taken now, easiest first.
pub(crate) fn available(position: &Position, cancel: &Cancel) -> Vec<Step> {
    let all = |technique: &Technique| {
        technique.steps(position, Search::new(Want::All, cancel).within(10_000_000))
    };
    Technique::all().into_iter().flat_map(all).collect()
}
