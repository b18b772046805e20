//! The techniques of the scale above hidden singles, in the order tried.

use Rung::{Chains, Family, Pattern};

use crate::logic::{
    Cancel, Flow, Position, Rating, Search, Step, Technique, Want, almost, chain, pattern,
};

pub(super) enum Rung {
    Pattern(&'static Technique),
    /// Several techniques that one search finds, and the easiest of them.
    Family(&'static Technique, fn(&Position, &mut Search<'_>) -> Flow),
    Chains,
}

pub(super) static RUNGS: &[Rung] = &[
    Pattern(&pattern::DIRECT_POINTING),
    Pattern(&pattern::DIRECT_CLAIMING),
    Pattern(&pattern::DIRECT_HIDDEN_PAIR),
    Pattern(&pattern::NAKED_SINGLE),
    Pattern(&pattern::DIRECT_HIDDEN_TRIPLE),
    Pattern(&pattern::POINTING),
    Pattern(&pattern::CLAIMING),
    Pattern(&pattern::NAKED_PAIR),
    Pattern(&pattern::X_WING),
    Pattern(&pattern::HIDDEN_PAIR),
    Pattern(&pattern::NAKED_TRIPLE),
    Pattern(&pattern::SWORDFISH),
    Pattern(&pattern::HIDDEN_TRIPLE),
    Family(&pattern::SKYSCRAPER, pattern::two_strong_links),
    Pattern(&pattern::XY_WING),
    Pattern(&pattern::XYZ_WING),
    Family(&pattern::UNIQUE_RECTANGLE, pattern::whole_loops),
    Pattern(&pattern::NAKED_QUAD),
    Pattern(&pattern::JELLYFISH),
    Pattern(&pattern::HIDDEN_QUAD),
    Pattern(&pattern::THREE_STRONG_LINKS),
    Pattern(&almost::WXYZ_WING),
    Pattern(&pattern::BUG),
    Pattern(&pattern::FOUR_STRONG_LINKS),
    Pattern(&almost::VWXYZ_WING),
    Pattern(&almost::ALIGNED_PAIR_EXCLUSION),
    Pattern(&almost::UVWXYZ_WING),
    Chains,
    Pattern(&almost::TUVWXYZ_WING),
    Pattern(&almost::ALIGNED_TRIPLET_EXCLUSION),
];

impl Rung {
    /// The lowest rating that it gives.
    pub(super) fn floor(&self) -> Rating {
        match self {
            Pattern(technique) | Family(technique, _) => technique.rating,
            Chains => Rating::new(65),
        }
    }

    pub(super) fn steps(&self, position: &Position, ceiling: Rating, cancel: &Cancel) -> Vec<Step> {
        match self {
            Pattern(technique) => technique.steps(position, Search::new(Want::All, cancel)),
            &Family(easiest, find) => {
                Technique { find, ..*easiest }.steps(position, Search::new(Want::All, cancel))
            }
            Chains => Vec::from_iter(chain::rating_step(position, ceiling, cancel)),
        }
    }
}
