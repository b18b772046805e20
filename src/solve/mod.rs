//! The backtracking engine: solve, count and judge a grid under any rules.
//!
//! Classic 9x9 goes to the vector kernels in `classic`, and everything else to `general`. The
//! functions here run for as long as it takes. A caller that must not hang, or that has many
//! questions about the same rules, asks a [`Solver`] and gives it a [`Budget`].

mod budget;
mod certain;
pub(crate) mod classic;
mod general;
mod solver;
mod tally;
#[cfg(test)]
pub(crate) mod testing;
mod trace;

pub(crate) use budget::{Budget, Progress, Stopped};
pub(crate) use solver::Solver;
pub(crate) use tally::{Tally, Verdict};
pub(crate) use trace::{Trace, TraceEvent};

use crate::board::{ClassicGrid, Grid, Notes};
use crate::rules::Rules;

/// Tells whether a grid has one solution, several or none.
pub(crate) fn verdict(rules: &Rules, grid: &Grid) -> Verdict {
    tally(rules, grid, 2).verdict(rules, grid)
}

/// The verdict on a grid whose empty cells may hold only their digits in `open`.
pub(crate) fn verdict_among(rules: &Rules, grid: &Grid, open: &Notes) -> Verdict {
    let mut both = Notes::open_in(grid);
    grid.empty_cells().iter().for_each(|cell| both[cell] = open[cell]);
    to_the_end(|budget| Solver::new(rules).tally_among(&both, 2, budget)).verdict(rules, grid)
}

/// Any solution of a grid, without proving that it is the only one.
pub(crate) fn solve(rules: &Rules, grid: &Grid) -> Option<Grid> {
    tally(rules, grid, 1).solutions().first().copied()
}

/// The number of solutions of a grid, up to `limit`.
pub(crate) fn count(rules: &Rules, grid: &Grid, limit: u64) -> u64 {
    tally(rules, grid, limit).count
}

/// The solutions of each grid, up to `limit` apiece. This is faster than asking about one at a
/// time.
pub(crate) fn tally_each(rules: &Rules, grids: &[Grid], limit: u64) -> Vec<Tally> {
    if rules.is_classic() {
        let packed: Vec<_> = grids.iter().filter_map(ClassicGrid::of).collect();
        return classic::tally_each(&packed, limit).into_iter().map(Tally::unpacked).collect();
    }
    let solver = Solver::new(rules);
    grids.iter().map(|grid| to_the_end(|budget| solver.tally(grid, limit, budget))).collect()
}

fn tally(rules: &Rules, grid: &Grid, limit: u64) -> Tally {
    to_the_end(|budget| Solver::new(rules).tally(grid, limit, budget))
}

fn to_the_end(search: impl FnOnce(&mut Budget) -> Result<Tally, Stopped>) -> Tally {
    search(&mut Budget::unlimited()).expect("no search lives to make 2^64 guesses")
}
