//! A minimal set of givens that cannot all be right.

use super::contradiction::Contradiction;
use crate::board::{Cell, Grid};
use crate::random::{Random, Seed};
use crate::solve::solve;

/// Each order of dropping givens ends in a minimal set, and some are much easier to follow.
const ORDERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Impossibility {
    /// They have no solution, and without any one of them the rest have.
    pub(crate) givens: Grid,
    /// Why, unless that takes trying cases.
    pub(crate) contradiction: Option<Contradiction>,
}

impl Impossibility {
    /// For a grid that has no clash and no solution.
    pub(super) fn of(grid: &Grid) -> Self {
        let mut order: Vec<_> = grid.filled().iter().collect();
        let mut random = Random::new(Seed(0));
        let mut best = Self::dropping(grid, &order);
        for _ in 1..ORDERS {
            random.shuffle(&mut order);
            best = std::cmp::min_by_key(best, Self::dropping(grid, &order), Self::effort);
        }
        best
    }

    /// Drops first the givens that a plain argument can spare, and then any that the rest can.
    fn dropping(grid: &Grid, order: &[Cell]) -> Self {
        let mut givens = *grid;
        if Contradiction::exists(grid) {
            givens = shrink(givens, order, Contradiction::exists);
        }
        givens = shrink(givens, order, |rest| solve(rest).is_none());
        Self { givens, contradiction: Contradiction::find(&givens) }
    }

    /// How much a reader has to take in.
    fn effort(&self) -> (bool, usize) {
        let steps = self.contradiction.as_ref().map(|found| found.forced.len());
        (steps.is_none(), self.givens.filled().len() + steps.unwrap_or(0))
    }
}

fn shrink(grid: Grid, order: &[Cell], is_impossible: impl Fn(&Grid) -> bool) -> Grid {
    order.iter().fold(grid, |grid, &cell| {
        let mut rest = grid;
        rest.set(cell, None);
        if rest != grid && is_impossible(&rest) { rest } else { grid }
    })
}
