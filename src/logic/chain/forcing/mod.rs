//! Forcing chains: assume something, and follow it wherever it leads.
//!
//! A `net` holds the consequences of one assumption under some `method`. A `survey` compares the
//! nets of a whole position and finds the shortest `proof` of each conclusion. The techniques
//! differ only in their method.

mod ancestry;
mod cases;
mod cheapest;
mod dynamic;
mod dynamic_plus;
mod lemma;
mod method;
mod narrowing;
mod nested;
mod net;
mod nishio;
mod pattern;
mod proof;
mod refute;
mod rung;
mod short_trial;
#[cfg(test)]
mod soundness;
mod survey;
mod telling;
mod tighten;

pub(in crate::logic) use cases::FORCING_CHAIN;
pub(in crate::logic) use dynamic::DYNAMIC_CHAIN;
pub(in crate::logic) use dynamic_plus::DYNAMIC_CHAIN_PLUS;
pub(in crate::logic) use nested::NESTED_CHAIN;
pub(in crate::logic) use nishio::NISHIO;
pub(super) use pattern::Pattern;
pub(super) use proof::Proof;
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
