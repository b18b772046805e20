//! Eliminations that carry a net on when its links are used up.

use std::sync::Arc;

use crate::board::Candidate;
use crate::logic::Position;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::{Cause, Proof};
use crate::logic::chain::pattern::Pattern;

/// An elimination that holds once some candidates are false.
pub(super) struct Lemma {
    pub(super) removes: Candidate,
    /// The candidates that must be false.
    pub(super) needs: CandidateSet,
    /// The nodes of its own chain. A pattern has none.
    pub(super) nodes: u32,
    pub(super) ground: Ground,
}

pub(super) enum Ground {
    Pattern(Pattern),
    /// Few lemmas are ever told, so a chain's proof is written out only on demand.
    Chain(Box<dyn Fn() -> Arc<Proof>>),
}

impl Lemma {
    pub(super) fn cause(&self) -> Cause {
        match &self.ground {
            Ground::Pattern(pattern) => Cause::Pattern(*pattern),
            Ground::Chain(proof) => Cause::Nested(proof()),
        }
    }
}

/// What the simplest patterns of `position` remove.
pub(super) fn from_patterns(position: &Position) -> Vec<Lemma> {
    let mut lemmas = Vec::new();
    let mut open = CandidateSet::open(position);
    for pattern in Pattern::simplest(position) {
        let (removed, needs) = (pattern.removes() & open, pattern.needs());
        open = open - removed;
        let lemma = |removes| Lemma { removes, needs, nodes: 0, ground: Ground::Pattern(pattern) };
        lemmas.extend(removed.iter().map(lemma));
    }
    lemmas
}
