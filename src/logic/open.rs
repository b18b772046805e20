//! The open candidates of some cells, which most techniques ask about.

use super::Position;
use crate::board::{Candidate, Cell, CellSet, DigitSet};

/// Each of `digits` in `cell`.
#[inline]
pub(super) fn in_cell(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> + Clone {
    digits.iter().map(move |digit| Candidate::new(cell, digit))
}

impl Position {
    /// The candidates of `cells` that are among `digits`, cell by cell.
    #[inline]
    pub(super) fn open_in(
        &self,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + Clone {
        cells.iter().flat_map(move |cell| in_cell(cell, self.candidates(cell) & digits))
    }

    /// The candidates of `cells` that are not among `digits`.
    pub(super) fn open_besides(
        &self,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + Clone {
        self.open_in(cells, self.rules().digits() - digits)
    }

    /// The digits that are open in at least one of `cells`.
    #[inline]
    pub(super) fn digits_open_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.digits().map(|digit| self.places(digit).len()).sum()
    }

    /// The candidates that are false if `cells` hold each of `digits`: they see all its places there.
    pub(super) fn shut_out_by(
        &self,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |digit| {
            let seeing = self.places(digit) & self.common_peers(self.places(digit) & cells);
            seeing.iter().map(move |cell| Candidate::new(cell, digit))
        })
    }
}
