//! The cells, digits and grids of classic sudoku.

use std::fmt;
use std::str::FromStr;

use crate::board::{self, ClassicGrid, Size};

/// One of the 81 cells, written `r1c1` to `r9c9` and ordered row by row.
///
/// ```
/// use ninefold::Cell;
///
/// let cell = Cell::new(4, 5).unwrap();
/// assert_eq!(cell.to_string(), "r4c5");
/// assert_eq!(cell.row_and_column(), (4, 5));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(board::Cell);

impl Cell {
    /// The cell in this row and column, each from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self(board::Cell::at(row as usize - 1, column as usize - 1))),
            _ => None,
        }
    }

    /// Its row and column, each from 1 to 9.
    pub const fn row_and_column(self) -> (u8, u8) {
        self.0.row_and_column()
    }

    /// Every cell, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Size::NINE.area()).map(|n| Self(Size::NINE.nth_cell(n)))
    }
}

/// One of the digits 1 to 9.
///
/// ```
/// use ninefold::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(board::Digit);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match board::Digit::of(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// Its value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The nine digits in ascending order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Size::NINE.get()).map(|index| Self(board::Digit::from_index(index)))
    }
}

/// A digit in a cell: one that might go there, goes there or is ruled out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// For a candidate of a 9x9 board.
    pub(super) fn of(own: &board::Candidate) -> Self {
        Self { cell: Cell(own.cell), digit: Digit(own.digit) }
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board::Candidate::new(self.cell.0, self.digit.0).fmt(f)
    }
}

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
pub struct Grid(pub(super) ClassicGrid);

/// A string is not 81 digits and dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is 81 characters, each a digit or a dot")]
#[non_exhaustive]
pub struct ParseGridError;

impl Grid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self(ClassicGrid::EMPTY);

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        match self.0.get(cell.0) {
            Some(digit) => Some(Digit(digit)),
            None => None,
        }
    }

    /// Writes a digit in `cell`, or blanks it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0.set(cell.0, digit.map(|digit| digit.0));
    }

    /// For a grid that is known to be 9x9.
    pub(super) fn of(grid: &board::Grid) -> Self {
        Self(ClassicGrid::of(grid).expect("the classic face makes only 9x9 grids"))
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        line.as_bytes().as_array().and_then(ClassicGrid::from_line).map(Self).ok_or(ParseGridError)
    }
}

/// Each displays and debugs as what it wraps.
macro_rules! shown_as_inner {
    ($($wrapper:ty),*) => {$(
        impl fmt::Display for $wrapper {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl fmt::Debug for $wrapper {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }
    )*};
}

shown_as_inner!(Cell, Digit, Grid);
