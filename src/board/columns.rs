//! Counting candidates to two in every column at once.

use std::ops::Range;

use super::{Cell, DigitSet, Notes};

/// For each column, over some of its rows: the digits that are open there, and those that are
/// open more than once. A row of notes is one vector, so all columns cost as little as one.
pub(crate) struct Columns {
    once: [DigitSet; Cell::STRIDE],
    twice: [DigitSet; Cell::STRIDE],
}

impl Columns {
    #[inline(always)]
    pub(crate) fn of(notes: &Notes, rows: Range<usize>) -> Self {
        let [mut once, mut twice] = [[DigitSet::EMPTY; Cell::STRIDE]; 2];
        for row in &notes.rows()[rows] {
            for x in 0..Cell::STRIDE {
                twice[x] |= once[x] & row[x];
                once[x] |= row[x];
            }
        }
        Self { once, twice }
    }

    /// The digits that have exactly one place in these columns together.
    #[inline(always)]
    pub(crate) fn lone(&self, columns: Range<usize>) -> DigitSet {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for x in columns {
            twice |= self.twice[x] | (once & self.once[x]);
            once |= self.once[x];
        }
        once - twice
    }
}
