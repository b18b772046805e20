//! Techniques that add digits up.
//!
//! A `tally` is some empty cells with a known total. It comes from a clue, or from the total of
//! whole houses (`innies`), or from several sums `together`. Either way the same few arguments
//! are made about it, and a `reckoning` tells where the total came from and then what follows.

mod blocking;
mod cage;
mod claiming;
mod combinations;
mod conflicting;
mod filling;
mod fit;
mod hidden_cage;
mod innies;
mod joint;
mod killer_pair;
mod last_cell;
mod part;
mod premise;
mod range;
mod reckoning;
mod required;
mod tally;
mod together;

pub(super) use blocking::SUM_BLOCKER;
pub(super) use claiming::CAGE_CLAIMING;
pub(super) use combinations::{CAGE_COMBINATIONS, SINGLE_COMBINATION};
pub(super) use conflicting::CONFLICTING_COMBINATIONS;
pub(super) use fit::SUM_FIT;
pub(super) use hidden_cage::HIDDEN_CAGE;
pub(super) use innies::{
    CAGE_SPLITTING, INNIE_OUTIE, INNIE_OUTIE_DIFFERENCE, INNIE_OUTIE_GROUP, INNIE_OUTIE_PAIR,
};
pub(super) use killer_pair::KILLER_PAIR;
pub(super) use last_cell::LAST_CELL;
pub(super) use part::SUM_PART;
pub(super) use range::SUM_RANGE;
pub(super) use required::REQUIRED_DIGIT;
pub(super) use together::{HOUSE_LESS_SUMS, SUMS_TOGETHER, has_loose_sums};
