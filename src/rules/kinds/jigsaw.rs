//! Jigsaw: irregular regions take the place of the boxes.

use crate::board::{CellSet, HouseKind};
use crate::rules::{Clue, Declaration, Rule};
use crate::text::{Language, say};

/// A clue is the cells of one region.
pub(crate) struct Jigsaw;

impl Jigsaw {
    pub(crate) fn region(cells: CellSet) -> Clue {
        Clue::new(&Self, cells, [])
    }
}

impl Rule for Jigsaw {
    fn id(&self) -> &'static str {
        "jigsaw"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let (count, wanted) = (clue.cells().len(), board.size().get());
        if count != wanted {
            board.flaw(move |clue, language| {
                say!(language, jigsaw::wrong_size, clue, count, wanted)
            });
        } else if !board.forbid_overlap(clue) {
            board.house(HouseKind::Region, clue.cell_set());
        }
    }

    fn replaces_boxes(&self) -> bool {
        true
    }

    fn is_unordered(&self) -> bool {
        true
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        say!(language, jigsaw::region, cell = language.and(clue.cells().first()))
    }
}
