//! The engine for any rules.

use super::{Tally, Trace};
use crate::board::{Grid, Notes};
use crate::rules::{Position, Rules};

/// The solutions of `grid` that fill its empty cells from `open`, up to `limit`.
pub(super) fn tally(rules: &Rules, grid: &Grid, open: &Notes, limit: u64) -> Tally {
    let mut tally = Tally::new(*grid);
    let mut trace = Trace::from(Position::unproven(rules, grid).advanced_to(grid, open));
    while tally.count < limit
        && let Some(solution) = trace.next_solution()
    {
        tally.add(|| solution);
    }
    tally
}
