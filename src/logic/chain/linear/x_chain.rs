//! X-Chains and X-Cycles.
//!
//! ```text
//!   5 ======= 5
//!             |          = the only two places in a house
//!             5 === 5    | two places that see each other
//!                   |
//!   x     5 ======= 5
//! ```
//!
//! If the first cell is not the digit the second is, so the third is not, and so on to the
//! last. One end holds the digit, and no cell that sees both ends can.

use super::family::Family;
use super::graph::{Graph, StrongLinks, Weak};
use crate::logic::{Position, Rating, Technique};

const CYCLE: Rating = Rating::new(65);

pub(in crate::logic) static X_CHAIN: Technique = Technique {
    id: "x-chain",
    rating: CYCLE,
    find: |position, search| FAMILY.find(&graph(position), search),
};

pub(super) static FAMILY: Family = Family {
    technique: &X_CHAIN,
    open: Rating::new(66),
    loops: Some(CYCLE),
    admits: |chain| chain.links.len() > 1,
};

pub(super) fn graph(position: &Position) -> Graph<'_> {
    StrongLinks::none(position).in_houses().and_weak(Weak::InHouses)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn a_chain_is_walked_link_by_link() {
        let givens =
            ".7...56..4..1.8......7....4....2......5...98.8....97....145.....6.....7.3.....148";
        let told = Told::first(&X_CHAIN, givens);
        assert_eq!(told.headline, "X-Chain 6.6: Remove 7 from r4c6 and r5c1.");
        assert_eq!(
            told.links,
            [
                "1. If r4c3(a) is not 7, then r9c3(b) is 7: column 3 has no other place left for 7.",
                "2. If r9c3(b) is 7, then r9c5(c) is not 7: they share row 9.",
                "3. If r9c5(c) is not 7, then r5c5(d) is 7: column 5 has no other place left for 7.",
                "Whichever end is true, it rules out 7 in r4c6 and r5c1."
            ]
        );
    }

    #[test]
    fn a_cycle_removes_along_each_weak_link() {
        let givens =
            "..5......2..8.7....79.1...5.....46..9.76....3..6.25....4....93...846.1.........8.";
        let told = Told::first(&X_CHAIN, givens);
        assert_eq!(
            told.headline,
            "X-Cycle 6.5: Remove 3 from r4c1, r4c2, r4c4, r9c1, r9c2 and r9c6."
        );
        assert!(told.argument.contains("full circle"));
        assert!(
            told.says("r4c5(d) is 3; the other way,")
                && told.says("r4c3(a) is 3. So r4c1 is not 3")
        );
    }
}
