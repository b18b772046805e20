//! Techniques that look for a fixed pattern.

mod alone;
mod cells;
mod fish;
mod full_house;
mod hidden_single;
mod hidden_subset;
mod intersection;
mod links;
mod locked;
mod looks;
mod naked_single;
mod naked_subset;
mod template;
#[cfg(test)]
mod testing;
mod unique;
mod w_wing;
mod xy_wing;

pub(super) use alone::alone_in;
pub(super) use cells::with_candidates;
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
pub(super) use links::{
    EMPTY_RECTANGLE, FOUR_STRONG_LINKS, GROUPED_TURBOT_FISH, SKYSCRAPER, THREE_STRONG_LINKS,
    TURBOT_FISH, TWO_STRING_KITE, two_strong_links,
};
pub(super) use naked_single::NAKED_SINGLE;
pub(super) use naked_subset::{NAKED_PAIR, NAKED_QUAD, NAKED_TRIPLE};
pub(super) use template::TEMPLATE;
pub(super) use unique::{
    AVOIDABLE_RECTANGLE, BUG, HIDDEN_RECTANGLE, UNIQUE_LOOP, UNIQUE_RECTANGLE, whole_loops,
};
pub(super) use w_wing::W_WING;
pub(super) use xy_wing::{XY_WING, XYZ_WING};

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
    &SKYSCRAPER,
    &TWO_STRING_KITE,
    &TURBOT_FISH,
    &XY_WING,
    &EMPTY_RECTANGLE,
    &FINNED_X_WING,
    &GROUPED_TURBOT_FISH,
    &XYZ_WING,
    &W_WING,
    &UNIQUE_RECTANGLE,
    &UNIQUE_LOOP,
    &AVOIDABLE_RECTANGLE,
    &HIDDEN_RECTANGLE,
    &NAKED_QUAD,
    &JELLYFISH,
    &HIDDEN_QUAD,
    &THREE_STRONG_LINKS,
    &BUG,
    &FINNED_SWORDFISH,
    &FOUR_STRONG_LINKS,
    &FINNED_JELLYFISH,
    &FRANKEN_FISH,
    &MUTANT_FISH,
    &TEMPLATE,
];
