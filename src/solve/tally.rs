//! What a search found.

use crate::board::Grid;
use crate::rules::Rules;

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "it is returned, not stored, and boxing would allocate"
)]
pub(crate) enum Verdict {
    /// Exactly one: a proper puzzle, with its solution.
    Unique(Grid),
    /// Several, and two of them.
    Multiple(Grid, Grid),
    /// None, although no rule is broken yet.
    None,
    /// None, because the digits break a rule, or the clues have a flaw.
    Clash,
}

/// The solutions of one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally<G = Grid> {
    /// Their number, up to the search's limit.
    pub(crate) count: u64,
    first: [G; 2],
}

impl<G: Copy + Into<Grid>> Tally<G> {
    /// None so far. `blank` only fills the room kept for them.
    pub(super) const fn new(blank: G) -> Self {
        Self { count: 0, first: [blank; 2] }
    }

    /// Those found first: two at most.
    #[inline]
    pub(crate) fn solutions(&self) -> &[G] {
        &self.first[..self.count.min(2) as usize]
    }

    /// The verdict on `grid`, if the search's limit was two or more.
    pub(crate) fn verdict(&self, rules: &Rules, grid: &G) -> Verdict {
        let is_broken = || !rules.flaws().is_empty() || !rules.breaches(&(*grid).into()).is_empty();
        match *self.solutions() {
            [] if is_broken() => Verdict::Clash,
            [] => Verdict::None,
            [only] => Verdict::Unique(only.into()),
            [one, other, ..] => Verdict::Multiple(one.into(), other.into()),
        }
    }

    /// Whether the next solution will be kept, and not only counted.
    #[inline]
    pub(super) fn has_room(&self) -> bool {
        self.count < 2
    }

    #[inline]
    pub(super) fn add(&mut self, solution: impl FnOnce() -> G) {
        if self.has_room() {
            self.first[self.count as usize] = solution();
        }
        self.count += 1;
    }

    pub(super) fn unpacked(self) -> Tally {
        Tally { count: self.count, first: self.first.map(Into::into) }
    }
}
