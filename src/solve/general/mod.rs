//! The engine for any rules.
//!
//! The rules are compiled to a [`Network`] of checks. The `search` guesses, and after each guess
//! the `board` runs the checks on the cells that changed until none has more to take out. A search
//! that meets many dead ends starts again with the facts that `derive` finds in the rules.

mod board;
mod cage;
mod choose;
mod derive;
mod houses;
mod network;
mod pairs;
mod search;
mod sums;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use network::Network;
pub(super) use search::Order;
use search::Search;

use super::{Budget, Stopped, Tally};
use crate::board::Notes;
use crate::rules::Rules;

/// Rules in the form that the search needs.
pub(super) struct Engine {
    stated: Network,
    /// Deriving takes longer than most searches do, so it waits for one that needs it.
    derived: OnceLock<Network>,
}

impl Engine {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { stated: Network::new(rules, derive::Facts::default()), derived: OnceLock::new() }
    }

    fn derived(&self) -> &Network {
        let rules = &self.stated.rules;
        self.derived.get_or_init(|| Network::new(rules, derive::Facts::of(rules)))
    }

    /// The ways to give each cell one of its digits in `open`, up to `limit`.
    pub(super) fn tally(
        &self,
        open: &Notes,
        limit: u64,
        order: Order,
        budget: &mut Budget,
    ) -> Result<Tally, Stopped> {
        Search::new(self, limit, order, budget).run(open)
    }
}
