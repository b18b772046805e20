//! XY-Chains and XY-Cycles.
//!
//! ```text
//!   [5 1] --- [1 7]
//!               |
//!             [7 3]
//!               |
//!     x       [3 5]
//! ```
//!
//! Each cell has two candidates and shares one with the next, so if the first is not 5 the
//! last is. One end is 5, and no cell that sees both ends can be.

use super::family::Family;
use super::graph::{Graph, StrongLinks, Weak};
use crate::logic::{Position, Rating, Technique};

const CYCLE: Rating = Rating::new(65);

pub(in crate::logic) static XY_CHAIN: Technique = Technique {
    id: "xy-chain",
    rating: CYCLE,
    find: |position, search| FAMILY.find(&graph(position), search),
};

pub(super) static FAMILY: Family = Family {
    technique: &XY_CHAIN,
    open: Rating::new(70),
    loops: Some(CYCLE),
    admits: |chain| chain.links.len() > 2,
};

pub(super) fn graph(position: &Position) -> Graph<'_> {
    StrongLinks::none(position).in_cells(position.empty_cells()).and_weak(Weak::InHouses)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn each_cell_forces_the_next() {
        let givens =
            "....7..9.9874..3...6.....5.3..9.8.......2.6.1.5.7......3..4.9.......358..7.89....";
        let told = Told::first(&XY_CHAIN, givens);
        assert_eq!(told.headline, "XY-Chain 7.1: Remove 4 from r4c2.");
        assert!(told.links[0].starts_with("1. If r4c7(a) is not 4, then r4c7(a) is "));
        assert!(told.says("r1c7(b) is 1: it has no other candidate left."));
        assert!(told.argument.ends_with("r1c2(c) is 4.") && !told.argument.contains("r4c2"));
    }
}
