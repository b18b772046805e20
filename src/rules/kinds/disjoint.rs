//! Disjoint groups: the cells at the same place in every box hold each digit once.

use crate::board::{CellSet, HouseKind, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::text::say;

/// Its one clue has no cells and no values.
pub(crate) struct Disjoint;

impl Rule for Disjoint {
    fn id(&self) -> &'static str {
        "disjoint"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        let size = board.size();
        if board.regions().len() != size.get() {
            return board
                .flaw(move |clue, language| say!(language, rules::needs_boxes, clue, size));
        }
        for place in 0..size.get() {
            let regions = board.regions().iter();
            let group: CellSet = regions.filter_map(|it| it.cells().iter().nth(place)).collect();
            board.house(HouseKind::Group, group);
        }
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }
}
