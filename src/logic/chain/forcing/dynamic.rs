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

use super::rules::Rules;
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(85);

pub(in crate::logic) static DYNAMIC_CHAIN: Technique = Technique {
    id: "dynamic-chain",
    rating: BASE,
    find: |position, search| RUNG.find(position, search),
};

pub(super) static RUNG: Rung =
    Rung { technique: &DYNAMIC_CHAIN, base: BASE, rules: &Rules::dynamic(&[]).denying() };
