//! Techniques that follow a chain of inferences.
//!
//! A `linear` chain is one path through a graph of strong and weak links. A `forcing` chain
//! follows an assumption wherever it leads. Both are told by the `narrator`, one `inference`
//! at a time. `colouring` follows every strong link of one digit at once.

#[cfg(test)]
mod audit;
mod by_candidate;
mod candidate_set;
mod canonical;
mod colouring;
mod fact;
mod forcing;
mod inference;
mod length;
mod linear;
mod narrator;
mod pattern;
mod rungs;
mod script;
#[cfg(test)]
mod soundness;
#[cfg(test)]
mod testing;

pub(super) use canonical::canonical;
pub(super) use colouring::{MULTI_COLOURING, SIMPLE_COLOURING};
pub(crate) use forcing::refute;
pub(super) use forcing::{
    DYNAMIC_CHAIN, DYNAMIC_CHAIN_PLUS, FORCING_CHAIN, NESTED_CHAIN, NISHIO, SHORT_TRIAL,
};
pub(super) use linear::{AIC, GROUPED_AIC, REMOTE_PAIR, X_CHAIN, XY_CHAIN};
pub(super) use rungs::{climb_chains, climb_forcing};

use super::Flow;

/// Counts work done, and says when to stop. Once it has said so it always does.
type Spend<'a> = &'a mut dyn FnMut(u64) -> Flow;
