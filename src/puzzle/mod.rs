//! Grids proven to have one solution, and why other grids do not.

mod ambiguity;
mod contradiction;
mod diagnosis;
mod impossibility;
#[cfg(test)]
mod tests;
mod typo;
mod wording;

pub(crate) use diagnosis::Diagnosis;

use crate::board::Grid;
use crate::solve::{Verdict, verdict};

/// Givens that are proven to have exactly one solution.
///
/// ```
/// use ninefold::{Grid, Puzzle, PuzzleError};
///
/// // From Wikipedia's article on sudoku.
/// let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = Puzzle::new(givens.parse()?)?;
/// assert!(puzzle.solution().to_string().starts_with("534678912"));
/// assert_eq!(Puzzle::new(Grid::EMPTY), Err(PuzzleError::Multiple));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`].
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
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        match verdict(&givens) {
            Verdict::Unique(solution) => Ok(Self { givens, solution }),
            Verdict::Multiple(..) => Err(PuzzleError::Multiple),
            Verdict::None => Err(PuzzleError::NoSolution),
            Verdict::Clash => Err(PuzzleError::Clash),
        }
    }

    /// For a caller that has itself proven `solution` to be the only one.
    pub(crate) fn proven(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The finished grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
