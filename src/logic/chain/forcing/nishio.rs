//! Nishio.
//!
//! ```text
//!  5?  .  . |  x  .  . |  .  .  .     If the first cell is 5,
//!   x  .  . |  .  .  . |  5  .  .     row 2 has one place left for 5,
//!   .  .  . |  .  .  . |  .  .  .
//!   x  .  . |  .  .  . |  x  .  .     and row 4 has none.
//! ```
//!
//! Assume a candidate and follow that digit alone from house to house. If some house is left
//! with no place for it, the assumption was wrong.

use super::method::{Argument, Links, Method};
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(75);

pub(in crate::logic) static NISHIO: Technique =
    Technique { id: "nishio", rating: BASE, find: |position, search| RUNG.find(position, search) };

pub(super) static RUNG: Rung = Rung {
    technique: &NISHIO,
    base: BASE,
    method: &Method {
        links: Links::OneDigit,

        arguments: &[Argument::Contradiction, Argument::Denial],
        ..Method::CASES
    },
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn one_digit_is_followed_to_a_house_with_no_place_for_it() {
        let givens =
            "......92..4.7.....9...15..3.....4.6.2..1...85..1...2.......96.872.....3.1........";
        let told = Told::first(&NISHIO, givens);
        assert_eq!(told.headline, "Nishio 7.7: Remove 6 from r6c4.");
        assert!(told.says("then column 1 has no place left for 6, which is impossible."));
    }
}
