//! Conflicts between two cells: a digit stays only while the other cell has one that suits it.

use std::collections::BTreeMap;

use super::board::Board;
use super::reason::Reason;
use super::relation::Relation;
use crate::board::{ByCell, ByDigit, Cell, DigitSet};
use crate::rules::{Impossible, Rules};

pub(super) struct Pairs {
    /// Each cell's stretch of `partners`.
    spans: ByCell<(u16, u16)>,
    /// A cell, and the place in `relations` of what suits it.
    partners: Vec<(Cell, u16)>,
    /// Each way round. A puzzle has few different ones, and sharing keeps them in the cache.
    relations: Vec<[Relation; 2]>,
}

impl Pairs {
    pub(super) fn new(rules: &Rules) -> Self {
        let (mut spans, mut partners, mut relations) = (ByCell::default(), Vec::new(), Vec::new());
        let mut places = BTreeMap::new();
        for cell in rules.cells() {
            let from = partners.len() as u16;
            for (other, suited) in merged_conflicts(rules, cell) {
                let place = *places.entry(suited).or_insert_with(|| {
                    let back = ByDigit::from_fn(|there| {
                        rules.digits().iter().filter(|&own| suited[own].contains(there)).collect()
                    });
                    relations.push([suited, back].map(|it| Relation::new(|digit| it[digit])));
                    (relations.len() - 1) as u16
                });
                partners.push((other, place));
            }
            spans[cell] = (from, partners.len() as u16);
        }
        Self { spans, partners, relations }
    }

    /// Takes from the partners of `cell` the digits that none of its own suits.
    #[inline]
    pub(super) fn revise(&self, cell: Cell, board: &mut Board) -> Result<(), Impossible> {
        let (from, to) = self.spans[cell];
        let digits = board.state.open[cell];
        for &(other, relation) in &self.partners[from.into()..to.into()] {
            let suited = self.relations[usize::from(relation)][0].of(digits);
            board.keep(other, suited, Reason::Pair { cell, relation })?;
        }
        Ok(())
    }

    /// The digits of the first cell of `relation` that suit any of `digits` in the second.
    #[inline]
    pub(super) fn supports(&self, relation: u16, digits: DigitSet) -> DigitSet {
        self.relations[usize::from(relation)][1].of(digits)
    }
}

/// For each partner of `cell`, what every rule between the two leaves it for each digit here.
fn merged_conflicts(rules: &Rules, cell: Cell) -> Vec<(Cell, ByDigit<DigitSet>)> {
    let mut all: Vec<(Cell, ByDigit<DigitSet>)> = Vec::new();
    for conflict in rules.conflicts_of(cell) {
        let place = all.iter().position(|it| it.0 == conflict.other).unwrap_or_else(|| {
            let (digits, differ) = (rules.digits(), rules.sees(cell, conflict.other));
            let suited = ByDigit::from_fn(|own| if differ { digits.without(own) } else { digits });
            all.push((conflict.other, suited));
            all.len() - 1
        });
        rules.digits().iter().for_each(|own| all[place].1[own] -= conflict.barred[own]);
    }
    all
}
