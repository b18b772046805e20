//! ALS chain: an XY-Chain whose cells have grown into almost locked sets.
//!
//! ```text
//!   A(z..w) --w-- B(w..x) --x-- C(x..y) --y-- D(y..z)
//! ```
//!
//! If A goes without z it holds w, so B loses w and holds x, and so on until D holds z. One
//! end or the other therefore holds z.

use super::trace::find_chains;
use crate::logic::{Rating, Technique};

pub(in crate::logic) static ALS_CHAIN: Technique = Technique {
    id: "als-chain",
    rating: Rating::new(80),
    find: |position, search| find_chains(&ALS_CHAIN, 4..=7, position, search),
};
