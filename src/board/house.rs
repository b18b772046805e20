//! Rows, columns and boxes.

use std::fmt;

use super::{Cell, CellSet};

/// A row, column or box: nine cells that hold each digit once.
///
/// Houses are ordered rows first, then columns, then boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Block,
}

static CELLS: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 27 * 9 {
        table[n / 9] = table[n / 9].with(House::from_index(n / 9).cell(n % 9));
        n += 1;
    }
    table
};

impl House {
    /// The row with `y` rows above it.
    #[inline]
    pub(crate) const fn row(y: usize) -> Self {
        Self::from_index(y)
    }

    /// The column with `x` columns to its left.
    #[inline]
    pub(crate) const fn column(x: usize) -> Self {
        Self::from_index(9 + x)
    }

    /// The box with `n` boxes before it in reading order.
    #[inline]
    pub(crate) const fn block(n: usize) -> Self {
        Self::from_index(18 + n)
    }

    /// The house at `index` in a table of 27.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// Its place in a table of 27.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// The rows, then the columns.
    pub(crate) fn lines() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..18).map(Self)
    }

    #[inline]
    pub(crate) const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Block,
        }
    }

    /// The number that players call it by, from 1 to 9.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Its cell with `n` cells before it in reading order.
    #[inline]
    pub(crate) const fn cell(self, n: usize) -> Cell {
        let own = self.index() % 9;
        match self.kind() {
            HouseKind::Row => Cell::at(own, n),
            HouseKind::Column => Cell::at(n, own),
            HouseKind::Block => Cell::at(own / 3 * 3 + n / 3, own % 3 * 3 + n % 3),
        }
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }
}

impl HouseKind {
    /// The nine houses of this kind.
    pub(crate) fn houses(self) -> impl DoubleEndedIterator<Item = House> + Clone {
        let first = self as u8 * 9;
        (first..first + 9).map(House)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind(), self.number())
    }
}
