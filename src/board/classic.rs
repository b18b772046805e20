//! A 9x9 grid packed for the vector solver.

use std::fmt;

use super::{Candidate, Cell, Digit, Grid, Size};

/// The 81 values of a 9x9 grid, row by row. Long lists of classic puzzles go from text to the
/// solver and back in this form; everything else takes a [`Grid`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ClassicGrid([u8; 81]);

impl ClassicGrid {
    pub(crate) const EMPTY: Self = Self([0; 81]);

    /// The same digits, if `grid` is 9x9.
    pub(crate) fn of(grid: &Grid) -> Option<Self> {
        let value = |n| grid.get(Size::NINE.nth_cell(n)).map_or(0, Digit::get);
        (grid.size() == Size::NINE).then(|| Self(crate::array::from_fn(value)))
    }

    #[inline]
    pub(crate) const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::of(self.0[Size::NINE.ordinal(cell)])
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[Size::NINE.ordinal(cell)] = digit.map_or(0, Digit::get);
    }

    /// The grid of these values, row by row, each from 0 (a blank) to 9.
    #[inline]
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// Its values row by row, 0 for a blank.
    #[inline]
    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// Reads 81 ASCII digits and dots. It has no branches, so that it vectorises.
    #[inline]
    pub(crate) fn from_line(line: &[u8; 81]) -> Option<Self> {
        let mut values = *line;
        for value in &mut values {
            *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
        }
        // Sixteen running maxima are compared at once, which is quicker than folding them to one.
        let mut highest = [values[80]; 16];
        for strip in values.as_chunks::<16>().0 {
            highest = crate::array::from_fn(|n| strip[n].max(highest[n]));
        }
        let excess: [u8; 16] = crate::array::from_fn(|n| highest[n].saturating_sub(9));
        (excess == [0; 16]).then_some(Self(values))
    }

    /// Its 81 ASCII digits and dots.
    #[inline]
    pub(crate) fn to_line(self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        line
    }

    /// Each digit on the grid with its cell, row by row.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        let placed = |(n, &value)| Some(Candidate::new(Size::NINE.nth_cell(n), Digit::of(value)?));
        self.0.iter().enumerate().filter_map(placed)
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }
}

impl From<ClassicGrid> for Grid {
    fn from(packed: ClassicGrid) -> Self {
        let mut grid = Self::empty(Size::NINE);
        for (y, row) in packed.0.as_chunks::<9>().0.iter().enumerate() {
            for (x, &value) in row.iter().enumerate() {
                // The remainder changes nothing, and lets a row be copied without checks.
                grid.set(Cell::at(y, x), Digit::of(value % 16));
            }
        }
        grid
    }
}

impl fmt::Display for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
