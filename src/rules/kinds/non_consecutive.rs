//! Non-consecutive: cells that share an edge do not hold consecutive digits.

use super::moves::pairs;
use crate::board::Size;
use crate::rules::{Clue, Declaration, Rule};

/// Its one clue has no cells and no values.
pub(crate) struct NonConsecutive;

impl Rule for NonConsecutive {
    fn id(&self) -> &'static str {
        "non-consecutive"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        for (one, other) in pairs(board.size(), &[(0, 1), (1, 0)]) {
            board.relate(one, other, |a, b| a.get().abs_diff(b.get()) != 1);
        }
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }
}
