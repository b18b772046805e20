//! Rows, columns, boxes, and whatever else holds each digit once.

use std::fmt;

use super::{Cell, CellSet};

/// Cells that hold each digit exactly once. Houses are ordered by kind, then by number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House {
    kind: HouseKind,
    number: u8,
    cells: CellSet,
}

/// What players call a house. Houses of one kind do not overlap, but for diagonals and extras.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    /// A box (`box` is a reserved word).
    Block,
    /// An irregular piece that stands in for a box.
    Region,
    Diagonal,
    Window,
    /// The cells at the same place in every box.
    Group,
    Extra,
}

impl House {
    pub(crate) const fn new(kind: HouseKind, number: u8, cells: CellSet) -> Self {
        Self { kind, number, cells }
    }

    #[inline]
    pub(crate) const fn kind(self) -> HouseKind {
        self.kind
    }

    /// The number that players call it by, from 1 within its kind.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        self.number
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        self.cells
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    /// The cells of several houses.
    pub(crate) fn union(houses: &[Self]) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells)
    }

    /// Whether it is a row or a column.
    #[inline]
    pub(crate) fn is_line(self) -> bool {
        matches!(self.kind, HouseKind::Row | HouseKind::Column)
    }

    /// Whether it is a box, or a piece in place of one.
    #[inline]
    pub(crate) fn is_region(self) -> bool {
        matches!(self.kind, HouseKind::Block | HouseKind::Region)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind, self.number)
    }
}
