//! How hard a step is for a person to find, which is not always what its rating says.

use std::sync::LazyLock;

use crate::logic::{Step, Technique};

/// Difficulty in tenths, like a rating. Steps of the same effort count as equally easy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(u8);

/// The techniques whose effort is not their rating.
///
/// From 2.5 to 3.8 there are none, so that a puzzle gets no hint beyond what its rating needs.
const EFFORTS: &[(u8, &[&str])] = &[
    // Any single is seen before a "direct" form, which is an elimination and a single in one.
    (16, &["naked-single"]),
    (40, &["hidden-triple", "skyscraper", "two-string-kite"]),
    (42, &["turbot-fish", "empty-rectangle", "xy-wing", "finned-x-wing"]),
    (45, &["xyz-wing", "w-wing", "unique-rectangle", "bug"]),
    (47, &["remote-pair"]),
    (50, &["simple-colouring"]),
    // Chains of one digit or of bivalue cells are easier to follow than the largest wings.
    (52, &["x-chain"]),
    (53, &["multi-colouring"]),
    (54, &["xy-chain"]),
    (62, &["sue-de-coq"]),
    (66, &["als-xz"]),
    (67, &["tuvwxyz-wing", "aic"]),
    (69, &["als-xy-wing"]),
    (71, &["als-chain", "death-blossom"]),
    // Far enough apart that a long chain of one kind does not start the search for the next.
    (85, &["nishio"]),
    (90, &["forcing-chain"]),
    (110, &["dynamic-chain"]),
    (130, &["dynamic-chain-plus"]),
    (150, &["nested-chain"]),
];

/// Searches that cost much and find little that a person could. Hints pass them over.
const EXOTIC: &[&str] = &["franken-fish", "mutant-fish", "template"];

impl Effort {
    /// From here up, one step is dear enough to find, and nobody wants a list of them.
    pub(super) const LAST_RESORT: Self = Self(110);

    /// That of its technique, and as much more as its size or length adds to its rating.
    pub(super) fn of(step: &Step) -> Self {
        let extra = step.rating().tenths().saturating_sub(step.technique.rating.tenths());
        Self(Self::floor(step.technique).0.saturating_add(extra))
    }

    /// That of the easiest form of `technique`.
    fn floor(technique: &Technique) -> Self {
        let listed = EFFORTS.iter().find(|(_, ids)| ids.contains(&technique.id));
        Self(listed.map_or(technique.rating.tenths(), |&(effort, _)| effort))
    }
}

/// Every technique with the effort of its easiest form, least first.
pub(super) fn by_effort() -> &'static [(Effort, &'static Technique)] {
    static ORDER: LazyLock<Vec<(Effort, &Technique)>> = LazyLock::new(|| {
        let mut all: Vec<_> = Technique::all()
            .into_iter()
            .map(|technique| (Effort::floor(technique), technique))
            .collect();
        all.sort_by_key(|&(effort, _)| effort);
        all
    });
    &ORDER
}

pub(super) fn is_exotic(technique: &Technique) -> bool {
    EXOTIC.contains(&technique.id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_id_is_a_technique() {
        for id in EFFORTS.iter().flat_map(|(_, ids)| *ids).chain(EXOTIC) {
            assert!(Technique::from_id(id).is_some(), "{id}");
        }
    }
}
