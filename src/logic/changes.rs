//! Where a position has changed since a technique last found nothing in it.
//!
//! A pattern of one digit can only be new if that digit has lost a place, and a pattern within one
//! house only if one of its cells has lost a candidate. A rating asks the same techniques again
//! and again after small steps, so this spares it most of its looking.

use super::Position;
use crate::board::{CellSet, DigitSet, House, Size};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Changes {
    digits: DigitSet,
    /// The cells that have lost a candidate.
    pub(super) cells: CellSet,
}

impl Changes {
    /// For a technique that has not looked yet.
    pub(crate) const ALL: Self =
        Self { digits: Size::LARGEST.digits(), cells: Size::LARGEST.cells() };

    pub(super) fn between(before: &Position, after: &Position) -> Self {
        let mut changes = Self::default();
        for digit in after.digits() {
            let lost = before.places(digit) - after.places(digit);
            changes.cells |= lost;
            if !lost.is_empty() {
                changes.digits.insert(digit);
            }
        }
        changes
    }

    #[inline]
    pub(super) fn add(&mut self, more: Self) {
        (self.digits, self.cells) = (self.digits | more.digits, self.cells | more.cells);
    }

    /// The digits of `position` that have lost a place.
    #[inline]
    pub(super) fn digits(&self, position: &Position) -> DigitSet {
        self.digits & position.rules().digits()
    }

    #[inline]
    pub(super) fn touch(&self, house: &House) -> bool {
        self.cells.intersects(house.cells())
    }
}
