//! Questions about the cells of a position that several patterns ask.

use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::Position;

/// The candidates of `cells` that are among `digits`.
pub(super) fn open_in(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
) -> impl Iterator<Item = Candidate> {
    cells.iter().flat_map(move |cell| in_cell(cell, position.candidates(cell) & digits))
}

pub(super) fn in_cell(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate::new(cell, digit))
}

/// The digits that are open in at least one of `cells`.
pub(super) fn digits_open_in(position: &Position, cells: CellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | position.candidates(cell))
}
