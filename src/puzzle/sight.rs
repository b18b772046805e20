//! Puzzles of which only a part is known: one that is played as drawn, and one under fog.

use super::Puzzle;
use crate::board::{Candidate, CellSet, Grid};
use crate::rules::{Known, Position, Rules};

impl Puzzle {
    /// A puzzle that may have more rules than `rules`. Its solution is the setter's word, as far
    /// as that goes, and is blank elsewhere.
    pub(crate) fn as_drawn(
        rules: &Rules,
        known: Known,
        givens: Grid,
        stated: Option<Grid>,
    ) -> Self {
        debug_assert!(known != Known::Whole);
        let stated = stated.unwrap_or(givens);
        let solution = Grid::from_fn(givens.size(), |cell| givens.get(cell).or(stated.get(cell)));
        Self { rules: rules.knowing(known), givens, solution }
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.rules.known() == Known::Whole
    }

    /// Whether its solution can tell a finish. Setters leave out the cells that hold no digit,
    /// and sometimes a few more.
    pub(crate) fn has_solution(&self) -> bool {
        let (open, stated) = (self.givens.empty_cells(), self.solution.filled());
        self.is_proven() || 3 * (open & stated).len() > open.len()
    }

    pub(crate) fn is_finished_by(&self, grid: &Grid) -> bool {
        !grid.differences(&self.solution).intersects(self.solution.filled())
            && (self.has_solution() || (grid.is_full() && self.rules.breaches(grid).is_empty()))
    }

    pub(crate) fn is_wrong(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution.get(cell).is_some_and(|truth| truth != digit)
    }

    /// The digits of `grid` that are known to be wrong.
    pub(crate) fn wrong_in(&self, grid: &Grid) -> CellSet {
        grid.differences(&self.solution) & grid.filled() & self.solution.filled()
    }

    /// The cells that are out of the fog with `entries` on the board, if there is fog.
    pub(crate) fn lit_by(&self, entries: &Grid) -> Option<CellSet> {
        self.rules
            .lit_by(entries.filled() - entries.differences(&self.solution), self.givens.filled())
    }

    /// Its start, as far as the fog that `entries` leave lets it be seen, if there is fog.
    pub(crate) fn start_in_sight(&self, entries: &Grid) -> Option<Position> {
        let lit = self.lit_by(entries)?;
        Some(Position::proven(&self.rules.in_sight(lit), &self.givens.only(lit)))
    }
}
