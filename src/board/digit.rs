//! What a cell holds.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{Index, IndexMut};

/// One of the digits 1 to 16. It displays as its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digit(NonZeroU8);

impl Digit {
    /// How many the largest board has.
    pub(crate) const COUNT: usize = 16;

    /// The digit with this value. For one that a certain board has, see [`super::Size::digit`].
    #[inline]
    pub(crate) const fn of(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= Self::COUNT => Some(Self(value)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit with `index` digits below it.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// How many digits are below it.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, and spares every table its bounds check.
        (self.get() as usize - 1) % Self::COUNT
    }

    /// Reads `1` to `9`.
    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::of(symbol.to_digit(10)? as u8)
    }

    /// Reads `1` to `9` and `A` to `G`, in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::of(symbol.to_digit(17)? as u8)
    }

    /// Its one character: `1` to `9`, then `A` to `G`.
    pub(crate) const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A value for every digit of any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ByDigit<T>([T; Digit::COUNT]);

impl<T: Copy> ByDigit<T> {
    #[inline]
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; Digit::COUNT])
    }
}

impl<T: Copy> ByDigit<T> {
    #[inline]
    pub(crate) fn from_fn(mut value: impl FnMut(Digit) -> T) -> Self {
        Self(crate::array::from_fn(|index| value(Digit::from_index(index))))
    }
}

impl<T> Index<Digit> for ByDigit<T> {
    type Output = T;

    #[inline]
    fn index(&self, digit: Digit) -> &T {
        &self.0[digit.index()]
    }
}

impl<T> IndexMut<Digit> for ByDigit<T> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut T {
        &mut self.0[digit.index()]
    }
}
