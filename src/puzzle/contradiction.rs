//! An argument that a grid has no solution: forced digits, and then something runs out.

use std::cmp::Reverse;

use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, House};
use crate::order::Order as _;
use crate::rules::{Position, Rules};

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

/// Digits are tried in every combination, so only in a house that lacks no more than this.
const MOST_LACKING: usize = 9;

impl Contradiction {
    pub(super) fn exists(rules: &Rules, grid: &Grid) -> bool {
        Self::follow(Position::unproven(rules, grid)).is_some()
    }

    pub(super) fn find(rules: &Rules, grid: &Grid) -> Option<Self> {
        let start = Position::unproven(rules, grid);
        let mut found = Self::follow(start.clone())?;
        for step in (0..found.forced.len()).rev() {
            let (mut shorter, mut position) = (found.forced.clone(), start.clone());
            shorter.remove(step);
            if shorter.iter().all(|single| single.take(&mut position))
                && let Some(dead_end) = DeadEnd::of(&position)
            {
                found = Self { forced: shorter, dead_end };
            }
        }
        Some(found)
    }

    /// Places singles in rounds, so that the nearest dead end is met first.
    fn follow(mut position: Position) -> Option<Self> {
        let mut forced = Vec::new();
        loop {
            let hidden = position.hidden_singles().map(|(house, placed)| (placed, Some(house)));
            let naked = position.naked_singles().map(|placed| (placed, None));
            let mut singles: Vec<_> = hidden.chain(naked).collect();
            // Boxes first, where a reader sees a single most easily.
            singles.order_by_key(|&(_, house)| Reverse(house));
            if singles.is_empty() || is_exhausted(&position) {
                return DeadEnd::of(&position).map(|dead_end| Self { forced, dead_end });
            }
            let singles = singles.into_iter().map(|(placed, house)| Forced { placed, house });
            forced.extend(singles.filter(|single| single.take(&mut position)));
        }
    }
}

impl Forced {
    /// Places the digit if it is forced for the reason given.
    fn take(self, position: &mut Position) -> bool {
        let Candidate { cell, digit } = self.placed;
        let is_forced = match self.house {
            Some(house) => position.places(digit) & house.cells() == CellSet::of(cell),
            None => position.candidates(cell) == DigitSet::of(digit),
        };
        if is_forced {
            position.place(self.placed);
        }
        is_forced
    }
}

impl DeadEnd {
    /// The simplest, which is the one of the fewest digits.
    fn of(position: &Position) -> Option<Self> {
        stuck_cell(position).map(Self::NoDigit).or_else(|| {
            let crowds =
                position.houses().filter_map(|house| Some((house, crowd(position, house)?)));
            let (house, (digits, cells)) = crowds.min_by_key(|(_, (digits, _))| digits.len())?;
            Some(Self::NoRoom { house, digits, cells })
        })
    }
}

fn stuck_cell(position: &Position) -> Option<Cell> {
    position.empty_cells().iter().find(|&cell| position.candidates(cell).is_empty())
}

/// Whether a cell has no digit left, or a digit no cell.
fn is_exhausted(position: &Position) -> bool {
    let is_short = |house: House| {
        position.lacking(house).iter().any(|it| !position.places(it).intersects(house.cells()))
    };
    stuck_cell(position).is_some() || position.houses().any(is_short)
}

/// The smallest set of digits that outnumber their places in the house, with those places.
fn crowd(position: &Position, house: House) -> Option<(DigitSet, CellSet)> {
    let lacking = position.lacking(house);
    let mut sets = vec![(DigitSet::EMPTY, CellSet::EMPTY)];
    for digit in lacking {
        let places = position.places(digit) & house.cells();
        for index in 0..if lacking.len() <= MOST_LACKING { sets.len() } else { 1 } {
            let (digits, cells) = sets[index];
            sets.push((digits.with(digit), cells | places));
        }
    }
    let crowds = sets.into_iter().filter(|(digits, cells)| cells.len() < digits.len());
    crowds.min_by_key(|(digits, _)| digits.len())
}
