//! Pencil marks.

use super::{ByCell, Cell, CellSet, Digit, DigitSet, Grid, Size};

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

    /// The cells where two sets of notes differ.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        let differs = |cell: Cell| u16::from(self[cell] != other[cell]) << cell.x();
        let row = |y| (0..Cell::STRIDE).fold(0, |row, x| row | differs(Cell::at(y, x)));
        CellSet::from_rows(crate::array::from_fn(row))
    }

    /// Every digit in every cell.
    pub(crate) fn full(size: Size) -> Self {
        Self::from_fn(size, |_| size.digits())
    }

    /// What each cell can be: its digit in `grid`, or else any.
    pub(crate) fn open_in(grid: &Grid) -> Self {
        let digits = grid.size().digits();
        Self::from_fn(grid.size(), |cell| grid.get(cell).map_or(digits, DigitSet::of))
    }

    /// Notes `digit` in each of `cells`, a row at a time.
    #[inline]
    pub(crate) fn add(&mut self, digit: Digit, cells: CellSet) {
        let rows = cells.rows();
        for (y, row) in self.rows_mut().iter_mut().enumerate() {
            let members = rows[y];
            if members != 0 {
                for (x, digits) in row.iter_mut().enumerate() {
                    *digits |=
                        if members & 1 << x == 0 { DigitSet::EMPTY } else { DigitSet::of(digit) };
                }
            }
        }
    }
}
