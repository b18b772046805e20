//! Remote pairs.
//!
//! ```text
//!   [2 7] --- [2 7]
//!               |
//!             [2 7]
//!               |
//!     x       [2 7]
//! ```
//!
//! Along cells that have the same two candidates and each see the next, the digits alternate.
//! The ends of an even number of them hold one each, so a cell that sees both holds neither.

use std::collections::BTreeMap;

use super::chain::Shape;
use super::family::Family;
use super::graph::{StrongLinks, Weak};
use super::shortlist::Shortlist;
use crate::board::{CellSet, DigitSet};
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

const BASE: Rating = Rating::new(65);
const FEWEST_CELLS: usize = 4;

pub(in crate::logic) static REMOTE_PAIR: Technique =
    Technique { id: "remote-pair", rating: BASE, find };

static FAMILY: Family = Family {
    technique: &REMOTE_PAIR,
    open: BASE,
    loops: None,
    admits: |chain| chain.links.len() >= FEWEST_CELLS && chain.placement().is_none(),
};

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut pairs = BTreeMap::<DigitSet, CellSet>::new();
    for cell in position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() == 2) {
        pairs.entry(position.candidates(cell)).or_default().insert(cell);
    }
    let mut list = Shortlist::wanted_by(search);
    for cells in pairs.into_values().filter(|cells| cells.len() >= FEWEST_CELLS) {
        let graph = StrongLinks::none(position).in_cells(cells).and_weak(Weak::InHouses);
        FAMILY.open_chains(&graph, &mut list, &mut |work| search.spend(work))?;
    }
    let mut chains = list.into_chains();
    chains.iter_mut().for_each(|(_, chain)| chain.shape = Shape::RemotePair);
    FAMILY.offer(chains, position, search)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn the_ends_of_six_cells_hold_one_digit_each() {
        let givens =
            ".3.....724..1.6....95.7...3........6...45......87..41......3.5.6.3.1...9........4";
        let told = Told::first(&REMOTE_PAIR, givens);
        assert_eq!(told.headline, "Remote pair 6.8: Remove 2 from r8c4.");
        assert!(told.says("If r3c4(a) is 8, then r3c6(b) is 2"));
        assert!(told.argument.contains("r3c4(a) and r8c8(f), one is 2 and the other 8"));
    }
}
