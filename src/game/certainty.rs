//! What hints may build on where the solution is not known.

use super::Game;
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, Notes};
use crate::solve::Solver;

impl Game {
    /// The entries of `grid` that the solution does not speak of, and the known rules do not force.
    pub(super) fn doubtful_in(&self, grid: &Grid) -> CellSet {
        let unchecked = grid.filled() - self.puzzle.solution().filled();
        if unchecked.is_empty() {
            return unchecked;
        }
        let (solver, mut open) = (Solver::new(self.rules()), Notes::open_in(&self.givens()));
        let mut is_forced = |&Candidate { cell, digit }: &Candidate| {
            let is_forced = solver.soon_refutes(cell, self.rules().digits().without(digit), open);
            if is_forced {
                open[cell] = DigitSet::of(digit);
            }
            is_forced
        };
        grid.only(unchecked).placed().filter(|it| !is_forced(it)).map(|it| it.cell).collect()
    }

    /// The digits that `cell` may hold, given those of `ruled_out` that are known to be false.
    pub(super) fn still_open(&self, cell: Cell, ruled_out: &Notes) -> DigitSet {
        self.rules().digits()
            - match self.puzzle.solution().get(cell) {
                Some(truth) => ruled_out[cell].without(truth),
                None => ruled_out[cell] & self.sheet.accepted()[cell],
            }
    }
}
