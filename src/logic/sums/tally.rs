//! Empty cells whose total is known.

use crate::board::{Cell, CellSet, Digit};
use crate::logic::{Flow, Position, Step, StepSearch};
use crate::order::Order as _;
use crate::rules::{Constraint, End};

/// The digits of `cells`, each times its weight, make `total`.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) cells: CellSet,
    /// The weights that are not 1.
    pub(super) weights: Vec<(Cell, i32)>,
    pub(super) total: i32,
    pub(super) source: Source,
}

/// How the total is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// From the sum at this place among those of the rules.
    Sum(usize),
    /// From the area at this place among those of the rules, less the sums inside it and the
    /// crossing sums that have a bit in `counted`.
    Area { index: usize, counted: u64 },
    /// From the total of this area, if there is one, and these sums, each times 1 or -1.
    Joint { area: Option<usize>, sums: Vec<(usize, i32)> },
}

/// Cells of a tally that have one weight and all see each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) cells: CellSet,
    pub(super) weight: i32,
}

impl Group {
    /// Terms that it cannot go beyond, towards `end`.
    pub(super) fn extremes(
        self,
        end: End,
        position: &Position,
    ) -> impl Iterator<Item = i32> + use<> {
        let end = if self.weight > 0 { end } else { end.opposite() };
        position.extremes(self.cells, end).map(move |value| self.weight * value)
    }
}

pub(super) fn value(digit: Digit) -> i32 {
    digit.get().into()
}

impl Tally {
    /// What is left to fill of `terms`, which make `total`, if anything is.
    pub(super) fn left_of(
        terms: impl Iterator<Item = (Cell, i32)>,
        total: i32,
        source: Source,
        position: &Position,
    ) -> Option<Self> {
        let mut tally = Self { cells: CellSet::EMPTY, weights: Vec::new(), total, source };
        for (cell, weight) in terms.filter(|term| term.1 != 0) {
            if let Some(digit) = position.grid().get(cell) {
                tally.total -= weight * value(digit);
            } else {
                tally.cells.insert(cell);
                tally.weights.extend((weight != 1).then_some((cell, weight)));
            }
        }
        if tally.cells.is_empty() {
            return None;
        }
        if !tally.weights.is_empty() && tally.terms().all(|(_, weight)| weight < 0) {
            tally.total = -tally.total;
            tally.weights.iter_mut().for_each(|term| term.1 = -term.1);
            tally.weights.retain(|term| term.1 != 1);
        }
        Some(tally)
    }

    /// What is left of each sum of the rules that has a cell in `within`.
    pub(super) fn of_clues(position: &Position, within: CellSet) -> impl Iterator<Item = Self> {
        let sums = position.rules().sums().iter().enumerate();
        let near =
            sums.filter(move |(_, (sum, _))| sum.terms.iter().any(|it| within.contains(it.0)));
        near.filter_map(|(index, _)| Self::of_sum(index, position))
    }

    pub(super) fn of_sum(index: usize, position: &Position) -> Option<Self> {
        let sum = &position.rules().sums()[index].0;
        Self::left_of(sum.terms.iter().copied(), sum.total, Source::Sum(index), position)
    }

    pub(super) fn weight(&self, cell: Cell) -> i32 {
        self.weights.iter().find(|term| term.0 == cell).map_or(1, |term| term.1)
    }

    pub(super) fn terms(&self) -> impl Iterator<Item = (Cell, i32)> + Clone {
        self.cells.iter().map(|cell| (cell, self.weight(cell)))
    }

    pub(super) fn groups(&self, position: &Position) -> Vec<Group> {
        let (mut left, mut groups) = (self.cells, Vec::new());
        while let Some(weight) = left.first().map(|cell| self.weight(cell)) {
            let alike = match self.weights.is_empty() {
                true => left,
                false => left.iter().filter(|&cell| self.weight(cell) == weight).collect(),
            };
            groups.extend(position.peer_groups(alike).map(|cells| Group { cells, weight }));
            left -= alike;
        }
        groups
    }

    /// What is left of the sums that it is joined from.
    pub(super) fn parts(&self, position: &Position) -> Vec<Self> {
        let Source::Joint { sums, .. } = &self.source else { return Vec::new() };
        sums.iter().filter_map(|&(index, _)| Self::of_sum(index, position)).collect()
    }

    /// Its cells, with the filled ones of its clue.
    pub(super) fn with_filled(&self, position: &Position) -> CellSet {
        match self.source {
            Source::Sum(index) => position.rules().sums()[index].0.cells(),
            Source::Area { .. } | Source::Joint { .. } => self.cells,
        }
    }
}

/// Offers what `deduce` makes of each clue's own tally, easiest and smallest first. It must read
/// the candidates of no other cells.
pub(super) fn each_clue(
    position: &Position,
    search: &mut StepSearch<'_>,
    deduce: impl Fn(&Tally) -> Option<Step>,
) -> Flow {
    let tallies = Tally::of_clues(position, search.changed());
    let mut steps: Vec<_> = tallies.filter_map(|it| Some((deduce(&it)?, it.cells.len()))).collect();
    steps.order_by_key(|(step, cells)| (step.rating(), *cells));
    steps.into_iter().try_for_each(|(step, _)| search.offer(step))
}
