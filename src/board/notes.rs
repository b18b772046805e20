//! Pencil marks.

use super::{ByCell, Cell, DigitSet, Size};

/// A set of digits for every cell. Cells that the board lacks have none.
pub(crate) type Notes = ByCell<DigitSet>;

impl Notes {
    pub(crate) const EMPTY: Self = Self::filled(DigitSet::EMPTY);

    #[inline]
    pub(crate) fn from_fn(size: Size, mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut notes = Self::EMPTY;
        for cell in size.cells() {
            notes[cell] = digits(cell);
        }
        notes
    }

    /// Every digit in every cell.
    pub(crate) fn full(size: Size) -> Self {
        Self::from_fn(size, |_| size.digits())
    }
}
