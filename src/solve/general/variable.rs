//! What a search decides: the digit of each cell, and the set of digits of each [`Choice`].
//!
//! [`Choice`]: super::choice::Choice

use std::ops::{Index, IndexMut};

use crate::board::{Cell, DigitSet};

/// A cell or a choice. The options of a choice are numbered like digits, so both kinds keep what
/// is still open to them in a [`DigitSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Variable(u16);

impl Variable {
    pub(super) const COUNT: usize = 2 * Cell::SLOTS;

    #[inline]
    pub(super) fn choice(n: usize) -> Self {
        debug_assert!(Cell::SLOTS + n < Self::COUNT);
        Self((Cell::SLOTS + n) as u16)
    }

    #[inline]
    pub(super) fn cell(self) -> Option<Cell> {
        (self.index() < Cell::SLOTS).then(|| Cell::from_slot(self.index()))
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        // The remainder changes nothing, and spares every table its bounds check.
        usize::from(self.0) % Self::COUNT
    }
}

impl From<Cell> for Variable {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell.slot() as u16)
    }
}

/// Some values of one variable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Literal {
    pub(super) variable: Variable,
    pub(super) values: DigitSet,
}

impl Literal {
    #[inline]
    pub(super) fn new(variable: impl Into<Variable>, values: DigitSet) -> Self {
        Self { variable: variable.into(), values }
    }

    #[inline]
    pub(super) fn is_possible(self, open: &Open) -> bool {
        open[self.variable].intersects(self.values)
    }

    #[inline]
    pub(super) fn is_certain(self, open: &Open) -> bool {
        open[self.variable].is_subset(self.values)
    }
}

/// The values that each variable may still take.
pub(super) type Open = ByVariable<DigitSet>;

/// Every value that a variable of any board can have.
pub(super) const ANY: DigitSet = DigitSet::from_bits(u16::MAX);

#[derive(Clone)]
pub(super) struct ByVariable<T>([T; Variable::COUNT]);

impl<T: Copy> ByVariable<T> {
    #[inline]
    pub(super) const fn filled(value: T) -> Self {
        Self([value; Variable::COUNT])
    }
}

impl<T, V: Into<Variable>> Index<V> for ByVariable<T> {
    type Output = T;

    #[inline]
    fn index(&self, variable: V) -> &T {
        &self.0[variable.into().index()]
    }
}

impl<T, V: Into<Variable>> IndexMut<V> for ByVariable<T> {
    #[inline]
    fn index_mut(&mut self, variable: V) -> &mut T {
        &mut self.0[variable.into().index()]
    }
}

/// Whether there is one value, or none.
#[inline]
pub(super) fn is_single(values: DigitSet) -> bool {
    values.bits() & values.bits().wrapping_sub(1) == 0
}

/// Takes the lowest bit out of `word`, and gives its place.
#[inline]
pub(super) fn pop_bit(word: &mut u64) -> Option<usize> {
    let place = (*word != 0).then(|| word.trailing_zeros() as usize)?;
    *word &= *word - 1;
    Some(place)
}
