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

use super::graph::{Graph, StrongLinks, Weak};
use super::search::Family;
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
