//! Which digits break the rules, and which rule they break.

use super::{ClueId, Conflict, Known, Rules};
use crate::board::{ByDigit, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Notes};
use crate::text::Language;

/// The house or the clue that something is due to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    House(House),
    Clue(ClueId),
}

/// Placed digits that cannot stand together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breach {
    pub(crate) cause: Cause,
    pub(crate) cells: CellSet,
    /// The digit that stands twice, if that is what is wrong.
    pub(crate) repeated: Option<Digit>,
}

impl Rules {
    /// "row 4", "the 19 cage at r4c1"
    pub(crate) fn name_cause(&self, cause: Cause, language: Language) -> String {
        match cause {
            Cause::House(house) => language.house(house),
            Cause::Clue(clue) => self.clue(clue).name(language),
        }
    }

    /// Why no digit can stand in two of `cells`: the first house that has them all, else a clue.
    pub(crate) fn why_apart(&self, cells: CellSet) -> Option<Cause> {
        self.common_houses(cells).next().map(Cause::House).or_else(|| {
            let found = self.apart().iter().find(|(group, _)| cells.is_subset(*group));
            found.map(|&(_, clue)| Cause::Clue(clue))
        })
    }

    /// Why two candidates of different cells cannot both be true, if one alone rules out the other.
    pub(crate) fn why_not_both(&self, one: Candidate, other: Candidate) -> Option<Cause> {
        let are_peers = one.digit == other.digit && self.sees(one.cell, other.cell);
        let apart = are_peers.then(|| self.why_apart(CellSet::of(one.cell).with(other.cell)));
        apart.flatten().or_else(|| {
            let mut between =
                self.conflicts_of(one.cell).iter().filter(|it| it.other == other.cell);
            between
                .find(|it| it.barred[one.digit].contains(other.digit))
                .map(|it| Cause::Clue(it.clue))
        })
    }

    /// The clue whose limit rules out `candidate`, if one does.
    pub(crate) fn why_never(&self, Candidate { cell, digit }: Candidate) -> Option<ClueId> {
        let mut limits = self.0.limits.iter();
        limits.find(|(own, digits, _)| *own == cell && !digits.contains(digit)).map(|it| it.2)
    }

    /// Why `grid` does not allow `candidate`, if it does not, with the placed digit that is to
    /// blame. A limit needs none.
    pub(crate) fn why_not(
        &self,
        grid: &Grid,
        candidate: Candidate,
    ) -> Option<(Cause, Option<Candidate>)> {
        let blame = |placed| Some((self.why_not_both(candidate, placed)?, Some(placed)));
        let causes = grid.placed().filter_map(blame);
        let never = self.why_never(candidate).map(|clue| (Cause::Clue(clue), None));
        never.into_iter().chain(causes).min_by_key(|(cause, _)| matches!(cause, Cause::Clue(_)))
    }

    /// Every broken rule: repeats by digit and then by house, then the others.
    ///
    /// A sum or a constraint is broken once its own digits leave no way to satisfy it.
    pub(crate) fn breaches(&self, grid: &Grid) -> Vec<Breach> {
        let mut found = Vec::new();
        if self.known() == Known::Nothing {
            return found;
        }
        let (mut holders, mut repeated) = (ByDigit::filled(CellSet::EMPTY), DigitSet::EMPTY);
        for Candidate { cell, digit } in grid.placed() {
            if holders[digit].intersects(self.peers(cell)) {
                repeated.insert(digit);
            }
            holders[digit].insert(cell);
        }
        for digit in repeated {
            let holders = holders[digit];
            let houses = self.houses().iter().map(|&house| (house.cells(), Cause::House(house)));
            let groups = self.apart().iter().map(|&(cells, clue)| (cells, Cause::Clue(clue)));
            for (cells, cause) in houses.chain(groups).map(|(all, cause)| (all & holders, cause)) {
                // A repeat in a cage is no news where a house has it too.
                let is_news = || self.why_apart(cells) == Some(cause);
                if cells.len() > 1 && (matches!(cause, Cause::House(_)) || is_news()) {
                    found.push(Breach { cause, cells, repeated: Some(digit) });
                }
            }
        }
        let mut add =
            |clue, cells| found.push(Breach { cause: Cause::Clue(clue), cells, repeated: None });
        for placed in grid.placed() {
            let own = CellSet::of(placed.cell);
            self.why_never(placed).into_iter().for_each(|clue| add(clue, own));
            for Conflict { other, barred, clue, .. } in self.conflicts_of(placed.cell) {
                let barred = barred[placed.digit];
                if self.digits().is_subset(barred) {
                    // Such as a 9 in a thermometer's bulb, which leaves the next cell nothing.
                    add(*clue, own);
                } else if *other > placed.cell
                    && grid.get(*other).is_some_and(|it| barred.contains(it))
                {
                    add(*clue, own.with(*other));
                }
            }
        }
        let filled = grid.filled();
        let open = Notes::open_in(grid);
        for (constraint, clue) in self.all_constraints() {
            let cells = constraint.cells() & filled;
            if !cells.is_empty() && constraint.narrow(&mut { open }).is_err() {
                add(clue, cells);
            }
        }
        found.dedup();
        found
    }

    /// The cells that take part in a breach.
    pub(crate) fn breaking(&self, grid: &Grid) -> CellSet {
        self.breaches(grid).iter().fold(CellSet::EMPTY, |all, breach| all | breach.cells)
    }

    /// The peers of `cell` that hold the same digit as it does.
    pub(crate) fn clashing_with(&self, grid: &Grid, cell: Cell) -> CellSet {
        grid.get(cell).map_or(CellSet::EMPTY, |digit| grid.cells_of(digit) & self.peers(cell))
    }
}
