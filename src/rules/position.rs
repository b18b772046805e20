//! A puzzle part of the way through: the digits placed and the candidates still open.

use super::Rules;
use crate::board::{ByDigit, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Notes};

/// What techniques reason from. It does not hold the solution, so none can peek at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    rules: Rules,
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    by_cell: Notes,
    by_digit: ByDigit<CellSet>,
    unique: bool,
}

impl Position {
    /// The start of a grid that may have no solution or several, where arguments from
    /// uniqueness do not hold.
    pub(crate) fn unproven(rules: &Rules, grid: &Grid) -> Self {
        let givens = grid.filled();
        let empty = rules.cells() - givens;
        let mut by_digit = ByDigit::filled(CellSet::EMPTY);
        rules.digits().iter().for_each(|digit| by_digit[digit] = empty);
        for &(cell, digits, _) in &rules.0.limits {
            (rules.digits() - digits).iter().for_each(|digit| by_digit[digit].remove(cell));
        }
        for cell in givens {
            let Some(digit) = grid.get(cell) else { continue };
            by_digit[digit] -= rules.peers(cell);
            if rules.has_conflicts() {
                for barred in rules.barred_by(Candidate::new(cell, digit)) {
                    by_digit[barred.digit].remove(barred.cell);
                }
            }
        }
        let mut by_cell = Notes::EMPTY;
        rules.digits().iter().for_each(|digit| by_cell.add(digit, by_digit[digit]));
        Self { rules: rules.clone(), grid: *grid, givens, empty, by_cell, by_digit, unique: false }
    }

    /// The start of givens that are proven to have exactly one solution.
    pub(crate) fn proven(rules: &Rules, givens: &Grid) -> Self {
        Self { unique: rules.has_only_houses(), ..Self::unproven(rules, givens) }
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

    /// Whether a pattern in which two digits could trade places is known to be false: the puzzle
    /// has one solution, and no rule but its houses could tell the two apart.
    #[inline]
    pub(crate) fn allows_uniqueness(&self) -> bool {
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
        self.by_digit[digit]
    }

    #[inline]
    pub(crate) fn is_open(&self, candidate: Candidate) -> bool {
        self.by_cell[candidate.cell].contains(candidate.digit)
    }

    /// The cells that have exactly `count` candidates, where that is 1, 2 or 3.
    #[inline]
    pub(crate) fn with_candidates(&self, count: usize) -> CellSet {
        let mut at_least = [CellSet::EMPTY; 4];
        for places in self.digits().map(|digit| self.places(digit)) {
            for n in (1..=count).rev() {
                at_least[n] |= at_least[n - 1] & places;
            }
            at_least[0] |= places;
        }
        at_least[count - 1] - at_least[count]
    }

    /// The candidates that are the last of their cell.
    pub(crate) fn naked_singles(&self) -> impl Iterator<Item = Candidate> {
        let cells = self.with_candidates(1).iter();
        cells.filter_map(|cell| Some(Candidate::new(cell, self.candidates(cell).first()?)))
    }

    /// The digits that have a place among `cells`, and those that have several.
    #[inline]
    pub(crate) fn once_and_twice(&self, cells: &[Cell]) -> (DigitSet, DigitSet) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            twice |= once & self.by_cell[cell];
            once |= self.by_cell[cell];
        }
        (once, twice)
    }

    /// The candidates that are their digit's last place in a house, house by house.
    pub(crate) fn hidden_singles(&self) -> impl Iterator<Item = (House, Candidate)> {
        self.rules.listed_houses().flat_map(move |(&house, cells)| {
            let (once, twice) = self.once_and_twice(cells);
            (once - twice).iter().filter_map(move |digit| {
                Some((house, Candidate::new((self.places(digit) & house.cells()).first()?, digit)))
            })
        })
    }

    /// The digits that `house` has yet to be given.
    pub(crate) fn lacking(&self, house: House) -> DigitSet {
        self.rules.digits() - house.cells().iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    /// What each cell can be, as a constraint takes it: its digit, or else its candidates.
    pub(crate) fn possibilities(&self) -> Notes {
        let mut open = self.by_cell;
        self.grid.placed().for_each(|placed| open[placed.cell] = DigitSet::of(placed.digit));
        open
    }

    /// Fills a cell, and rules out what that one digit does.
    #[inline]
    pub(crate) fn place(&mut self, placed: Candidate) {
        let Candidate { cell, digit } = placed;
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        for other in std::mem::take(&mut self.by_cell[cell]) {
            self.by_digit[other].remove(cell);
        }
        let peers = self.peers(cell);
        for peer in self.places(digit) & peers {
            self.by_cell[peer].remove(digit);
        }
        self.by_digit[digit] -= peers;
        if self.rules.has_conflicts() {
            self.bar(placed);
        }
    }

    #[inline(never)]
    fn bar(&mut self, placed: Candidate) {
        for Candidate { cell, digit } in self.rules.barred_by(placed) {
            self.by_cell[cell].remove(digit);
            self.by_digit[digit].remove(cell);
        }
    }

    #[inline]
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit].remove(cell);
    }
}

/// The questions to its rules that techniques ask all the time.
impl Position {
    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub(crate) fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        (0..self.grid.size().get()).map(Digit::from_index)
    }

    #[inline]
    pub(crate) fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone {
        self.rules.houses().iter().copied()
    }

    #[inline]
    pub(crate) fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = House> + Clone {
        self.rules.houses_of(cell).iter().copied()
    }

    #[inline]
    pub(crate) fn common_houses(&self, cells: CellSet) -> impl Iterator<Item = House> + Clone {
        self.rules.common_houses(cells)
    }

    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers(cell)
    }

    #[inline]
    pub(crate) fn common_peers(&self, cells: CellSet) -> CellSet {
        self.rules.common_peers(cells)
    }
}
