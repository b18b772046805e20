//! How large a board is.

use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet};

/// The number of rows, of columns and of digits: from 4 to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Size(u8);

static CELLS: [CellSet; Size::LARGEST.get() + 1] = {
    let mut table = [CellSet::EMPTY; Size::LARGEST.get() + 1];
    let mut side = 0;
    while side < table.len() {
        table[side] = CellSet::rectangle(Cell::FIRST, side, side);
        side += 1;
    }
    table
};

impl Size {
    pub(crate) const SMALLEST: Self = Self(4);
    pub(crate) const NINE: Self = Self(9);
    pub(crate) const LARGEST: Self = Self(16);

    pub(crate) fn new(side: usize) -> Option<Self> {
        Self::all().find(|size| size.get() == side)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::SMALLEST.0..=Self::LARGEST.0).map(Self)
    }

    /// The size of a board with so many cells.
    pub(crate) fn of_area(cells: usize) -> Option<Self> {
        Self::all().find(|size| size.area() == cells)
    }

    #[inline]
    pub(crate) const fn get(self) -> usize {
        self.0 as usize
    }

    /// Its number of cells.
    #[inline]
    pub(crate) const fn area(self) -> usize {
        self.get() * self.get()
    }

    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.get()]
    }

    #[inline]
    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.0))
    }

    /// The digit with this value, if the board has it.
    pub(crate) fn digit(self, value: u8) -> Option<Digit> {
        Digit::of(value).filter(|_| value <= self.0)
    }

    /// The cell in this row and column, each counted from 1, if the board has it.
    pub(crate) fn cell(self, row: u8, column: u8) -> Option<Cell> {
        let within = |line: u8| (1..=self.0).contains(&line).then(|| usize::from(line - 1));
        Some(Cell::at(within(row)?, within(column)?))
    }

    /// The cell with `n` cells before it in reading order.
    #[inline]
    pub(crate) const fn nth_cell(self, n: usize) -> Cell {
        Cell::at(n / self.get(), n % self.get())
    }

    /// How many cells come before `cell` in reading order.
    #[inline]
    pub(crate) const fn ordinal(self, cell: Cell) -> usize {
        cell.y() * self.get() + cell.x()
    }

    /// The cell so many rows down and columns across from `cell`, if the board has it.
    pub(crate) fn step(self, cell: Cell, down: isize, across: isize) -> Option<Cell> {
        let moved = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < self.get());
        Some(Cell::at(moved(cell.y(), down)?, moved(cell.x(), across)?))
    }

    /// The cell so many rows down and columns across from `cell`, wrapping at the edges.
    pub(crate) fn wrapped(self, cell: Cell, down: isize, across: isize) -> Cell {
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(self.0.into()) as usize;
        Cell::at(wrap(cell.y(), down), wrap(cell.x(), across))
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn neighbours(self, cell: Cell) -> CellSet {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(|(down, across)| self.step(cell, down, across)).collect()
    }

    /// The height and width of its boxes, which are as square as can be and never tall.
    /// A prime size has none.
    pub(crate) fn box_shape(self) -> Option<(usize, usize)> {
        let side = self.get();
        let height = (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height))?;
        Some((height, side / height))
    }

    /// Its boxes in reading order.
    pub(crate) fn boxes(self) -> impl Iterator<Item = CellSet> {
        self.box_shape().into_iter().flat_map(move |(height, width)| {
            (0..self.get()).map(move |n| {
                CellSet::rectangle(Cell::at(n / height * height, n % height * width), height, width)
            })
        })
    }

    /// What the digits of a house add up to: 45 on a 9x9 board.
    pub(crate) const fn house_total(self) -> u16 {
        self.0 as u16 * (self.0 as u16 + 1) / 2
    }
}

/// "9x9"
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_counted_in_reading_order() {
        for size in Size::all() {
            assert!(size.cells().iter().eq((0..size.area()).map(|n| size.nth_cell(n))));
            assert!(size.cells().iter().map(|cell| size.ordinal(cell)).eq(0..size.area()));
            assert_eq!(size.digits().len(), size.get());
        }
    }

    #[test]
    fn boxes_tile_the_board_unless_its_size_is_prime() {
        for size in Size::all() {
            let covered = size.boxes().fold(CellSet::EMPTY, |all, cells| all ^ cells);
            let is_prime = [5, 7, 11, 13].contains(&size.get());
            assert_eq!(covered, if is_prime { CellSet::EMPTY } else { size.cells() });
        }
        assert_eq!(Size(6).box_shape(), Some((2, 3)));
        assert_eq!(Size(12).box_shape(), Some((3, 4)));
    }

    #[test]
    fn a_cursor_wraps_at_the_edges_and_a_step_stops() {
        assert_eq!(Size::NINE.wrapped(Cell::FIRST, -1, -1), Cell::at(8, 8));
        assert_eq!(Size(6).wrapped(Cell::at(4, 5), 0, 1), Cell::at(4, 0));
        assert_eq!(Size(6).step(Cell::at(4, 5), 0, 1), None);
    }
}
