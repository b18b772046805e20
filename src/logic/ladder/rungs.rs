//! The techniques of the scale above hidden singles, in the order tried.

use Rung::{Chains, Direct, Family, Pattern};

use super::Difficulty;
use crate::logic::{
    Cancel, Flow, Position, Rating, Search, Step, Technique, Want, almost, chain, pattern,
};

pub(super) enum Rung {
    Pattern(&'static Technique),
    /// A direct form, and the technique that does the same with a single after it.
    Direct(&'static Technique, &'static Technique),
    /// The easiest of several techniques, and the one search that finds them all.
    Family(&'static Technique, fn(&Position, &mut Search<'_>) -> Flow),
    Chains,
}

pub(super) static RUNGS: &[Rung] = &[
    Direct(&pattern::DIRECT_POINTING, &pattern::POINTING),
    Direct(&pattern::DIRECT_CLAIMING, &pattern::CLAIMING),
    Direct(&pattern::DIRECT_HIDDEN_PAIR, &pattern::HIDDEN_PAIR),
    Pattern(&pattern::NAKED_SINGLE),
    Direct(&pattern::DIRECT_HIDDEN_TRIPLE, &pattern::HIDDEN_TRIPLE),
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
            Pattern(technique) | Direct(technique, _) | Family(technique, _) => technique.rating,
            Chains => Rating::new(65),
        }
    }

    /// Takes its easiest steps, if it has any. `earned` is the puzzle's rating so far.
    pub(super) fn climb(
        &self,
        position: &mut Position,
        earned: Rating,
        ceiling: Rating,
        cancel: &Cancel,
    ) -> Option<Difficulty> {
        let all = |technique: &Technique| technique.steps(position, Search::new(Want::All, cancel));
        let steps = match *self {
            Direct(_, plain) if plain.rating <= earned => return None,
            Pattern(technique) | Direct(technique, _) => all(technique),
            Family(easiest, find) => all(&Technique { find, ..*easiest }),
            Chains => Vec::from_iter(chain::rating_step(position, ceiling, cancel)),
        };
        take_easiest(&steps, position)
    }
}

/// Applies those of `steps` that have the lowest rating.
pub(super) fn take_easiest(steps: &[Step], position: &mut Position) -> Option<Difficulty> {
    let easiest = steps.iter().min_by_key(|step| (step.rating(), step.technique.id))?;
    let is_easiest = |step: &&Step| step.rating() == easiest.rating();
    steps.iter().filter(is_easiest).for_each(|step| position.apply(step));
    Some(Difficulty { rating: easiest.rating(), hardest: easiest.technique })
}
