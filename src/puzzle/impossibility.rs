//! A small set of givens and clues that cannot all be right.

use super::cages::{WrongTotal, is_local, wrong_totals};
use super::contradiction::Contradiction;
use super::inquiry::Inquiry;
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::cancel::Cancel;
use crate::random::{Random, Seed};
use crate::rules::{Clue, ClueId, Rules};
use crate::solve::Solver;

/// Each order of dropping givens ends in a minimal set, and some are much easier to follow.
const ORDERS: usize = 6;
const MOST_CASES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Impossibility {
    pub(super) rules: Rules,
    /// They have no solution. Without any one of them the rest have, as far as the work allowed
    /// for trying.
    pub(crate) givens: Grid,
    /// The same, of the clues that stand in one place, beside `givens`.
    pub(super) clues: Vec<Clue>,
    pub(crate) argument: Argument,
}

/// Why givens have no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Direct(Contradiction),
    /// Every digit that fits in the cell leads to a contradiction.
    Cases(Cell, Vec<(Digit, Contradiction)>),
    Totals(Vec<WrongTotal>),
    /// It takes the arithmetic of clues, or cases within cases, which nobody would want to read.
    Deep,
}

impl Impossibility {
    /// For a grid that has no clash and no solution.
    pub(super) fn of(rules: &Rules, grid: &Grid, cancel: &Cancel) -> Self {
        let totals = wrong_totals(rules);
        if let Some(WrongTotal { cells, .. }) = totals.last() {
            let is_inside =
                |clue: &&Clue| is_local(clue, rules) && clue.cell_set().is_subset(*cells);
            let clues = rules.clues().iter().filter(is_inside).cloned().collect();
            let (givens, argument) = (Grid::empty(rules.size()), Argument::Totals(totals));
            return Self { rules: rules.clone(), givens, clues, argument };
        }
        let (solver, inquiry) = (Solver::new(rules), &mut Inquiry::new(rules, cancel));
        let mut order: Vec<_> = grid.filled().iter().collect();
        let mut random = Random::new(Seed(0));
        let minimal_sets = (0..ORDERS).map(|_| {
            random.shuffle(&mut order);
            minimal(&solver, grid, &order, inquiry)
        });
        let givens = minimal_sets.min_by_key(|givens| effort(rules, givens)).unwrap_or(*grid);
        let inquiry = &mut Inquiry::new(rules, cancel);
        let direct = Contradiction::find(rules, &givens).map(Argument::Direct);
        let argument = direct.or_else(|| cases(rules, &givens, inquiry)).unwrap_or(Argument::Deep);
        let clues = minimal_clues(rules, &givens, inquiry);
        Self { rules: rules.clone(), givens, clues, argument }
    }

    pub(super) fn cells(&self) -> CellSet {
        self.clues.iter().fold(self.givens.filled(), |cells, clue| cells | clue.cell_set())
    }
}

/// Drops first the givens that a direct argument can spare, and then any that the rest can.
fn minimal(solver: &Solver, grid: &Grid, order: &[Cell], inquiry: &mut Inquiry) -> Grid {
    let rules = solver.rules();
    let mut is_direct =
        |givens: &Grid| inquiry.affords(rules) && Contradiction::exists(rules, givens);
    let givens = if is_direct(grid) { shrink(*grid, order, is_direct) } else { *grid };
    shrink(givens, order, |rest| inquiry.count(solver, rest, 1) == Some(0))
}

fn minimal_clues(rules: &Rules, givens: &Grid, inquiry: &mut Inquiry) -> Vec<Clue> {
    let conflicts = |rules: &Rules, but: Option<ClueId>| {
        let all = rules.cells().iter().flat_map(|cell| rules.conflicts_of(cell));
        all.filter(|conflict| Some(conflict.clue) != but).count()
    };
    let mut needed = rules.clone();
    // From the last, so that the ids of those still to be tried stay the same.
    for id in rules.clue_ids().collect::<Vec<_>>().into_iter().rev() {
        let clue = rules.clue(id);
        if is_local(clue, rules) && inquiry.affords(rules) {
            let fewer = needed.without(|it| it == clue);
            // Where all dots are shown, the lack of one says something too.
            let asks_less = conflicts(&fewer, None) == conflicts(&needed, Some(id));
            if asks_less && inquiry.count(&Solver::new(&fewer), givens, 1) == Some(0) {
                needed = fewer;
            }
        }
    }
    needed.clues().iter().filter(|clue| is_local(clue, rules)).cloned().collect()
}

/// How much a reader has to take in.
fn effort(rules: &Rules, givens: &Grid) -> (bool, usize) {
    let steps = Contradiction::find(rules, givens).map(|found| found.forced.len());
    (steps.is_none(), givens.filled().len() + steps.unwrap_or(0))
}

/// The shortest argument by cases, among those with the fewest.
fn cases(rules: &Rules, givens: &Grid, inquiry: &mut Inquiry) -> Option<Argument> {
    let open = rules.allowed(givens);
    let mut split = |cell: Cell| {
        let assume = |digit| {
            Grid::from_fn(rules.size(), |at| if at == cell { Some(digit) } else { givens.get(at) })
        };
        let fails = open[cell]
            .iter()
            .all(|digit| inquiry.affords(rules) && Contradiction::exists(rules, &assume(digit)));
        let case = |digit| Some((digit, Contradiction::find(rules, &assume(digit))?));
        Some((cell, fails.then(|| open[cell].iter().map(case).collect::<Option<Vec<_>>>())??))
    };
    let (cell, cases) = (2..=MOST_CASES).find_map(|count| {
        let splits =
            rules.cells().iter().filter(|&cell| open[cell].len() == count).filter_map(&mut split);
        splits
            .min_by_key(|(_, cases)| cases.iter().map(|(_, case)| case.forced.len()).sum::<usize>())
    })?;
    Some(Argument::Cases(cell, cases))
}

fn shrink(grid: Grid, order: &[Cell], mut is_impossible: impl FnMut(&Grid) -> bool) -> Grid {
    order.iter().fold(grid, |grid, &cell| {
        let mut rest = grid;
        rest.set(cell, None);
        if rest != grid && is_impossible(&rest) { rest } else { grid }
    })
}
