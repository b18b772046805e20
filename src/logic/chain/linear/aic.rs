//! Alternating inference chains, and nice loops, which are the same thing closed.
//!
//! ```text
//!   (5)r1c1 = (7)r1c1 - (7)r1c8 = (7)r6c8 - (5)r6c8 = (5)r6c2
//!
//!   = at least one is true      - at most one is true
//! ```
//!
//! If the first candidate is false the second is true, so the third is false, and so on to the
//! last. One end is true, and whatever conflicts with both is false.

use super::family::Family;
use super::graph::{Graph, StrongLinks, Weak};
use crate::logic::{Position, Rating, Technique};

const BASE: Rating = Rating::new(70);

pub(in crate::logic) static AIC: Technique = Technique {
    id: "aic",
    rating: BASE,
    find: |position, search| FAMILY.find(&graph(position), search),
};

pub(super) static FAMILY: Family = Family {
    technique: &AIC,
    open: BASE,
    loops: Some(BASE),
    admits: |chain| chain.links.len() > 1,
};

pub(super) fn strong_links(position: &Position) -> StrongLinks<'_> {
    StrongLinks::none(position).in_cells(position.empty_cells()).in_houses()
}

pub(super) fn graph(position: &Position) -> Graph<'_> {
    strong_links(position).and_weak(Weak::Anywhere)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn the_ends_may_be_different_digits() {
        let givens =
            "63...9...1....7.......8273...2...1....4..8.6.3..7.6.9.........4.......2.....536.8";
        let told = Told::first(&AIC, givens);
        assert_eq!(told.headline, "Alternating chain 7.1: Remove 5 from r1c7.");
        assert!(told.says("r6c7(c) is not 8: a cell holds one digit."));
        assert!(told.says("Whichever end is true, it rules out 5 in r1c7."));
    }
}
