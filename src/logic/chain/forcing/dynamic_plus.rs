//! Dynamic forcing chains with patterns.
//!
//! ```text
//!   r1c1 is 5 -> ... -> r4c2 and r4c7 are a pair -> r4c9 is not 3 -> ... -> a contradiction
//! ```
//!
//! Where a dynamic chain runs out of singles, the candidates that it has left may form locked
//! candidates, a pair or an X-Wing. What those remove carries the chain on.

use super::rules::{Aid, Rules};
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(90);

pub(in crate::logic) static DYNAMIC_CHAIN_PLUS: Technique = Technique {
    id: "dynamic-chain-plus",
    rating: BASE,
    find: |position, search| RUNG.find(position, search),
};

pub(super) static RUNG: Rung = Rung {
    technique: &DYNAMIC_CHAIN_PLUS,
    base: BASE,
    rules: &Rules::dynamic(&[Aid::Patterns]).denying(),
};
