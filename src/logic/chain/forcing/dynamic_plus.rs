//! Dynamic forcing chains with patterns.
//!
//! ```text
//!   r1c1 is 5 -> ... -> r4c2 and r4c7 are a pair -> r4c9 is not 3 -> ... -> a contradiction
//! ```
//!
//! Where a dynamic chain runs out of singles, the candidates that it has left may form locked
//! candidates, a pair or an X-Wing. What those remove carries the chain on.

use super::method::Method;
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(90);

pub(in crate::logic) static DYNAMIC_CHAIN_PLUS: Technique = Technique {
    id: "dynamic-chain-plus",
    rating: BASE,
    find: |position, search| RUNG.find(position, search),
};

pub(super) static RUNG: Rung =
    Rung { technique: &DYNAMIC_CHAIN_PLUS, base: BASE, method: &Method::DYNAMIC_PLUS.denying() };

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn locked_candidates_carry_a_chain_on() {
        let givens =
            "......92..4.7.....9...15..3.....4.6.2..1...85..1...2.......96.872.....3.1........";
        let told = Told::first(&DYNAMIC_CHAIN_PLUS, givens);
        assert_eq!(told.headline, "Dynamic chain plus 9.0: Remove 6 from r6c4.");
        assert!(told.says("every place for 6 in column 1 is also in box 1"));
    }

    #[test]
    fn pairs_carry_a_chain_on() {
        let givens =
            "...91..87.2.6..9...8....63186.7....9....4.8..9......1.....2.1.6........571....3..";
        let told = Told::first(&DYNAMIC_CHAIN_PLUS, givens);
        assert_eq!(told.headline, "Dynamic chain plus 9.1: Remove 2 from r5c4.");
        assert!(told.says("r3c1 and r7c1 have only 4 and 5 left"));
        assert!(told.says("1 and 5 fit only r5c3 and r5c4 in row 5"));
    }
}
