//! Techniques that look for a fixed pattern.

mod alone;
mod fish;
mod full_house;
mod hidden_single;
mod hidden_subset;
mod intersection;
mod locked;
mod looks;
mod naked_single;
mod naked_subset;
mod template;

pub(super) use alone::alone_in;
pub(super) use fish::{
    FINNED_JELLYFISH, FINNED_SWORDFISH, FINNED_X_WING, FRANKEN_FISH, JELLYFISH, MUTANT_FISH,
    SWORDFISH, X_WING,
};
pub(super) use full_house::FULL_HOUSE;
pub(super) use hidden_single::{HIDDEN_SINGLE, IN_A_LINE};
pub(super) use hidden_subset::{
    DIRECT_HIDDEN_PAIR, DIRECT_HIDDEN_TRIPLE, HIDDEN_PAIR, HIDDEN_QUAD, HIDDEN_TRIPLE,
};
pub(super) use intersection::{CLAIMING, DIRECT_CLAIMING, DIRECT_POINTING, POINTING};
pub(super) use naked_single::{NAKED_SINGLE, lone_candidates};
pub(super) use naked_subset::{NAKED_PAIR, NAKED_QUAD, NAKED_TRIPLE};
pub(super) use template::TEMPLATE;

use super::Technique;

pub(super) static TECHNIQUES: &[&Technique] = &[
    &FULL_HOUSE,
    &HIDDEN_SINGLE,
    &DIRECT_POINTING,
    &DIRECT_CLAIMING,
    &DIRECT_HIDDEN_PAIR,
    &NAKED_SINGLE,
    &DIRECT_HIDDEN_TRIPLE,
    &POINTING,
    &CLAIMING,
    &NAKED_PAIR,
    &X_WING,
    &HIDDEN_PAIR,
    &NAKED_TRIPLE,
    &SWORDFISH,
    &HIDDEN_TRIPLE,
    &FINNED_X_WING,
    &NAKED_QUAD,
    &JELLYFISH,
    &HIDDEN_QUAD,
    &FINNED_SWORDFISH,
    &FINNED_JELLYFISH,
    &FRANKEN_FISH,
    &MUTANT_FISH,
    &TEMPLATE,
];
