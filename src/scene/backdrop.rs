//! The board before anything is written on it.

use super::Shape;
use crate::board::{Cell, CellSet, Digit};

/// What the rules print: the cells, the walls between regions, and the clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backdrop {
    /// Cells along a side, from 4 to 16. There are as many digits.
    pub(crate) side: usize,
    /// Boxes or jigsaw pieces. A heavy line runs round each, and round the board.
    pub(crate) regions: Vec<CellSet>,
    /// A later shape covers an earlier one.
    pub(crate) shapes: Vec<Shape>,
}

impl Backdrop {
    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side * side).map(move |n| Cell::at(n / side, n % side))
    }

    pub(crate) fn digits(&self) -> impl Iterator<Item = Digit> + use<> {
        (0..self.side).map(Digit::from_index)
    }

    /// The cell so many rows down and columns across, if that is on the board.
    pub(crate) fn cell(&self, y: isize, x: isize) -> Option<Cell> {
        let inside = |n| usize::try_from(n).ok().filter(|&n| n < self.side);
        Some(Cell::at(inside(y)?, inside(x)?))
    }

    /// Whether all its regions are rectangles.
    pub(crate) fn is_boxed(&self) -> bool {
        self.regions.iter().all(|region| {
            let count = |of: fn(Cell) -> usize| {
                region.iter().fold(0u16, |seen, cell| seen | 1 << of(cell)).count_ones()
            };
            (count(Cell::y) * count(Cell::x)) as usize == region.len()
        })
    }

    /// Whether a heavy line parts two neighbours. `None` is a place beyond the edge.
    pub(crate) fn is_wall(&self, one: Option<Cell>, other: Option<Cell>) -> bool {
        let region = |cell| self.regions.iter().position(|region| region.contains(cell));
        one.map(region) != other.map(region)
    }
}
