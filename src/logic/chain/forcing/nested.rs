//! Nested forcing chains.
//!
//! ```text
//!   r1c1 is 5 -> ... -> [ r6c2 is 4 -> ... -> a contradiction ] -> r6c2 is not 4 -> ...
//! ```
//!
//! Where a dynamic chain runs out of singles and patterns, a chain of its own can remove a
//! candidate from what is left. With trials nested to any depth, every wrong candidate falls.

use super::method::{Argument, Method, SideTrip};
use super::rung::{Rung, within};
use super::side_trip;
use super::survey::Survey;
use crate::board::{Candidate, Cell};
use crate::logic::chain::fact::Fact;
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};
use crate::order::Order as _;

const BASE: Rating = Rating::new(95);
const DEEPEST: Rating = Rating::new(105);

pub(in crate::logic) static NESTED_CHAIN: Technique =
    Technique { id: "nested-chain", rating: BASE, find };

const fn rung(base: Rating, method: &'static Method) -> Rung {
    Rung { technique: &NESTED_CHAIN, base, method }
}

const fn with(side_trips: &'static [SideTrip]) -> Method {
    Method { side_trips, ..Method::DYNAMIC_PLUS }
}

const BY_CHAINS: SideTrip = |at, spend| side_trip::chains(at, &Method::CHAINS, spend);
const BY_CASES: SideTrip = |at, spend| side_trip::chains(at, &Method::CASES, spend);
const BY_DYNAMIC: SideTrip = |at, spend| side_trip::chains(at, &Method::DYNAMIC, spend);
const BY_DYNAMIC_PLUS: SideTrip = |at, spend| side_trip::chains(at, &Method::DYNAMIC_PLUS, spend);
const BY_TRIAL: SideTrip = |at, spend| side_trip::trial(at, TRIALS.method, spend);

pub(super) static CHAINS: Rung = rung(BASE, &with(&[BY_CHAINS]));
pub(super) static CASES: Rung = rung(Rating::new(100), &with(&[BY_CHAINS, BY_CASES]));
pub(super) static DYNAMIC: Rung = rung(DEEPEST, &with(&[BY_DYNAMIC]));
pub(super) static DYNAMIC_PLUS: Rung = rung(DEEPEST, &with(&[BY_DYNAMIC_PLUS]));
pub(super) static TRIALS: Rung = rung(
    DEEPEST,
    &Method { side_trips: &[BY_TRIAL], arguments: &[Argument::Contradiction], ..Method::DYNAMIC },
);

/// The work that a hint may put into each depth. Trials come last, because they always succeed.
const ALLOWANCE: u64 = 100_000_000;

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    if position.rules().ties_cells() {
        return among_clues(position, search);
    }
    for depth in [&CHAINS, &CASES, &DYNAMIC, &TRIALS] {
        if depth.find_within(ALLOWANCE, position, search)? {
            break;
        }
    }
    Flow::Continue(())
}

/// Plain chains cannot see through a clue, so they are no aid here. And the board is often still
/// so open that the work pays for few assumptions: those go to the cells that are nearest to
/// being settled, so that what is ruled out leads to a digit.
fn among_clues(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    const ENOUGH: usize = 4;
    let (mut cells, rules) = (Vec::from_iter(position.empty_cells()), position.rules());
    let clues = |cell: Cell| {
        rules.constraint_cells().iter().filter(|it| it.contains(cell)).count()
            + rules.conflicts_of(cell).len().min(1)
    };
    cells.order_by_key(|&cell| 10 * position.candidates(cell).len() / (1 + clues(cell)));
    let open = |&cell: &Cell| {
        position.candidates(cell).iter().map(move |it| Fact::on(Candidate::new(cell, it)))
    };
    for (depth, allowance) in [(&DYNAMIC, ALLOWANCE / 2), (&TRIALS, ALLOWANCE)] {
        let mut survey = Survey::new(position, depth.method);
        let _ =
            survey.grow_until(ENOUGH, cells.iter().flat_map(open), &mut within(allowance, search));
        if depth.offer(&survey, search)? {
            break;
        }
    }
    Flow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn a_side_trip_is_announced_and_closed() {
        let givens =
            "...91..87.2.6..9...8....63186.7....9....4.8..9......1.....2.1.6........571....3..";
        let told = Told::first(&NESTED_CHAIN, givens);
        assert_eq!(told.headline, "Nested chain 9.9: Remove 4 from r7c6.");
        assert!(told.says("take a side trip. Suppose that r7c6(b) is 4."));
        assert!(told.says("so r7c6(b) is not 4. That ends the side trip."));
    }
}
