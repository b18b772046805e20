//! An argument that a grid has no solution: forced digits, and then something runs out.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Notes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction {
    /// In order. The argument needs every one.
    pub(crate) forced: Vec<Forced>,
    pub(crate) dead_end: DeadEnd,
}

/// A digit that is its cell's last candidate, or has one place left in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub(crate) placed: Candidate,
    pub(crate) house: Option<House>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    NoDigit(Cell),
    /// A house lacks these digits, and has fewer cells than that where any of them can go.
    NoRoom {
        house: House,
        digits: DigitSet,
        cells: CellSet,
    },
}

impl Contradiction {
    pub(super) fn exists(grid: &Grid) -> bool {
        Self::follow(grid).is_some()
    }

    pub(super) fn find(grid: &Grid) -> Option<Self> {
        let mut found = Self::follow(grid)?;
        for step in (0..found.forced.len()).rev() {
            let mut shorter = found.forced.clone();
            shorter.remove(step);
            if let Some(dead_end) = replay(grid, &shorter).and_then(|board| board.dead_end()) {
                found = Self { forced: shorter, dead_end };
            }
        }
        Some(found)
    }

    /// Places singles in rounds, so that the nearest dead end is met first.
    fn follow(grid: &Grid) -> Option<Self> {
        let (mut board, mut forced) = (Board::new(grid), Vec::new());
        loop {
            let singles = board.singles();
            if singles.is_empty() || board.is_exhausted() {
                return board.dead_end().map(|dead_end| Self { forced, dead_end });
            }
            forced.extend(singles.into_iter().filter(|&single| board.place(single)));
        }
    }
}

fn replay(grid: &Grid, steps: &[Forced]) -> Option<Board> {
    let mut board = Board::new(grid);
    steps.iter().all(|&step| board.place(step)).then_some(board)
}

struct Board {
    grid: Grid,
    open: Notes,
}

impl Board {
    fn new(grid: &Grid) -> Self {
        Self { grid: *grid, open: Notes::allowed_by(grid) }
    }

    fn lacking(&self, house: House) -> DigitSet {
        !house.cells().iter().filter_map(|cell| self.grid.get(cell)).collect::<DigitSet>()
    }

    fn places(&self, house: House, digit: Digit) -> CellSet {
        house.cells().iter().filter(|&cell| self.open[cell].contains(digit)).collect()
    }

    /// The digits that have a place in the house, and those that have several.
    fn placeable(&self, house: House) -> (DigitSet, DigitSet) {
        let add = |(once, twice), cell| (once | self.open[cell], twice | (self.open[cell] & once));
        house.cells().iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), add)
    }

    fn singles(&self) -> Vec<Forced> {
        let hidden = House::all().rev().flat_map(|house| {
            let (once, twice) = self.placeable(house);
            (once - twice).iter().filter_map(move |digit| {
                let placed = Candidate::new(self.places(house, digit).sole()?, digit);
                Some(Forced { placed, house: Some(house) })
            })
        });
        let naked = Cell::all().filter_map(|cell| {
            Some(Forced { placed: Candidate::new(cell, self.open[cell].sole()?), house: None })
        });
        hidden.chain(naked).collect()
    }

    /// Places the digit if it is forced for the reason given.
    fn place(&mut self, Forced { placed: Candidate { cell, digit }, house }: Forced) -> bool {
        let is_forced = match house {
            Some(house) => self.places(house, digit) == CellSet::of(cell),
            None => self.open[cell] == DigitSet::of(digit),
        };
        if is_forced {
            self.grid.set(cell, Some(digit));
            self.open[cell] = DigitSet::EMPTY;
            cell.peers().iter().for_each(|peer| self.open[peer].remove(digit));
        }
        is_forced
    }

    fn stuck_cell(&self) -> Option<Cell> {
        Cell::all().find(|&cell| self.grid.get(cell).is_none() && self.open[cell].is_empty())
    }

    /// Whether a cell has no digit left, or a digit no cell.
    fn is_exhausted(&self) -> bool {
        let is_short = |house| self.placeable(house).0 != self.lacking(house);
        self.stuck_cell().is_some() || House::all().any(is_short)
    }

    /// The simplest dead end, which is the one of the fewest digits.
    fn dead_end(&self) -> Option<DeadEnd> {
        self.stuck_cell().map(DeadEnd::NoDigit).or_else(|| {
            let crowds = House::all().filter_map(|house| Some((house, self.crowd(house)?)));
            let (house, digits) = crowds.min_by_key(|(_, digits)| digits.len())?;
            let cells = digits.iter().flat_map(|digit| self.places(house, digit)).collect();
            Some(DeadEnd::NoRoom { house, digits, cells })
        })
    }

    /// The smallest set of digits that outnumber their places in the house.
    fn crowd(&self, house: House) -> Option<DigitSet> {
        let mut sets = vec![(DigitSet::EMPTY, CellSet::EMPTY)];
        for digit in self.lacking(house) {
            let places = self.places(house, digit);
            for index in 0..sets.len() {
                let (digits, cells) = sets[index];
                sets.push((digits.with(digit), cells | places));
            }
        }
        let crowds = sets.into_iter().filter(|(digits, cells)| cells.len() < digits.len());
        crowds.map(|(digits, _)| digits).min_by_key(|digits| digits.len())
    }
}
