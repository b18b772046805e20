//! Windoku: shaded windows, the shape of a box, hold each digit once.

use crate::board::{Cell, CellSet, HouseKind, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{Hue, Shape};
use crate::text::say;

/// Its one clue has no cells and no values.
pub(crate) struct Windoku;

impl Windoku {
    /// As many as fit with one cell between them and one to the edge: four on a 9x9 board.
    pub(crate) fn windows(size: Size) -> Vec<CellSet> {
        let Some((height, width)) = size.box_shape() else { return Vec::new() };
        let starts = |length: usize| (1..size.get() - length).step_by(length + 1);
        let corners = starts(height).flat_map(|y| starts(width).map(move |x| Cell::at(y, x)));
        corners.map(|corner| CellSet::rectangle(corner, height, width)).collect()
    }
}

impl Rule for Windoku {
    fn id(&self) -> &'static str {
        "windoku"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        let size = board.size();
        if size.box_shape().is_none() {
            board.flaw(move |clue, language| say!(language, rules::needs_boxes, clue, size));
        }
        Self::windows(size).into_iter().for_each(|cells| board.house(HouseKind::Window, cells));
    }

    fn shapes(&self, _: &Clue, size: Size) -> Vec<Shape> {
        Self::windows(size)
            .into_iter()
            .map(|cells| Shape::Shade { cells, hue: Hue::Teal })
            .collect()
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }
}
