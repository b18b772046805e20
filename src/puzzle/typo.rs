//! Changes to one given that make a broken grid solvable.

use crate::board::{Cell, CellSet, Digit, Grid};
use crate::order::Order as _;
use crate::rules::Rules;
use crate::solve::tally_each;

/// Solutions are counted this far, to put the changes that leave the fewest first.
const RANKING_LIMIT: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Typo {
    pub(crate) cell: Cell,
    pub(crate) typed: Digit,
    pub(crate) meant: Digit,
    /// Whether the change leaves exactly one solution.
    pub(crate) makes_unique: bool,
}

/// The changes to the givens in `suspects`, those that leave the fewest solutions first.
pub(super) fn among(rules: &Rules, grid: &Grid, suspects: CellSet) -> Vec<Typo> {
    let (mut changes, mut changed) = (Vec::new(), Vec::new());
    for given in grid.only(suspects).placed() {
        for meant in rules.digits().iter().filter(|&digit| digit != given.digit) {
            let mut mended = *grid;
            mended.set(given.cell, Some(meant));
            changes.push((given, meant));
            changed.push(mended);
        }
    }
    let counts = tally_each(rules, &changed, RANKING_LIMIT).into_iter().map(|tally| tally.count);
    let mut solvable: Vec<_> = counts.zip(changes).filter(|&(count, _)| count > 0).collect();
    solvable.order();
    let typos = solvable.into_iter().map(|(count, (given, meant))| Typo {
        cell: given.cell,
        typed: given.digit,
        meant,
        makes_unique: count == 1,
    });
    typos.collect()
}
