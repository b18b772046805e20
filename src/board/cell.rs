//! The 81 cells and who sees whom.

use std::fmt;

use super::{CellSet, House};

/// One of the 81 cells, written `r1c1` to `r9c9` and ordered row by row.
///
/// ```
/// use ninefold::Cell;
///
/// let cell = Cell::new(4, 5).unwrap();
/// assert_eq!(cell.to_string(), "r4c5");
/// assert_eq!(cell.row_and_column(), (4, 5));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        let seen = row.cells().union(column.cells()).union(block.cells());
        table[index] = seen.without(cell);
        index += 1;
    }
    table
};

impl Cell {
    /// The top left cell.
    pub(crate) const FIRST: Self = Self(0);

    /// The cell in this row and column, each from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// Its row and column, each from 1 to 9.
    pub const fn row_and_column(self) -> (u8, u8) {
        (self.0 / 9 + 1, self.0 % 9 + 1)
    }

    /// Every cell, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The cell `y` rows down and `x` columns across from the top left.
    #[inline]
    pub(crate) const fn at(y: usize, x: usize) -> Self {
        debug_assert!(y < 9 && x < 9);
        Self((y * 9 + x) as u8)
    }

    /// The cell at `index` in a table of 81.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Its place in a table of 81.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// How many rows lie above it.
    #[inline]
    pub(crate) const fn y(self) -> usize {
        self.index() / 9
    }

    /// How many columns lie to its left.
    #[inline]
    pub(crate) const fn x(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub(crate) const fn row(self) -> House {
        House::row(self.y())
    }

    #[inline]
    pub(crate) const fn column(self) -> House {
        House::column(self.x())
    }

    /// Its box (`box` is a reserved word).
    #[inline]
    pub(crate) const fn block(self) -> House {
        House::block(self.y() / 3 * 3 + self.x() / 3)
    }

    /// Its row, column and box.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [self.row(), self.column(), self.block()]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// The cell so many rows down and columns across, wrapping at the edges.
    pub(crate) fn offset(self, down: isize, across: isize) -> Self {
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(9) as usize;
        Self::at(wrap(self.y(), down), wrap(self.x(), across))
    }

    /// Reads a name such as `r4c5`, in either case.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => {
                Self::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
            }
            _ => None,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_that_see_it_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.sees(cell)));
            assert!(cell.houses().iter().all(|house| house.contains(cell)));
        }
    }

    #[test]
    fn names_read_back() {
        for cell in Cell::all() {
            assert_eq!(Cell::parse(&cell.to_string()), Some(cell));
        }
        assert_eq!(Cell::parse("r0c1"), None);
        assert_eq!(Cell::parse("r1c10"), None);
    }

    #[test]
    fn offsets_wrap_at_the_edges() {
        assert_eq!(Cell::FIRST.offset(-1, -1), Cell::at(8, 8));
        assert_eq!(Cell::at(4, 8).offset(0, 1), Cell::at(4, 0));
    }
}
