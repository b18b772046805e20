//! Non-consecutive: cells that share an edge do not hold consecutive digits, unless a dot of
//! either colour joins them.

use super::edges::unmarked;
use super::{Fog, Kropki};
use crate::board::{CellSet, Size};
use crate::rules::{Clue, Declaration, Rule};

/// Its one clue has no cells and no values.
pub(crate) struct NonConsecutive;

impl Rule for NonConsecutive {
    fn id(&self) -> &'static str {
        "non-consecutive"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        let unseen = if Fog::may_hide_dots(board) {
            Fog::hiding(board.clues(), board.size())
        } else {
            CellSet::EMPTY
        };
        for (one, other) in unmarked(&Kropki, unseen, board) {
            board.relate(one, other, |a, b| a.get().abs_diff(b.get()) != 1);
        }
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }
}
