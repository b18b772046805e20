//! The techniques of the scale above hidden singles, in the order tried.

use Rung::{Chains, Direct, Family, ForcingChains, Pattern, Reveal};

use super::{Difficulty, Task};
use crate::logic::reveal::reveal;
use crate::logic::{Flow, Position, Rating, Search, Step, Technique, Want, almost, chain, pattern};

pub(super) enum Rung {
    Pattern(&'static Technique),
    /// A direct form, and the technique that does the same with a single after it.
    Direct(&'static Technique, &'static Technique),
    /// The easiest of several techniques, and the one search that finds them all.
    Family(&'static Technique, fn(&Position, &mut Search<'_>) -> Flow),
    Chains,
    /// From Nishio to nested chains, which are rungs in their turn.
    ForcingChains,
    /// For a puzzle beyond the scale.
    Reveal,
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
    ForcingChains,
    Reveal,
];

impl Rung {
    /// The lowest rating that it gives.
    pub(super) fn floor(&self) -> Rating {
        match self {
            Pattern(technique) | Direct(technique, _) | Family(technique, _) => technique.rating,
            Chains => Rating::new(65),
            ForcingChains => Rating::new(75),
            Reveal => Rating::new(120),
        }
    }

    /// Takes its easiest steps, if it has any. `earned` is the puzzle's rating so far.
    pub(super) fn climb(
        &self,
        position: &mut Position,
        earned: Rating,
        task: &Task<'_>,
    ) -> Option<Difficulty> {
        let Task { puzzle, ceiling, cancel } = *task;
        let all = |technique: &Technique| technique.steps(position, Search::new(Want::All, cancel));
        let (rating, hardest) = match *self {
            Direct(_, plain) if plain.rating <= earned => None,
            Pattern(technique) | Direct(technique, _) => take_easiest(&all(technique), position),
            Family(easiest, find) => take_easiest(&all(&Technique { find, ..*easiest }), position),
            Chains => chain::climb_chains(position, earned, cancel),
            ForcingChains => chain::climb_forcing(position, earned, ceiling, cancel),
            Reveal => take_easiest(reveal(position, puzzle).as_slice(), position),
        }?;
        Some(Difficulty { rating, hardest })
    }
}

/// Applies those of `steps` that have the lowest rating.
fn take_easiest(steps: &[Step], position: &mut Position) -> Option<(Rating, &'static Technique)> {
    let easiest = steps.iter().min_by_key(|step| (step.rating(), step.technique.id))?;
    let is_easiest = |step: &&Step| step.rating() == easiest.rating();
    steps.iter().filter(is_easiest).for_each(|step| position.apply(step));
    Some((easiest.rating(), easiest.technique))
}
