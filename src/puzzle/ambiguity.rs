//! A grid with several solutions, and givens that would leave it one.

use crate::board::{Candidate, Grid};
use crate::rules::Rules;
use crate::solve::{count, solve, tally_each};

/// With fewer solutions than this, it is cheap to try every given that could be added.
const FEW: u64 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ambiguity {
    /// The number of solutions, up to [`Self::COUNT_LIMIT`].
    pub(crate) count: u64,
    pub(crate) solutions: [Grid; 2],
    /// Givens that together leave one solution. None of them can be spared.
    pub(crate) additions: Vec<Candidate>,
}

impl Ambiguity {
    pub(crate) const COUNT_LIMIT: u64 = 10_000;

    pub(super) fn of(rules: &Rules, grid: &Grid, solutions: [Grid; 2]) -> Self {
        Self {
            count: count(rules, grid, Self::COUNT_LIMIT),
            solutions,
            additions: additions(rules, grid),
        }
    }

    /// Whether there may be more solutions than were counted.
    pub(crate) fn is_capped(&self) -> bool {
        self.count == Self::COUNT_LIMIT
    }
}

fn additions(rules: &Rules, grid: &Grid) -> Vec<Candidate> {
    let mut fuller = *grid;
    while let Some(given) = next_addition(rules, &fuller) {
        fuller = with(&fuller, given);
    }
    for cell in fuller.differences(grid) {
        let spared = fuller.only(fuller.filled().without(cell));
        if count(rules, &spared, 2) == 1 {
            fuller = spared;
        }
    }
    fuller.only(fuller.differences(grid)).placed().collect()
}

/// A given that rules out many solutions but not all. There is none once only one is left.
fn next_addition(rules: &Rules, grid: &Grid) -> Option<Candidate> {
    let open = rules.allowed(grid);
    match count(rules, grid, FEW) {
        ..=1 => None,
        FEW => {
            let cell = rules.cells().iter().max_by_key(|&cell| open[cell].len())?;
            Some(Candidate::new(cell, solve(rules, grid)?.get(cell)?))
        }
        _ => {
            let in_cell = |cell| open[cell].iter().map(move |digit| Candidate::new(cell, digit));
            let choices: Vec<_> = rules.cells().iter().flat_map(in_cell).collect();
            let grids: Vec<_> = choices.iter().map(|&given| with(grid, given)).collect();
            let counts = tally_each(rules, &grids, FEW).into_iter().map(|tally| tally.count);
            counts.zip(choices).filter(|&(count, _)| count > 0).min().map(|(_, given)| given)
        }
    }
}

fn with(grid: &Grid, given: Candidate) -> Grid {
    let mut fuller = *grid;
    fuller.set(given.cell, Some(given.digit));
    fuller
}
