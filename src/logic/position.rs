//! A puzzle part of the way through: the digits placed and the candidates still open.

use super::Step;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Notes};
use crate::puzzle::Puzzle;

/// What techniques reason from. It does not hold the solution, so none can peek at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    by_cell: Notes,
    by_digit: [CellSet; 9],
    unique: bool,
}

impl Position {
    /// The start of a proper puzzle.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { unique: true, ..Self::unproven(puzzle.givens()) }
    }

    /// The start of a grid that may have no solution or several, where arguments from
    /// uniqueness do not hold.
    pub(crate) fn unproven(grid: &Grid) -> Self {
        let by_cell = Notes::allowed_by(grid);
        let mut by_digit = [CellSet::EMPTY; 9];
        for cell in Cell::all() {
            for digit in by_cell[cell] {
                by_digit[digit.index()].insert(cell);
            }
        }
        let givens = grid.filled();
        Self { grid: *grid, givens, empty: !givens, by_cell, by_digit, unique: false }
    }

    /// This position with the digits of `grid` placed, and only the candidates in `open` left.
    pub(crate) fn advanced_to(mut self, grid: &Grid, open: &Notes) -> Self {
        for placed in grid.only(self.empty).placed() {
            self.place(placed);
        }
        for cell in self.empty {
            for digit in self.by_cell[cell] - open[cell] {
                self.eliminate(Candidate::new(cell, digit));
            }
        }
        self
    }

    /// The givens and the digits placed since.
    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub(crate) fn givens(&self) -> CellSet {
        self.givens
    }

    #[inline]
    pub(crate) fn empty_cells(&self) -> CellSet {
        self.empty
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// Whether the givens are proven to have exactly one solution.
    #[inline]
    pub(crate) fn is_unique(&self) -> bool {
        self.unique
    }

    /// The digits still open in `cell`: none once it is filled.
    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The candidates of every cell.
    pub(crate) fn notes(&self) -> &Notes {
        &self.by_cell
    }

    /// The empty cells where `digit` is still open.
    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    #[inline]
    pub(crate) fn is_open(&self, candidate: Candidate) -> bool {
        self.by_cell[candidate.cell].contains(candidate.digit)
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        for other in std::mem::take(&mut self.by_cell[cell]) {
            self.by_digit[other.index()].remove(cell);
        }
        for peer in self.places(digit) & cell.peers() {
            self.by_cell[peer].remove(digit);
        }
        self.by_digit[digit.index()] -= cell.peers();
    }

    #[inline]
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.eliminations().iter().for_each(|&candidate| self.eliminate(candidate));
        step.placements().iter().for_each(|&candidate| self.place(candidate));
    }
}
