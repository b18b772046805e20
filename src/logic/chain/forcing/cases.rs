//! Cell and house forcing chains.
//!
//! ```text
//!          is 2 -> ... ->
//!   r1c1   is 5 -> ... ->   r7c4 is not 8
//!          is 7 -> ... ->
//! ```
//!
//! One of a cell's candidates is true, and so is one of a digit's places in a house. Whatever
//! a plain chain from each of them leads to is true in any case.

use super::method::Method;
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(80);

pub(in crate::logic) static FORCING_CHAIN: Technique = Technique {
    id: "forcing-chain",
    rating: BASE,
    find: |position, search| RUNG.find(position, search),
};

pub(super) static RUNG: Rung =
    Rung { technique: &FORCING_CHAIN, base: BASE, method: &Method::CASES };

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn each_place_in_a_house_is_a_case() {
        let givens =
            "......92..4.7.....9...15..3.....4.6.2..1...85..1...2.......96.872.....3.1........";
        let told = Told::first(&FORCING_CHAIN, givens);
        assert_eq!(told.headline, "Forcing chain 8.2: Remove 6 from r6c4.");
        assert!(told.says("The 6 of column 1 must be in r1c1(a), r2c1(b) or r6c1(c)."));
        assert!(told.says("Case 3 of 3: suppose that r6c1(c) is 6."));
    }
}
