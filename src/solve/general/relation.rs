//! A relation between the values of two variables, looked up a set at a time.

use crate::board::{Digit, DigitSet};

/// For each four values and each set of them, the values that go with any of the set.
pub(super) struct Relation([[DigitSet; 16]; 4]);

impl Relation {
    pub(super) fn new(partners: impl Fn(Digit) -> DigitSet) -> Self {
        let mut table = [[DigitSet::EMPTY; 16]; 4];
        for (part, sets) in table.iter_mut().enumerate() {
            for set in 1..16usize {
                let lowest = Digit::from_index(4 * part + set.trailing_zeros() as usize);
                sets[set] = sets[set & (set - 1)] | partners(lowest);
            }
        }
        Self(table)
    }

    /// The values that go with at least one of `values`.
    #[inline]
    pub(super) fn of(&self, values: DigitSet) -> DigitSet {
        let part = |n: usize| self.0[n][usize::from(values.bits() >> (4 * n) & 15)];
        part(0) | part(1) | part(2) | part(3)
    }
}
