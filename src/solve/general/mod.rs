//! The engine for any rules: a search that learns from its dead ends.
//!
//! The rules are compiled to a [`Network`] of checks. The `search` guesses, and after each guess
//! the `board` runs the checks on what changed until none has more to take out. Each change has
//! its `reason`, so from a dead end it can `learn` a clause that rules out every other like it. A
//! search that meets many dead ends starts again with the facts that `derive` finds in the rules.

mod board;
mod choice;
mod choose;
mod clauses;
mod derive;
mod houses;
mod lanes;
mod learn;
mod network;
mod pairs;
mod reason;
mod relation;
mod schedule;
mod search;
mod sums;
#[cfg(test)]
mod tests;
mod usage;
mod variable;

use std::sync::OnceLock;

use derive::Facts;
use network::Network;
use schedule::Schedule;
pub(super) use search::FirstTry;
use search::LearningSearch;

use super::{Budget, Stopped, Tally};
use crate::board::Notes;
use crate::rules::Rules;

/// Rules in the form that the search needs.
pub(super) struct Engine {
    stated: Box<Network>,
    /// Deriving takes longer than most searches do, so it waits for one that needs it.
    derived: OnceLock<Option<Box<Network>>>,
    schedule: Schedule,
}

impl Engine {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            stated: Network::new(rules, None),
            derived: OnceLock::new(),
            schedule: Schedule::USUAL,
        }
    }

    /// None if nothing follows from the rules.
    fn derived(&self) -> Option<&Network> {
        let rules = &self.stated.rules;
        let derive =
            || Some(Network::new(rules, Some(Facts::of(rules)))).filter(|it| it.is_richer());
        self.derived.get_or_init(derive).as_deref()
    }

    /// The ways to give each cell one of its digits in `open`, up to `limit`.
    pub(super) fn tally(
        &self,
        open: &Notes,
        limit: u64,
        mut order: FirstTry,
        budget: &mut Budget,
    ) -> Result<Tally, Stopped> {
        let (mut network, mut most_dead_ends) = (&*self.stated, self.schedule.before_deriving);
        loop {
            let gives_up = |dead_ends| dead_ends >= most_dead_ends && self.derived().is_some();
            if let Some(tally) = LearningSearch::new(network, self.schedule)
                .run(open, limit, &mut order, budget, gives_up)?
            {
                return Ok(tally);
            }
            (network, most_dead_ends) = (self.derived().unwrap_or(network), u64::MAX);
        }
    }
}
