//! Pencil marks.

use std::ops::{Index, IndexMut};

use super::{Cell, DigitSet, Grid};

/// A set of digits for every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Notes([DigitSet; 81]);

impl Notes {
    pub(crate) const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    pub(crate) fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Cell::from_index(index))))
    }

    /// For each empty cell of `grid`, the digits that none of its peers holds.
    pub(crate) fn allowed_by(grid: &Grid) -> Self {
        let mut taken = [DigitSet::EMPTY; 27];
        for placed in grid.placed() {
            for house in placed.cell.houses() {
                taken[house.index()].insert(placed.digit);
            }
        }
        Self::from_fn(|cell| {
            let [row, column, block] = cell.houses().map(|house| taken[house.index()]);
            match grid.get(cell) {
                Some(_) => DigitSet::EMPTY,
                None => !(row | column | block),
            }
        })
    }
}

impl Index<Cell> for Notes {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Notes {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
