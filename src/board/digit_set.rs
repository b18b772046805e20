//! Sets of digits.

use super::Digit;
use super::set_ops::set_ops;

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DigitSet(u16);

impl std::hash::Hash for DigitSet {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u16(self.0);
    }

    /// A hint hashes thousands of boards of notes, and a hasher is slow to take a set at a time.
    fn hash_slice<H: std::hash::Hasher>(sets: &[Self], state: &mut H) {
        let stir = |all: u64, set: &Self| all.wrapping_mul(0x100_0000_01b3) ^ u64::from(set.0);
        state.write_u64(sets.iter().fold(0, stir));
    }
}

macro_rules! combine {
    ($one:expr, $other:expr, |$a:ident, $b:ident| $result:expr) => {{
        let ($a, $b) = ($one.0, $other.0);
        DigitSet($result)
    }};
}

set_ops!(DigitSet, Digit, Digits, combine);

/// How many bits each byte has set. The baseline x86-64 has no instruction for it.
static ONES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// The set of one member.
    #[inline]
    pub(crate) const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The set that has the digit of index `n` if bit `n` is set.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        let [low, high] = self.0.to_le_bytes();
        (ONES[low as usize] + ONES[high as usize]) as usize
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn contains(self, digit: Digit) -> bool {
        self.intersects(Self::of(digit))
    }

    /// Its highest member.
    #[inline]
    pub(crate) fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// Its member, if it has exactly one.
    #[inline]
    pub(crate) fn sole(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// What its members add up to.
    pub(crate) fn total(self) -> u16 {
        self.iter().map(|digit| u16::from(digit.get())).sum()
    }

    /// Its members in ascending order.
    #[inline]
    pub(crate) const fn iter(self) -> Digits {
        Digits(self)
    }
}

#[derive(Clone)]
pub(crate) struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let bits = std::num::NonZeroU16::new(self.0.0)?;
        self.0.0 &= bits.get() - 1;
        Some(Digit::from_index(bits.trailing_zeros() as usize))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}
