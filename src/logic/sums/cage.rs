//! A tally whose digits all differ, so that it holds one of a few combinations.

use super::tally::Tally;
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::Position;
use crate::logic::open::in_cell;
use crate::rules::combinations;

/// Some digits for each of a few cells, in reading order.
pub(super) type Choices = [DigitSet; Digit::COUNT];

#[derive(Clone, Copy, Debug)]
pub(super) struct Cage {
    pub(super) cells: CellSet,
    pub(super) count: usize,
    pub(super) total: i32,
    /// The candidates of each cell.
    pub(super) open: Choices,
    /// Those of all its cells together.
    pub(super) digits: DigitSet,
}

impl Cage {
    /// `tally` as a cage, if its cells are simply added up and all see each other.
    pub(super) fn of(tally: &Tally, position: &Position) -> Option<Self> {
        let Tally { cells, total, .. } = *tally;
        let (open, digits) = (Choices::default(), DigitSet::EMPTY);
        let mut cage = Self { cells, count: 0, total, open, digits };
        for cell in cells {
            if !tally.weights.is_empty() || !cells.is_subset(position.peers(cell).with(cell)) {
                return None;
            }
            *cage.open.get_mut(cage.count)? = position.candidates(cell);
            cage.digits |= position.candidates(cell);
            cage.count += 1;
        }
        Some(cage)
    }

    /// The combinations that can be laid out on the candidates, lowest first.
    pub(super) fn combinations(&self) -> impl Iterator<Item = DigitSet> {
        combinations(self.digits, self.count, self.total).filter(|&it| self.layout(it).is_some())
    }

    /// The candidates that no layout of any of `combinations` uses.
    pub(super) fn unused_by(&self, combinations: impl Iterator<Item = DigitSet>) -> Vec<Candidate> {
        let mut unused = self.open;
        for combination in combinations {
            if unused[..self.count].iter().any(|it| it.intersects(combination)) {
                let used = self.used_by(combination);
                unused.iter_mut().zip(used).for_each(|(unused, used)| *unused -= used);
            }
        }
        self.cells.iter().zip(unused).flat_map(|(cell, digits)| in_cell(cell, digits)).collect()
    }

    /// The candidates that go when `all` its combinations come down to those `left`.
    pub(super) fn lost_with(&self, all: &[DigitSet], left: &[DigitSet]) -> Vec<Candidate> {
        let mut lost = self.unused_by(left.iter().copied());
        if !lost.is_empty() {
            let anyway = self.unused_by(all.iter().copied());
            lost.retain(|it| !left.is_empty() && !anyway.contains(it));
        }
        lost
    }

    /// One way to give each cell a digit of `combination`: the place of each digit's cell.
    fn layout(&self, combination: DigitSet) -> Option<[u8; Digit::COUNT]> {
        let (mut holders, mut free) = ([0; Digit::COUNT], combination);
        let mut seat = |n| self.seat(n, &mut { combination }, &mut free, &mut holders);
        (0..self.count as u8).all(&mut seat).then_some(holders)
    }

    /// Finds the `n`th cell a free digit, or the digit of a cell that can move on in its turn.
    fn seat(
        &self,
        n: u8,
        untried: &mut DigitSet,
        free: &mut DigitSet,
        holders: &mut [u8; Digit::COUNT],
    ) -> bool {
        let open = self.open[usize::from(n)];
        if let Some(digit) = (open & *free).first() {
            free.remove(digit);
            holders[digit.index()] = n;
            return true;
        }
        while let Some(digit) = (open & *untried).first() {
            untried.remove(digit);
            if self.seat(holders[digit.index()], untried, free, holders) {
                holders[digit.index()] = n;
                return true;
            }
        }
        false
    }

    /// The digits that each cell has in some layout of `combination`.
    ///
    /// Starting from any one layout, a cell can take another digit exactly when the cell that
    /// has it can move on, and so on, until one takes the digit that the first gave up.
    fn used_by(&self, combination: DigitSet) -> Choices {
        let mut used = Choices::default();
        let Some(holders) = self.layout(combination) else { return used };
        let holder = |digit: Digit| usize::from(holders[digit.index()]);
        let mut leads_to = Choices::default();
        combination
            .iter()
            .for_each(|it| leads_to[it.index()] = self.open[holder(it)] & combination);
        for via in combination {
            for from in combination {
                if leads_to[from.index()].contains(via) {
                    leads_to[from.index()] = leads_to[from.index()] | leads_to[via.index()];
                }
            }
        }
        for own in combination {
            let others = (self.open[holder(own)] & combination).iter();
            used[holder(own)] = others.filter(|it| leads_to[it.index()].contains(own)).collect();
        }
        used
    }
}
