//! A grid with several solutions, and givens that would leave it one.

use super::inquiry::Inquiry;
use crate::board::{Candidate, Grid, Notes};
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::solve::Solver;

/// With fewer solutions than this, it is cheap to try every given that could be added.
const FEW: u64 = 40;
/// Solutions are counted up to each of these in turn, for as long as the work lasts.
const COUNT_LIMITS: [u64; 3] = [10, 1000, Ambiguity::COUNT_LIMIT];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ambiguity {
    /// The number of solutions that were counted.
    pub(crate) count: u64,
    is_capped: bool,
    pub(crate) solutions: [Grid; 2],
    /// Givens that together leave one solution. None of them can be spared, as far as the work
    /// allowed for trying, and there are none if it did not allow for finding them.
    pub(crate) additions: Vec<Candidate>,
    pub(super) rules: Rules,
}

impl Ambiguity {
    const COUNT_LIMIT: u64 = 10_000;

    pub(super) fn of(rules: &Rules, grid: &Grid, solutions: [Grid; 2], cancel: &Cancel) -> Self {
        let (solver, mut inquiry) = (Solver::new(rules), Inquiry::new(rules, cancel));
        let (mut count, mut is_capped) = (2, true);
        for limit in COUNT_LIMITS {
            let Some(counted) = is_capped.then(|| inquiry.count(&solver, grid, limit)).flatten()
            else {
                break;
            };
            (count, is_capped) = (counted, counted == limit);
        }
        let inquiry = &mut Inquiry::new(rules, cancel);
        let additions = additions(&solver, grid, &solutions[0], inquiry).unwrap_or_default();
        Self { count, is_capped, solutions, additions, rules: rules.clone() }
    }

    /// Whether there may be more solutions than were counted.
    pub(crate) fn is_capped(&self) -> bool {
        self.is_capped
    }
}

fn additions(
    solver: &Solver,
    grid: &Grid,
    solution: &Grid,
    inquiry: &mut Inquiry,
) -> Option<Vec<Candidate>> {
    let mut fuller = *grid;
    // Only the classic solver is quick enough to try every given for every place.
    while let Some(given) = if solver.rules().is_classic() {
        best_addition(solver, &fuller, inquiry)
    } else {
        let open = Notes::open_in(&fuller);
        let rival = inquiry.ask(solver, |budget| solver.rival(&open, solution, budget))?;
        rival.and_then(|rival| solution.only(solution.differences(&rival)).placed().next())
    } {
        fuller = with(&fuller, given);
    }
    for cell in fuller.differences(grid) {
        let spared = fuller.only(fuller.filled().without(cell));
        if inquiry.count(solver, &spared, 2) == Some(1) {
            fuller = spared;
        }
    }
    Some(fuller.only(fuller.differences(grid)).placed().collect())
}

/// A given that rules out many solutions but not all. There is none once only one is left.
fn best_addition(solver: &Solver, grid: &Grid, inquiry: &mut Inquiry) -> Option<Candidate> {
    let (open, cells) = (solver.rules().allowed(grid), solver.rules().cells());
    match inquiry.count(solver, grid, FEW)? {
        ..=1 => None,
        FEW => {
            let cell = cells.iter().max_by_key(|&cell| open[cell].len())?;
            let solution = *inquiry.tally(solver, grid, 1)?.solutions().first()?;
            Some(Candidate::new(cell, solution.get(cell)?))
        }
        _ => {
            let in_cell = |cell| open[cell].iter().map(move |digit| Candidate::new(cell, digit));
            let choices: Vec<_> = cells.iter().flat_map(in_cell).collect();
            let grids: Vec<_> = choices.iter().map(|&given| with(grid, given)).collect();
            let counts = inquiry.count_each(solver, &grids, FEW).into_iter();
            counts.zip(choices).filter(|&(count, _)| count > Some(0)).min().map(|(_, given)| given)
        }
    }
}

fn with(grid: &Grid, given: Candidate) -> Grid {
    let mut fuller = *grid;
    fuller.set(given.cell, Some(given.digit));
    fuller
}
