//! A table with a value for each candidate.

use std::ops::{Index, IndexMut};

use crate::board::{Candidate, Size};

/// It is no larger than its board needs, because searches make a great many.
#[derive(Debug)]
pub(super) struct ByCandidate<T> {
    size: Size,
    values: Box<[T]>,
}

impl<T: Clone> ByCandidate<T> {
    pub(super) fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area() * size.get()].into() }
    }
}

impl<T> ByCandidate<T> {
    #[inline]
    fn place(&self, Candidate { cell, digit }: Candidate) -> usize {
        digit.index() * self.size.area() + self.size.ordinal(cell)
    }
}

impl<T> Index<Candidate> for ByCandidate<T> {
    type Output = T;

    #[inline]
    fn index(&self, candidate: Candidate) -> &T {
        &self.values[self.place(candidate)]
    }
}

impl<T> IndexMut<Candidate> for ByCandidate<T> {
    #[inline]
    fn index_mut(&mut self, candidate: Candidate) -> &mut T {
        &mut self.values[self.place(candidate)]
    }
}
