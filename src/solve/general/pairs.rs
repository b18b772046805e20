//! Conflicts between two cells: a digit stays only while the other cell has one that suits it.

use super::board::Board;
use crate::board::{ByCell, ByDigit, Cell, DigitSet};
use crate::rules::{Impossible, Rules};

/// For each four digits and each set of them, the digits that suit any of the set.
type Suits = [[DigitSet; 16]; 4];

pub(super) struct Pairs {
    /// Each cell's stretch of `partners`.
    spans: ByCell<(u16, u16)>,
    /// A cell, and the place in `tables` of what suits it.
    partners: Vec<(Cell, u16)>,
    /// A puzzle has few different relations, and sharing their tables keeps them in the cache.
    tables: Vec<Suits>,
}

impl Pairs {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut pairs = Self { spans: ByCell::default(), partners: Vec::new(), tables: Vec::new() };
        let mut relations = std::collections::BTreeMap::new();
        for cell in rules.cells() {
            let from = pairs.partners.len() as u16;
            for (other, suited) in merged_relations(rules, cell) {
                let table = *relations.entry(suited).or_insert_with(|| {
                    pairs.tables.push(tabulate(&suited));
                    (pairs.tables.len() - 1) as u16
                });
                pairs.partners.push((other, table));
            }
            pairs.spans[cell] = (from, pairs.partners.len() as u16);
        }
        pairs
    }

    /// Takes from the partners of `cell` the digits that none of its own suits.
    #[inline]
    pub(super) fn revise(&self, cell: Cell, board: &mut Board) -> Result<(), Impossible> {
        let (from, to) = self.spans[cell];
        let digits = board.state.open[cell];
        for &(other, table) in &self.partners[from.into()..to.into()] {
            board.keep(other, suiting(&self.tables[usize::from(table)], digits))?;
        }
        Ok(())
    }
}

#[inline]
fn suiting(table: &Suits, digits: DigitSet) -> DigitSet {
    let part = |n: usize| table[n][usize::from(digits.bits() >> (4 * n) & 15)];
    part(0) | part(1) | part(2) | part(3)
}

/// For each partner of `cell`, what every rule between the two leaves it for each digit here.
fn merged_relations(rules: &Rules, cell: Cell) -> Vec<(Cell, ByDigit<DigitSet>)> {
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

fn tabulate(suited: &ByDigit<DigitSet>) -> Suits {
    std::array::from_fn(|part| {
        std::array::from_fn(|set| {
            let digits = DigitSet::from_bits((set as u16) << (4 * part)).iter();
            digits.fold(DigitSet::EMPTY, |all, digit| all | suited[digit])
        })
    })
}
