//! Techniques that look for a fixed pattern.

mod barred;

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
pub(super) use locked::each_naked;
pub(super) use naked_single::NAKED_SINGLE;
pub(super) use naked_subset::{NAKED_PAIR, NAKED_QUAD, NAKED_TRIPLE};
pub(super) use template::TEMPLATE;
pub(super) use unique::{
    AVOIDABLE_RECTANGLE, BUG, HIDDEN_RECTANGLE, UNIQUE_LOOP, UNIQUE_RECTANGLE, whole_loops,
};
pub(super) use w_wing::W_WING;
pub(super) use xy_wing::{XY_WING, XYZ_WING};
