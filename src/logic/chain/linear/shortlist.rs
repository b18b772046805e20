//! The chains worth keeping, which bound the search for more.

use super::chain::Chain;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::length;
use crate::logic::{Position, Rating, StepSearch, Want};

/// The lowest rated chains so far, and all that are rated no higher than a floor.
pub(super) struct Shortlist {
    floor: Rating,
    lowest: Rating,
    found: Vec<(Rating, Chain)>,
}

impl Shortlist {
    pub(super) fn new(floor: Rating) -> Self {
        Self { floor, lowest: Rating::MAX, found: Vec::new() }
    }

    /// A list for as many chains as `search` wants.
    pub(super) fn wanted_by(search: &StepSearch<'_>) -> Self {
        Self::new(if search.want() == Want::All { Rating::MAX } else { Rating::new(0) })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// All that its chains remove.
    pub(super) fn eliminations(&self, position: &Position) -> CandidateSet {
        let each = self.found.iter().map(|(_, chain)| chain.eliminations(position));
        each.fold(CandidateSet::EMPTY, |all, more| all | more)
    }

    fn bar(&self) -> Rating {
        self.floor.max(self.lowest)
    }

    /// The most strong links that a chain rated from `base` can have and be listed.
    pub(super) fn most_links(&self, base: Rating) -> usize {
        length::most_nodes(base, self.bar()) / 2
    }

    pub(super) fn add(&mut self, base: Rating, chain: Chain) {
        let rating = length::rating(base, chain.nodes());
        self.lowest = self.lowest.min(rating);
        self.found.push((rating, chain));
    }

    pub(super) fn into_chains(mut self) -> Vec<(Rating, Chain)> {
        let bar = self.bar();
        self.found.retain(|(rating, _)| *rating <= bar);
        self.found
    }
}
