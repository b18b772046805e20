//! Anti-knight: cells a knight's move apart hold different digits.

use super::moves::pairs;
use crate::board::{CellSet, Size};
use crate::rules::{Clue, Declaration, Rule};

/// Its one clue has no cells and no values.
pub(crate) struct AntiKnight;

impl Rule for AntiKnight {
    fn id(&self) -> &'static str {
        "anti-knight"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        for (one, other) in pairs(board.size(), &[(1, -2), (1, 2), (2, -1), (2, 1)]) {
            board.distinct(CellSet::of(one).with(other));
        }
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }
}
