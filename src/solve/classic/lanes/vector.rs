//! The few operations that the kernels need from a processor.

use super::board::{LaneSet, Words};

/// Sixteen 16-bit lanes in a register. Each operation works lane by lane.
///
/// Whatever is generic over this must be `#[inline(always)]` and free of closures, so that it is
/// compiled with the instruction set of the kernel that calls it.
pub(super) trait Vector: Copy {
    fn splat(word: u16) -> Self;
    fn load(words: &Words) -> Self;
    fn words(self) -> Words;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    /// The sum, wrapping.
    fn plus(self, other: Self) -> Self;
    /// The product, wrapping.
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// All ones where the two are equal, and zero elsewhere.
    fn equals(self, other: Self) -> Self;
    /// Zero where `condition`, which must be under 2^15, is zero, and `self` elsewhere.
    fn only_if(self, condition: Self) -> Self;
    /// A [`POINT`](super::choose::POINT) for each member of a set that lacks the digit 1.
    fn points(self) -> Self;
    /// The lanes that hold all ones. The others must hold zero.
    fn lanes(self) -> LaneSet;

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    /// The set without its lowest member.
    #[inline(always)]
    fn rest(self) -> Self {
        self.and(self.plus(Self::splat(u16::MAX)))
    }
}
