//! A digit in a cell.

use std::fmt;

use super::{Cell, Digit};

/// A digit in a cell: one that might go there, goes there or is ruled out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    #[inline]
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}
