//! Forcing chains: assume something, and follow it wherever it leads.
//!
//! A `net` holds the consequences of one assumption, and its `growth` follows some `method`. A
//! `survey` compares the nets of a whole position and finds the shortest proof of each conclusion.
//! The techniques differ only in their method. That of a `nested` chain takes a `side_trip` where
//! the net stalls, which is a survey or a net in its turn.

mod ancestry;
mod cases;
mod cheapest;
mod dynamic;
mod dynamic_plus;
mod growth;
mod lemma;
mod method;
mod narrowing;
mod nested;
mod net;
mod nishio;
mod reason;
mod refute;
mod rung;
mod short_trial;
mod side_trip;
#[cfg(test)]
mod soundness;
mod survey;
mod tie;
mod tighten;

pub(in crate::logic) use cases::FORCING_CHAIN;
pub(in crate::logic) use dynamic::DYNAMIC_CHAIN;
pub(in crate::logic) use dynamic_plus::DYNAMIC_CHAIN_PLUS;
pub(in crate::logic) use nested::NESTED_CHAIN;
pub(in crate::logic) use nishio::NISHIO;
pub(crate) use refute::refute;
use rung::Rung;
pub(in crate::logic) use short_trial::SHORT_TRIAL;

/// In the order in which the rating tries them.
pub(super) static RUNGS: &[&Rung] = &[
    &nishio::RUNG,
    &cases::RUNG,
    &dynamic::RUNG,
    &dynamic_plus::RUNG,
    &nested::CHAINS,
    &nested::CASES,
    &nested::DYNAMIC,
    &nested::DYNAMIC_PLUS,
    &nested::TRIALS,
];
