//! Digits as numbers: what the rules about order and size share.

use crate::board::{Cell, Digit, DigitSet, Notes};
use crate::rules::Impossible;

pub(super) fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// The lowest of `digits`, or one above every digit if there is none.
#[inline]
pub(super) fn least(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

/// The highest of `digits`, or 0 if there is none.
#[inline]
pub(super) fn most(digits: DigitSet) -> i32 {
    (u16::BITS - digits.bits().leading_zeros()) as i32
}

#[inline]
pub(super) fn up_to(high: i32) -> DigitSet {
    DigitSet::from_bits(((1u32 << high.clamp(0, Digit::COUNT as i32)) - 1) as u16)
}

/// The digits from `low` to `high`, with both.
#[inline]
pub(super) fn span(low: i32, high: i32) -> DigitSet {
    up_to(high) - up_to(low - 1)
}

/// Every digit that one of `cells` has open.
#[inline]
pub(super) fn pool(open: &Notes, cells: &[Cell]) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | open[cell])
}

/// Whether `cells`, as many as `digits`, could take one each, so far as one look at each cell
/// and at each digit can tell.
#[inline]
pub(super) fn could_share(open: &Notes, cells: &[Cell], digits: DigitSet) -> bool {
    cells.iter().all(|&cell| open[cell].intersects(digits)) && digits.is_subset(pool(open, cells))
}

/// Leaves only `digits` open in `cell`, unless that would leave none.
#[inline]
pub(super) fn keep(open: &mut Notes, cell: Cell, digits: DigitSet) -> Result<(), Impossible> {
    let left = open[cell] & digits;
    left.first().ok_or(Impossible)?;
    open[cell] = left;
    Ok(())
}
