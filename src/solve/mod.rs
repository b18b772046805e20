//! The backtracking engine: solve, count and judge a grid.

mod simple;

use crate::board::Grid;

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one: a proper puzzle, with its solution.
    Unique(Grid),
    /// Several, and two of them.
    Multiple(Grid, Grid),
    /// None, although no two digits clash.
    None,
    /// None, because a digit stands twice in a row, column or box.
    Clash,
}

/// Tells whether a grid has one solution, several or none.
pub fn verdict(grid: &Grid) -> Verdict {
    if grid.clashes().next().is_some() {
        return Verdict::Clash;
    }
    let mut found = Vec::new();
    simple::search(grid, &mut |solution| {
        found.push(*solution);
        found.len() < 2
    });
    match found[..] {
        [] => Verdict::None,
        [only] => Verdict::Unique(only),
        [one, other, ..] => Verdict::Multiple(one, other),
    }
}

/// Any solution of a grid, without proving that it is the only one.
pub fn solve(grid: &Grid) -> Option<Grid> {
    match verdict(grid) {
        Verdict::Unique(solution) | Verdict::Multiple(solution, _) => Some(solution),
        Verdict::None | Verdict::Clash => None,
    }
}

/// The number of solutions of a grid, up to `limit`.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    let mut found = 0;
    if limit > 0 && grid.clashes().next().is_none() {
        simple::search(grid, &mut |_| {
            found += 1;
            found < limit
        });
    }
    found
}
