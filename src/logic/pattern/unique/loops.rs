//! The search for cells in which two digits could be swapped.

use std::ops::RangeInclusive;

use crate::board::{Cell, CellSet, DigitSet, House};
use crate::logic::Position;

/// The loops that a search is after. Each has a cell with just the two digits.
pub(super) struct Wanted {
    pub(super) lengths: RangeInclusive<usize>,
    /// How many cells may have extra candidates. Any number may if those are all one digit.
    pub(super) exit_cells: usize,
    /// Whether every cell must still have both digits. The argument holds with one.
    pub(super) whole: bool,
}

/// Visits each loop, with its two digits: cells that alternate between the digits so that
/// every house has both or neither.
pub(super) fn each_loop(
    position: &Position,
    wanted: &Wanted,
    visit: &mut impl FnMut(CellSet, DigitSet),
) {
    if !position.allows_uniqueness() {
        return;
    }
    let bivalue = position.with_candidates(2);
    let mut searched = CellSet::EMPTY;
    for start in bivalue {
        let pair = position.candidates(start);
        let both =
            pair.iter().fold(position.empty_cells(), |both, digit| both & position.places(digit));
        let pool = if wanted.whole { both } else { with_either(pair, position) };
        let pool = pool - (searched & both);
        if pool.len() >= *wanted.lengths.start() {
            Growth { position, wanted, pair, visit }.add(Loop::within(pool), start, 0);
        }
        searched.insert(start);
    }
}

/// The cells that have a digit of `pair` and see neither placed. An elimination leaves the
/// argument standing, but a house that already has one of the digits needs no other.
fn with_either(pair: DigitSet, position: &Position) -> CellSet {
    let places = || pair.iter().map(|digit| position.places(digit));
    let is_served = |house: &CellSet| places().any(|places| !places.intersects(*house));
    let either = places().fold(CellSet::EMPTY, CellSet::union);
    position.houses().map(House::cells).filter(is_served).fold(either, |cells, house| cells - house)
}

/// A loop in the making.
#[derive(Clone, Copy)]
struct Loop {
    /// The cells that would take the one digit, and those that would take the other.
    sides: [CellSet; 2],
    /// The cells that may yet join each side.
    pools: [CellSet; 2],
    exit_cells: usize,
    exit_digits: DigitSet,
}

impl Loop {
    fn within(pool: CellSet) -> Self {
        let (sides, exit_digits) = ([CellSet::EMPTY; 2], DigitSet::EMPTY);
        Self { sides, pools: [pool; 2], exit_cells: 0, exit_digits }
    }

    /// Of the houses that have one side only, that with the fewest cells to complete it:
    /// those cells, and the side that they would join.
    fn tightest_gap(&self, position: &Position) -> Option<(CellSet, usize)> {
        let gaps = [0, 1].into_iter().flat_map(|side| {
            let houses = self.sides[1 - side]
                .iter()
                .flat_map(|cell| position.houses_of(cell))
                .map(House::cells);
            let lacking = houses.filter(move |house| !house.intersects(self.sides[side]));
            lacking.map(move |house| (house & self.pools[side], side))
        });
        gaps.min_by_key(|(choices, _)| choices.len())
    }
}

struct Growth<'a, V> {
    position: &'a Position,
    wanted: &'a Wanted,
    pair: DigitSet,
    visit: &'a mut V,
}

impl<V: FnMut(CellSet, DigitSet)> Growth<'_, V> {
    fn add(&mut self, mut grown: Loop, cell: Cell, side: usize) {
        let extra = self.position.candidates(cell) - self.pair;
        grown.exit_cells += usize::from(!extra.is_empty());
        grown.exit_digits |= extra;
        if grown.exit_cells > self.wanted.exit_cells && grown.exit_digits.sole().is_none() {
            return;
        }
        grown.sides[side].insert(cell);
        grown.pools[side] -= self.position.peers(cell);
        grown.pools = grown.pools.map(|pool| pool.without(cell));

        let cells = grown.sides[0] | grown.sides[1];
        match grown.tightest_gap(self.position) {
            None if self.wanted.lengths.contains(&cells.len()) => (self.visit)(cells, self.pair),
            Some((choices, side)) if cells.len() < *self.wanted.lengths.end() => {
                choices.iter().for_each(|next| self.add(grown, next, side));
            }
            _ => {}
        }
    }
}
