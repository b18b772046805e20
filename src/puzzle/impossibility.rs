//! A minimal set of givens that cannot all be right.

use super::contradiction::Contradiction;
use crate::board::{Cell, Digit, Grid};
use crate::random::{Random, Seed};
use crate::rules::Rules;
use crate::solve::solve;

/// Each order of dropping givens ends in a minimal set, and some are much easier to follow.
const ORDERS: usize = 6;
const MOST_CASES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Impossibility {
    /// They have no solution, and without any one of them the rest have.
    pub(crate) givens: Grid,
    pub(crate) argument: Argument,
}

/// Why givens have no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Direct(Contradiction),
    /// Every digit that fits in the cell leads to a contradiction.
    Cases(Cell, Vec<(Digit, Contradiction)>),
    /// It takes cases within cases, which nobody would want to read.
    Deep,
}

impl Impossibility {
    /// For a grid that has no clash and no solution.
    pub(super) fn of(rules: &Rules, grid: &Grid) -> Self {
        let mut order: Vec<_> = grid.filled().iter().collect();
        let mut random = Random::new(Seed(0));
        let minimal_sets = (0..ORDERS).map(|_| {
            random.shuffle(&mut order);
            minimal(rules, grid, &order)
        });
        let givens = minimal_sets.min_by_key(|givens| effort(rules, givens)).unwrap_or(*grid);
        let direct = Contradiction::find(rules, &givens).map(Argument::Direct);
        Self {
            givens,
            argument: direct.or_else(|| cases(rules, &givens)).unwrap_or(Argument::Deep),
        }
    }
}

/// Drops first the givens that a direct argument can spare, and then any that the rest can.
fn minimal(rules: &Rules, grid: &Grid, order: &[Cell]) -> Grid {
    let is_direct = |givens: &Grid| Contradiction::exists(rules, givens);
    let givens = if is_direct(grid) { shrink(*grid, order, is_direct) } else { *grid };
    shrink(givens, order, |rest| solve(rules, rest).is_none())
}

/// How much a reader has to take in.
fn effort(rules: &Rules, givens: &Grid) -> (bool, usize) {
    let steps = Contradiction::find(rules, givens).map(|found| found.forced.len());
    (steps.is_none(), givens.filled().len() + steps.unwrap_or(0))
}

/// The shortest argument by cases, among those with the fewest.
fn cases(rules: &Rules, givens: &Grid) -> Option<Argument> {
    let open = rules.allowed(givens);
    let split = |cell: Cell| {
        let assume = |digit| {
            Grid::from_fn(rules.size(), |at| if at == cell { Some(digit) } else { givens.get(at) })
        };
        let fails = open[cell].iter().all(|digit| Contradiction::exists(rules, &assume(digit)));
        let case = |digit| Some((digit, Contradiction::find(rules, &assume(digit))?));
        Some((cell, fails.then(|| open[cell].iter().map(case).collect::<Option<Vec<_>>>())??))
    };
    let (cell, cases) = (2..=MOST_CASES).find_map(|count| {
        let splits =
            rules.cells().iter().filter(|&cell| open[cell].len() == count).filter_map(split);
        splits
            .min_by_key(|(_, cases)| cases.iter().map(|(_, case)| case.forced.len()).sum::<usize>())
    })?;
    Some(Argument::Cases(cell, cases))
}

fn shrink(grid: Grid, order: &[Cell], is_impossible: impl Fn(&Grid) -> bool) -> Grid {
    order.iter().fold(grid, |grid, &cell| {
        let mut rest = grid;
        rest.set(cell, None);
        if rest != grid && is_impossible(&rest) { rest } else { grid }
    })
}
