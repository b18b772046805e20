//! The patterns that givens can make.

use crate::board::{Cell, Size};

/// Which cells are given or blank together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    None,
    /// The same after a half turn.
    Rotational,
    /// The same with left and right exchanged.
    Mirror,
    /// The same with rows and columns exchanged.
    Diagonal,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    /// Its name on the command line.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cell that goes with `cell`, which may be itself.
    pub(crate) const fn partner(self, cell: Cell, size: Size) -> Cell {
        let (y, x, last) = (cell.y(), cell.x(), size.get() - 1);
        match self {
            Self::None => cell,
            Self::Rotational => Cell::at(last - y, last - x),
            Self::Mirror => Cell::at(y, last - x),
            Self::Diagonal => Cell::at(x, y),
        }
    }

    /// One cell of every pair of partners.
    pub(super) fn leaders(self, size: Size) -> impl Iterator<Item = Cell> {
        size.cells().iter().filter(move |&cell| cell <= self.partner(cell, size))
    }
}
