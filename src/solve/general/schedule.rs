//! When a search changes its ways.

/// Each is a number of dead ends.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// After so many it pays to derive more facts from the rules.
    pub(super) before_deriving: u64,
    pub(super) first_learning: u64,
    pub(super) between_restarts: u64,
    /// Between those that are traced, and between reviews of the checks, while it is not learning.
    pub(super) between_samples: u64,
    pub(super) between_reviews: u64,
    /// A search that has hardly moved after so many made a bad early guess, or needs its clauses.
    pub(super) before_relearning: u64,
}

impl Schedule {
    pub(super) const USUAL: Self = Self {
        before_deriving: 30,
        first_learning: 1000,
        between_restarts: 500,
        between_samples: 8,
        between_reviews: 1500,
        before_relearning: 100_000,
    };
}
