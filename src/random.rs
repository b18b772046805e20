//! Seeded randomness that gives the same values on every platform and in every release.
//!
//! Only the raw bits come from `rand`, whose ranges and shuffles may change between versions.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

/// A number that decides every random choice made from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    /// A seed from the operating system or, failing that, from its clock.
    pub(crate) fn fresh() -> Self {
        let clock = |_| SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(SysRng.try_next_u64().unwrap_or_else(|error| clock(error).as_nanos() as u64))
    }

    /// The seed of the `n`th of many independent tasks, whichever thread runs it.
    pub(crate) fn branch(self, n: u64) -> Self {
        Self(Random::new(Self(Random::new(self).bits() ^ n)).bits())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`, with a bias under `bound` / 2^64.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
