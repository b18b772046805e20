//! The digits on a board.

use std::fmt;
use std::str::FromStr;

use super::{ByCell, Candidate, Cell, CellSet, Digit, Size};

/// A board's cells, each blank or holding a digit. Nothing is promised about the rules.
///
/// It parses from and prints as a character for each cell, row by row: `.` for a blank (`0` is
/// read as one too), then `1` to `9` and `A` to `G`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Grid {
    size: Size,
    digits: ByCell<Option<Digit>>,
}

/// A string is not a character for each cell of some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid has a digit or a dot for each cell")]
pub(crate) struct NotAGrid;

impl Grid {
    pub(crate) const fn empty(size: Size) -> Self {
        Self { size, digits: ByCell::filled(None) }
    }

    pub(crate) fn from_fn(size: Size, mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(size);
        size.cells().iter().for_each(|cell| grid.set(cell, digit(cell)));
        grid
    }

    #[inline]
    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell]
    }

    /// Writes a digit in `cell`, or blanks it.
    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        debug_assert!(self.size.cells().contains(cell));
        debug_assert!(digit.is_none_or(|digit| self.size.digits().contains(digit)));
        self.digits[cell] = digit;
    }

    /// Each digit on the grid with its cell, row by row.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.filled().iter().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.cells_where(|cell| self.get(cell).is_some())
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.size.cells() - self.filled()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty_cells().is_empty()
    }

    /// The cells that hold `digit`.
    pub(crate) fn cells_of(&self, digit: Digit) -> CellSet {
        self.cells_where(|cell| self.get(cell) == Some(digit))
    }

    /// The same grid with every cell outside `kept` blank.
    pub(crate) fn only(&self, kept: CellSet) -> Self {
        self.without(self.size.cells() - kept)
    }

    /// The same grid with `cells` blank.
    pub(crate) fn without(&self, cells: CellSet) -> Self {
        let mut grid = *self;
        cells.iter().for_each(|cell| grid.digits[cell] = None);
        grid
    }

    /// The cells where two grids differ.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        self.cells_where(|cell| self.get(cell) != other.get(cell))
    }

    /// `test` must fail for the blanks beyond the edge, which lets whole rows be taken at once.
    #[inline]
    fn cells_where(&self, test: impl Fn(Cell) -> bool) -> CellSet {
        let mut rows = [0; Cell::STRIDE];
        for (y, row) in rows.iter_mut().enumerate().take(self.size.get()) {
            for x in 0..Cell::STRIDE {
                *row |= u16::from(test(Cell::at(y, x))) << x;
            }
        }
        CellSet::from_rows(rows)
    }
}

impl FromStr for Grid {
    type Err = NotAGrid;

    fn from_str(line: &str) -> Result<Self, NotAGrid> {
        let size = Size::of_area(line.len()).ok_or(NotAGrid)?;
        let mut grid = Self::empty(size);
        for (cell, symbol) in size.cells().iter().zip(line.chars()) {
            if !matches!(symbol, '.' | '0') {
                let digit = Digit::from_symbol(symbol).filter(|&it| size.digits().contains(it));
                grid.set(cell, Some(digit.ok_or(NotAGrid)?));
            }
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, mut line) = (self.size.get(), [b'.'; Cell::SLOTS]);
        for Candidate { cell, digit } in self.placed() {
            line[cell.y() * side + cell.x()] = digit.to_char() as u8;
        }
        f.pad(str::from_utf8(&line[..side * side]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_size_and_reads_back() {
        for size in Size::all() {
            let grid = Grid::from_fn(size, |cell| size.digit((cell.x() + cell.y()) as u8));
            assert_eq!(grid.to_string().parse(), Ok(grid));
        }
        assert_eq!(format!("{:.<16}", "5").parse::<Grid>(), Err(NotAGrid));
        assert_eq!(".".repeat(80).parse::<Grid>(), Err(NotAGrid));
    }
}
