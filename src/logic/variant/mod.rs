//! Techniques for what other rules add to rows, columns and boxes, short of sums: peers that
//! share no house, odd houses, conflicts between neighbours, and constraints.

mod clue_fit;
mod clue_logic;
mod common_peer;
#[cfg(test)]
mod dealt;
#[cfg(test)]
mod examples;
mod leftovers;
mod outsiders;
mod peer_subset;
mod same_digit;
#[cfg(test)]
mod soundness;
mod support;

pub(super) use clue_fit::{CLUE_BLOCKER, CLUE_FIT};
pub(super) use clue_logic::{CLUE_IN_HOUSE, CLUE_LOGIC};
pub(super) use common_peer::{COMMON_PEER, SHUT_OUT};
pub(super) use leftovers::LEFTOVERS;
pub(super) use outsiders::each_outsider;
pub(super) use peer_subset::PEER_SUBSET;
pub(super) use same_digit::SAME_DIGIT;
pub(super) use support::{NEIGHBOUR_CLASH, NEIGHBOUR_SUPPORT};
