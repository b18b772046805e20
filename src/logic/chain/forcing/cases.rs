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

use super::rules::Rules;
use super::rung::Rung;
use crate::logic::{Rating, Technique};

const BASE: Rating = Rating::new(80);

pub(in crate::logic) static FORCING_CHAIN: Technique = Technique {
    id: "forcing-chain",
    rating: BASE,
    find: |position, search| RUNG.find(position, search),
};

pub(super) static RUNG: Rung = Rung { technique: &FORCING_CHAIN, base: BASE, rules: &Rules::CASES };
