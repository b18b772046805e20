//! Dynamic forcing chains.
//!
//! ```text
//!               -> r1c8 is not 5 ->
//!   r1c1 is 5                         r1c8 is 9 -> ... -> a contradiction
//!               -> ... -> not 2   ->
//! ```
//!
//! The chain remembers every candidate that it has made false, so a cell or house with many
//! candidates can come down to one. It ends in a contradiction, or in cases that agree.

use super::method::Method;
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(85);

pub(in crate::logic) static DYNAMIC_CHAIN: Technique = Technique {
    id: "dynamic-chain",
    rating: BASE,
    find: |position, search| RUNG.find(position, search),
};

pub(super) static RUNG: Rung =
    Rung { technique: &DYNAMIC_CHAIN, base: BASE, method: &Method::DYNAMIC.denying() };

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn two_threads_together_leave_one_place() {
        let givens =
            "...91..87.2.6..9...8....63186.7....9....4.8..9......1.....2.1.6........571....3..";
        let told = Told::first(&DYNAMIC_CHAIN, givens);
        assert_eq!(told.headline, "Dynamic chain 8.8: Remove 2 from r6c4.");
        assert!(told.says("Cell r4c6(a) must be 1 or 2."));
        assert!(told.says("If r7c4(c) is 3 and r8c4(b) is 1, then r6c4(d) is 8"));
    }
}
