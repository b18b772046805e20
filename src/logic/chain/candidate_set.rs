//! Sets of candidates.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::Position;

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub(super) const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// The candidates that are open in `position`.
    pub(super) fn open(position: &Position) -> Self {
        Self(std::array::from_fn(|index| position.places(Digit::from_index(index))))
    }

    /// Each of `digits` in each of `cells`.
    pub(super) fn of(digits: DigitSet, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.add(digit, cells));
        set
    }

    #[inline]
    pub(super) fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline]
    pub(super) fn contains(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit).contains(candidate.cell)
    }

    #[inline]
    pub(super) fn insert(&mut self, candidate: Candidate) {
        self.add(candidate.digit, CellSet::of(candidate.cell));
    }

    #[inline]
    pub(super) fn add(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells;
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// Its members, digit by digit.
    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| {
            self.cells(digit).iter().map(move |cell| Candidate::new(cell, digit))
        })
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| operation(self.0[index], other.0[index])))
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, CellSet::bitor)
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, CellSet::bitand)
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, CellSet::sub)
    }
}
