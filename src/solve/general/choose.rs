//! Where to guess: where the dead ends have been.
//!
//! A search that guesses far from a contradiction meets it again under every guess. So cells
//! earn blame for the dead ends that they take part in, old blame fades, and the next guess goes
//! to the cell with the most blame for each of its digits.

use super::board::{Board, Culprit};
use crate::board::{ByCell, Cell};

/// What the cells of a check that fails are blamed, when the cell that was guessed is blamed 1.
const BYSTANDER: f32 = 0.3;
/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.001;

pub(super) struct Blame {
    of_cell: ByCell<f32>,
    /// What the next dead end is worth. Raising it is how the earlier ones fade.
    unit: f32,
}

impl Blame {
    pub(super) fn new() -> Self {
        Self { of_cell: ByCell::filled(1.0), unit: 1.0 }
    }

    /// The guess in `guessed` has led `board` to a dead end.
    pub(super) fn record(&mut self, guessed: Cell, board: &Board) {
        self.of_cell[guessed] += self.unit;
        let unit = self.unit * BYSTANDER;
        let blame = |cell| self.of_cell[cell] += unit;
        match board.culprit {
            Culprit::Cell(cell) => [cell].into_iter().for_each(blame),
            Culprit::House(house) => board.cells_of(house).iter().copied().for_each(blame),
            Culprit::Check(n) => board.network.checks[n].for_each_cell(blame),
        }
        self.unit *= GROWTH;
        if self.unit > 1e20 {
            let cells = board.network.rules.cells();
            cells
                .iter()
                .for_each(|cell| self.of_cell[cell] = self.of_cell[cell] / self.unit + 1e-6);
            self.unit = 1.0;
        }
    }

    /// None if every cell has its digit.
    pub(super) fn worst_cell(&self, board: &Board) -> Option<Cell> {
        let mut worst = (None, 0.0);
        for cell in board.state.unsettled {
            let score = self.of_cell[cell] / board.state.open[cell].len() as f32;
            if score > worst.1 {
                worst = (Some(cell), score);
            }
        }
        worst.0
    }
}
