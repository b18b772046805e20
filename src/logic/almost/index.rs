//! Every almost locked set of a position, found once for the techniques that combine them.

use std::ops::RangeInclusive;

use super::{MOST_EMPTY_CELLS, candidates};
use crate::board::{ByDigit, Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Position;
use crate::order::Order as _;

/// An almost locked set: n cells of one house with n + 1 candidates between them.
///
/// If it loses any one digit it must hold all the others, so any two of its digits are
/// strongly linked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Als {
    pub(in crate::logic) house: House,
    pub(in crate::logic) cells: CellSet,
    pub(in crate::logic) digits: DigitSet,
    places: ByDigit<CellSet>,
    seen_by: ByDigit<CellSet>,
}

impl Als {
    fn new(position: &Position, house: House, cells: CellSet, digits: DigitSet) -> Self {
        let (mut places, mut seen_by) =
            (ByDigit::filled(CellSet::EMPTY), ByDigit::filled(CellSet::EMPTY));
        for digit in digits {
            places[digit] = position.places(digit) & cells;
            seen_by[digit] = position.places(digit) & position.common_peers(places[digit]);
        }
        Self { house, cells, digits, places, seen_by }
    }

    /// Its cells that have `digit`.
    #[inline]
    pub(in crate::logic) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit]
    }

    /// The cells outside it that have `digit` and see all of its places for that digit.
    /// None, if `digit` is not one of its own.
    #[inline]
    pub(in crate::logic) fn seen_by(&self, digit: Digit) -> CellSet {
        self.seen_by[digit]
    }

    /// The candidates that cannot be true if either set holds `digit`.
    pub(super) fn seen_with(
        &self,
        other: &Self,
        digit: Digit,
    ) -> impl Iterator<Item = Candidate> + use<> {
        candidates(digit, self.seen_by(digit) & other.seen_by(digit))
    }

    /// The restricted commons of two sets: the digits of both that only one of them can hold.
    /// The sets may overlap, but not in a cell that has such a digit.
    #[inline]
    pub(in crate::logic) fn restricted_commons(&self, other: &Self) -> DigitSet {
        let restricted = |&digit: &Digit| other.places(digit).is_subset(self.seen_by(digit));
        (self.digits & other.digits).iter().filter(restricted).collect()
    }
}

/// The almost locked sets of a position, smallest first, bivalue cells among them.
///
/// A set that lies in two houses is listed once. One that contains a locked set is left out,
/// because it says no more than its other cells do.
pub(in crate::logic) fn almost_locked_sets(position: &Position) -> Vec<Als> {
    sets_sized(position, 1..=8)
}

/// Those of [`almost_locked_sets`] that have so many cells.
pub(in crate::logic) fn sets_sized(position: &Position, sizes: RangeInclusive<usize>) -> Vec<Als> {
    sets_where(position, sizes, |_, _| true)
}

/// Those of [`sets_sized`] whose cells and digits are `wanted`, which is cheaper to ask first.
pub(super) fn sets_where(
    position: &Position,
    sizes: RangeInclusive<usize>,
    wanted: impl Fn(CellSet, DigitSet) -> bool,
) -> Vec<Als> {
    let mut found = Vec::new();
    for house in position.houses() {
        sets_of_house(position, house, &sizes, &mut found);
    }
    found.retain(|&(_, cells, digits)| wanted(cells, digits));
    found.order_by_key(|(_, cells, _)| cells.len());
    let complete = |(house, cells, digits)| Als::new(position, house, cells, digits);
    found.into_iter().map(complete).collect()
}

fn sets_of_house(
    position: &Position,
    house: House,
    sizes: &RangeInclusive<usize>,
    found: &mut Vec<(House, CellSet, DigitSet)>,
) {
    let fits = |&cell: &Cell| position.candidates(cell).len() <= sizes.end() + 1;
    let empty: Vec<Cell> = (house.cells() & position.empty_cells()).iter().filter(fits).collect();
    if !(*sizes.start()..=MOST_EMPTY_CELLS).contains(&empty.len()) {
        return;
    }
    // Subsets of `empty` are bit masks, and each is its lowest cell added to an earlier one.
    let mut digits_of = [DigitSet::EMPTY; 1 << MOST_EMPTY_CELLS];
    let mut locked: Vec<usize> = Vec::new();
    for subset in 1..1_usize << empty.len() {
        let lowest = empty[subset.trailing_zeros() as usize];
        let digits = digits_of[subset & (subset - 1)] | position.candidates(lowest);
        digits_of[subset] = digits;
        let size = DigitSet::from_bits(subset as u16).len();
        if digits.len() > size + 1 || locked.iter().any(|part| part & !subset == 0) {
            continue;
        }
        if digits.len() <= size {
            locked.push(subset);
            continue;
        }
        if !sizes.contains(&size) {
            continue;
        }
        let members = empty.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1);
        let cells: CellSet = members.map(|(_, &cell)| cell).collect();
        if position.common_houses(cells).next() == Some(house) {
            found.push((house, cells, digits));
        }
    }
}
