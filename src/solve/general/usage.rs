//! Resting the derived checks that cost more than they give.
//!
//! Which of them matter depends on the part of the board that the search is in, so it counts how
//! often each is run and how often it explains a dead end.

use super::network::{CHECKS, Network, WORDS};

/// A check rests if it takes more runs than this to explain something once.
const RUNS_PER_CREDIT: u32 = 30;
/// The most reviews that it rests for.
const LONGEST_REST: usize = 16;

pub(super) struct Usage {
    /// A bit for each check that is run.
    pub(super) awake: [u64; WORDS],
    runs: [u32; CHECKS],
    credits: [u32; CHECKS],
    reviews: usize,
}

impl Usage {
    pub(super) fn new() -> Self {
        Self { awake: [u64::MAX; WORDS], runs: [0; CHECKS], credits: [0; CHECKS], reviews: 0 }
    }

    #[inline]
    pub(super) fn charge(&mut self, check: usize) {
        self.runs[check % CHECKS] = self.runs[check % CHECKS].saturating_add(1);
    }

    #[inline]
    pub(super) fn credit(&mut self, check: usize) {
        self.credits[check % CHECKS] = self.credits[check % CHECKS].saturating_add(1);
    }

    /// Rests those that did little since the last review, and gives a few others another chance.
    /// One in `sampling` dead ends was traced.
    pub(super) fn review(&mut self, network: &Network, sampling: u64) {
        self.reviews += 1;
        for check in network.stated_checks..network.checks.len() {
            let (runs, credits) = (self.runs[check], self.credits[check]);
            let is_awake = match runs {
                0 => (check + self.reviews).is_multiple_of(LONGEST_REST),
                _ => u64::from(credits) * sampling >= u64::from(runs / RUNS_PER_CREDIT),
            };
            let word = &mut self.awake[check / 64];
            *word = *word & !(1 << (check % 64)) | u64::from(is_awake) << (check % 64);
        }
        (self.runs, self.credits) = ([0; CHECKS], [0; CHECKS]);
    }
}
