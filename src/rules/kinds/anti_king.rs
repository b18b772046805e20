//! Anti-king: cells that touch, even at a corner, hold different digits.

use super::moves::pairs;
use crate::board::{CellSet, Size};
use crate::rules::{Clue, Declaration, Rule};

/// Its one clue has no cells and no values.
pub(crate) struct AntiKing;

impl Rule for AntiKing {
    fn id(&self) -> &'static str {
        "anti-king"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        // Cells that share an edge already share a row or a column.
        for (one, other) in pairs(board.size(), &[(1, -1), (1, 1)]) {
            board.distinct(CellSet::of(one).with(other));
        }
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }
}
