//! A place on the board.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A cell, written `r1c1` to `r16c16` and ordered row by row.
///
/// Cells are numbered as on the largest board, so a cell means the same on every board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub(crate) const FIRST: Self = Self(0);
    /// How many slots lie between a cell and the one below it.
    pub(crate) const STRIDE: usize = 16;
    pub(crate) const SLOTS: usize = Self::STRIDE * Self::STRIDE;

    /// The cell `y` rows down and `x` columns across from the top left.
    #[inline]
    pub(crate) const fn at(y: usize, x: usize) -> Self {
        debug_assert!(y < Self::STRIDE && x < Self::STRIDE);
        Self((y * Self::STRIDE + x) as u8)
    }

    #[inline]
    pub(crate) const fn from_slot(slot: usize) -> Self {
        debug_assert!(slot < Self::SLOTS);
        Self(slot as u8)
    }

    /// Its place in a table for the largest board. For its place on its own board, see
    /// [`super::Size::ordinal`].
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    /// How many rows lie above it.
    #[inline]
    pub(crate) const fn y(self) -> usize {
        self.slot() / Self::STRIDE
    }

    /// How many columns lie to its left.
    #[inline]
    pub(crate) const fn x(self) -> usize {
        self.slot() % Self::STRIDE
    }

    /// Its row and column, each counted from 1.
    pub(crate) const fn row_and_column(self) -> (u8, u8) {
        (self.y() as u8 + 1, self.x() as u8 + 1)
    }

    /// Reads a name such as `r4c5`, in either case. The board in play may not have that cell.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let line = |number: &str| {
            let number: usize = number.parse().ok().filter(|_| !number.starts_with(['+', '0']))?;
            (1..=Self::STRIDE).contains(&number).then(|| number - 1)
        };
        Some(Self::at(line(row)?, line(column)?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.row_and_column();
        write!(f, "r{row}c{column}")
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A value for every cell of any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ByCell<T>([T; Cell::SLOTS]);

impl<T: Copy> ByCell<T> {
    #[inline]
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; Cell::SLOTS])
    }
}

impl<T> ByCell<T> {
    #[inline]
    pub(super) fn rows(&self) -> &[[T; Cell::STRIDE]] {
        self.0.as_chunks().0
    }

    #[inline]
    pub(super) fn rows_mut(&mut self) -> &mut [[T; Cell::STRIDE]] {
        self.0.as_chunks_mut().0
    }
}

impl<T: Default> Default for ByCell<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.slot()]
    }
}

impl<T> IndexMut<Cell> for ByCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.slot()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn names_read_back() {
        for cell in Size::LARGEST.cells() {
            assert_eq!(Cell::parse(&cell.to_string()), Some(cell));
        }
        for name in ["r0c1", "r1c17", "r+1c1", "r1c", "1c1"] {
            assert_eq!(Cell::parse(name), None, "{name}");
        }
    }
}
