//! Grids proven to have one solution, and why other grids do not.

mod ambiguity;
mod cages;
mod contradiction;
mod diagnosis;
mod impossibility;
mod inquiry;
mod remedy;
mod sight;
#[cfg(test)]
mod tests;
mod typo;
#[cfg(test)]
mod variant_tests;
mod wording;

pub(crate) use diagnosis::Diagnosis;

use crate::board::Grid;
use crate::rules::{Position, Rules};
use crate::solve::{Verdict, verdict};

/// Rules and givens that are proven to have exactly one solution, unless it is made
/// [as drawn](Self::as_drawn).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    rules: Rules,
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`](crate::Puzzle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// A digit stands twice in a row, column or box.
    #[error("a digit stands twice in a row, column or box")]
    Clash,
    /// No two givens clash, but the grid cannot be finished.
    #[error("the grid has no solution")]
    NoSolution,
    /// The grid can be finished in several ways.
    #[error("the grid has several solutions")]
    Multiple,
}

impl Puzzle {
    /// Solves `givens` and proves that the solution is the only one.
    pub(crate) fn new(rules: Rules, givens: Grid) -> Result<Self, PuzzleError> {
        match verdict(&rules, &givens) {
            Verdict::Unique(solution) => Ok(Self { rules, givens, solution }),
            Verdict::Multiple(..) => Err(PuzzleError::Multiple),
            Verdict::None => Err(PuzzleError::NoSolution),
            Verdict::Clash => Err(PuzzleError::Clash),
        }
    }

    /// The same, under rows, columns and boxes alone.
    pub(crate) fn classic(givens: Grid) -> Result<Self, PuzzleError> {
        Self::new(Rules::plain(givens.size()), givens)
    }

    /// For a caller that has itself proven `solution` to be the only one.
    pub(crate) fn proven(rules: Rules, givens: Grid, solution: Grid) -> Self {
        Self { rules, givens, solution }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that the player starts with.
    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The finished grid.
    pub(crate) fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl Position {
    /// The start of a proper puzzle.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::proven(&puzzle.rules, &puzzle.givens)
    }
}
