//! Sudoku X: a long diagonal holds each digit once.

use crate::board::{Cell, HouseKind, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{Hue, Shape, Stroke};

/// A clue is the cells of one diagonal, since a setter may use either alone.
pub(crate) struct Diagonal;

impl Diagonal {
    /// From the top left.
    pub(crate) fn falling(size: Size) -> Clue {
        Clue::new(&Self, (0..size.get()).map(|n| Cell::at(n, n)), [])
    }

    /// From the bottom left.
    pub(crate) fn rising(size: Size) -> Clue {
        Clue::new(&Self, (0..size.get()).map(|n| Cell::at(n, size.get() - 1 - n)), [])
    }
}

impl Rule for Diagonal {
    fn id(&self) -> &'static str {
        "diagonal"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        board.house(HouseKind::Diagonal, clue.cell_set());
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        vec![Shape::Line { cells: clue.cells().to_vec(), stroke: Stroke::Hairline, hue: Hue::Blue }]
    }

    fn everywhere(&self, size: Size) -> Option<Vec<Clue>> {
        Some(vec![Self::falling(size), Self::rising(size)])
    }

    fn is_unordered(&self) -> bool {
        true
    }
}
