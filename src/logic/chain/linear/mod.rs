//! Alternating inference chains: one path of strong and weak links by turns.
//!
//! The techniques differ only in the links that their `graph` has. One search, that of a `family`,
//! serves them all.

mod aic;
mod chain;
mod detour;
mod family;
mod flood;
mod graph;
mod grouped_aic;
mod reason;
mod remote_pair;
mod rung;
mod shortlist;
#[cfg(test)]
mod soundness;
mod x_chain;
mod xy_chain;

pub(in crate::logic) use aic::AIC;
pub(in crate::logic) use grouped_aic::GROUPED_AIC;
pub(in crate::logic) use remote_pair::REMOTE_PAIR;
pub(super) use rung::climb;
pub(in crate::logic) use x_chain::X_CHAIN;
pub(in crate::logic) use xy_chain::XY_CHAIN;
