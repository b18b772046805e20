//! Sets of candidates.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::{ByDigit, Candidate, CellSet, Digit, DigitSet, Size};
use crate::logic::Position;

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CandidateSet(ByDigit<CellSet>);

impl CandidateSet {
    pub(super) const EMPTY: Self = Self(ByDigit::filled(CellSet::EMPTY));

    /// The candidates that are open in `position`.
    pub(super) fn open(position: &Position) -> Self {
        Self(ByDigit::from_fn(|digit| position.places(digit)))
    }

    /// Every digit in each of `cells`.
    pub(super) fn in_cells(cells: CellSet) -> Self {
        Self(ByDigit::filled(cells))
    }

    /// Each of `digits` in each of `cells`.
    pub(super) fn of(digits: DigitSet, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.add(digit, cells));
        set
    }

    #[inline]
    pub(super) fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit]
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
        self.0[digit] |= cells;
    }

    /// The digits that it has in some cell.
    #[inline]
    pub(super) fn digits(&self) -> DigitSet {
        let all = Size::LARGEST.digits().iter();
        all.filter(|&digit| !self.cells(digit).is_empty()).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.digits().iter().map(|digit| self.cells(digit).len()).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.digits().is_empty()
    }

    /// Its members, digit by digit.
    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        self.digits().iter().flat_map(move |digit| {
            self.cells(digit).iter().map(move |cell| Candidate::new(cell, digit))
        })
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(ByDigit::from_fn(|digit| operation(self.0[digit], other.0[digit])))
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
