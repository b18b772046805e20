//! Nine by nine cells, each blank or holding a digit.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit};

/// Nine by nine cells, each blank or holding a digit. Nothing is promised about the rules.
///
/// It parses from and prints as 81 characters, row by row, with `.` for a blank
/// (`0` is read as one too).
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(Cell::new(1, 2).unwrap(), Digit::new(7));
/// assert!(grid.to_string().starts_with(".7..."));
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

/// A string is not 81 digits and dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is 81 characters, each a digit or a dot")]
#[non_exhaustive]
pub struct ParseGridError;

impl Grid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self([0; 81]);

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit in `cell`, or blanks it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    pub(crate) fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Cell::from_index(index)).map_or(0, Digit::get)))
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
        let mut values = [0; 81];
        for (value, &byte) in values.iter_mut().zip(line) {
            *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        }
        // Sixteen running maxima are compared at once, which is quicker than folding them to one.
        let mut highest = [values[80]; 16];
        for strip in values.as_chunks::<16>().0 {
            for (high, &value) in highest.iter_mut().zip(strip) {
                *high = value.max(*high);
            }
        }
        (highest.map(|high| high.saturating_sub(9)) == [0; 16]).then_some(Self(values))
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
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.placed().map(|placed| placed.cell).collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// The cells that hold `digit`.
    pub(crate) fn cells_of(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// The same grid with every cell outside `kept` blank.
    pub(crate) fn only(&self, kept: CellSet) -> Self {
        Self::from_fn(|cell| self.get(cell).filter(|_| kept.contains(cell)))
    }

    /// The cells where two grids differ.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        line.as_bytes().as_array().and_then(Self::from_line).ok_or(ParseGridError)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
