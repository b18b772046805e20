//! Extra regions: no digit stands twice in a shaded region.

use super::lines::all_different;
use crate::board::{HouseKind, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{Hue, Shape};
use crate::text::{Language, say};

/// A clue is the cells of one region, which is a house if it has a cell for every digit.
pub(super) struct ExtraRegion;

impl Rule for ExtraRegion {
    fn id(&self) -> &'static str {
        "extra-region"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        if clue.cells().is_empty() || !clue.values().is_empty() {
            board.malformed();
        } else if clue.cells().len() == board.size().get() {
            board.house(HouseKind::Extra, clue.cell_set());
        } else {
            all_different(clue.cell_set(), board);
        }
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        vec![Shape::Shade { cells: clue.cell_set(), hue: Hue::Teal }]
    }

    fn is_unordered(&self) -> bool {
        true
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        say!(language, extra_region::region, cell = language.and(clue.cells().first()))
    }
}
