//! What is certain under rules that may have many solutions.

use super::{Budget, Solver};
use crate::board::{Cell, DigitSet, Notes};
use crate::rules::Known;

/// Enough for anything that a hint could show.
const GUESSES: u64 = 1000;

impl Solver {
    /// Whether a short search shows that no solution within `open` has one of `digits` in `cell`.
    pub(crate) fn soon_refutes(&self, cell: Cell, digits: DigitSet, mut open: Notes) -> bool {
        open[cell] &= digits;
        let search = || self.tally_among(&open, 1, &mut Budget::of(GUESSES));
        self.rules().known() != Known::Nothing
            && (open[cell].is_empty() || search().is_ok_and(|it| it.solutions().is_empty()))
    }
}
