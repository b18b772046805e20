//! Eight sets of digits side by side. Loops over them compile to vector instructions.

use crate::board::DigitSet;

pub(super) const LANES: usize = 8;

pub(super) type Lanes = [u16; LANES];

#[inline(always)]
pub(super) fn lanes(lane: impl FnMut(usize) -> u16) -> Lanes {
    crate::array::from_fn(lane)
}

#[inline(always)]
pub(super) fn all_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

/// All but the lowest of `digits`.
#[inline(always)]
pub(super) fn spare(digits: u16) -> u16 {
    digits & digits.wrapping_sub(1)
}

/// Each lane that is not empty, with its digits.
#[inline(always)]
pub(super) fn occupied(lanes: Lanes) -> impl Iterator<Item = (usize, DigitSet)> {
    let mut all = lanes.iter().rev().fold(0, |all, &lane| all << 16 | u128::from(lane));
    std::iter::from_fn(move || {
        let lane = (all != 0).then(|| all.trailing_zeros() as usize / 16)?;
        all &= !(0xffff << (16 * lane));
        Some((lane, DigitSet::from_bits(lanes[lane % LANES])))
    })
}
