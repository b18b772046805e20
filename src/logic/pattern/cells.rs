//! Questions about the cells of a position that several patterns ask.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::Position;

/// The cells that have exactly `count` candidates, where that is 1, 2 or 3.
#[inline]
pub(in crate::logic) fn with_candidates(position: &Position, count: usize) -> CellSet {
    let mut at_least = [CellSet::EMPTY; 4];
    for places in Digit::all().map(|digit| position.places(digit)) {
        for n in (1..=count).rev() {
            at_least[n] |= at_least[n - 1] & places;
        }
        at_least[0] |= places;
    }
    at_least[count - 1] - at_least[count]
}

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
