//! How hard a step is for a person to find, which is not always what its rating says.

use std::sync::LazyLock;

use crate::logic::{Step, Technique};
use crate::order::Order as _;

/// Difficulty in tenths, like a rating. Steps of the same effort count as equally easy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(u8);

impl Effort {
    /// From here up, one step is dear enough to find, and nobody wants a list of them.
    pub(super) const LAST_RESORT: Self = Self(110);

    /// That of the easiest step that is more than a single.
    pub(super) const PAST_SINGLES: Self = Self(13);

    pub(super) fn tenths(self) -> u8 {
        self.0
    }

    /// That of its technique, and as much more as its size or length adds to its rating.
    pub(super) fn of(step: &Step) -> Self {
        let extra = step.rating().tenths().saturating_sub(step.technique.rating.tenths());
        Self(Self::floor(step.technique).0.saturating_add(extra))
    }

    /// That of the easiest form of `technique`.
    pub(super) fn floor(technique: &Technique) -> Self {
        Self(technique.listing().map_or(technique.rating.tenths(), |listed| listed.effort))
    }
}

/// Every technique with the effort of its easiest form, least first.
pub(super) fn by_effort() -> &'static [(Effort, &'static Technique)] {
    static ORDER: LazyLock<Vec<(Effort, &Technique)>> = LazyLock::new(|| {
        let mut all: Vec<_> = Technique::all()
            .into_iter()
            .map(|technique| (Effort::floor(technique), technique))
            .collect();
        all.order_by_key(|&(effort, _)| effort);
        all
    });
    &ORDER
}

pub(super) fn is_exotic(technique: &Technique) -> bool {
    technique.listing().is_some_and(|listed| listed.is_exotic)
}
