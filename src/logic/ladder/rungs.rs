//! Taking the easiest steps of one rung.

use super::{Difficulty, Task};
use crate::logic::catalogue::Rung::{self, Chains, Direct, Family, ForcingChains, Own, Variant};
use crate::logic::changes::Changes;
use crate::logic::{Position, Rating, Step, StepSearch, Technique, Want, chain};

/// Takes the easiest steps of the rung that `technique` stands on, if it has any. `earned` is
/// the puzzle's rating so far, `changes` what has changed since the rung last had none, and
/// `work` the most that one search may do.
pub(super) fn climb(
    (technique, rung): (&'static Technique, Rung),
    position: &mut Position,
    earned: Rating,
    changes: Changes,
    work: u64,
    task: &Task<'_>,
) -> Option<Difficulty> {
    let Task { ceiling, cancel, .. } = *task;
    let search = || StepSearch::new(Want::All, cancel).within(work).after(changes);
    let all = |technique: &Technique| technique.steps(position, search());
    match rung {
        Direct(plain) if plain.rating <= earned => None,
        Own | Direct(_) | Variant(_) => take_easiest(&all(technique), position),
        Family(find) => take_easiest(&all(&Technique { find, ..*technique }), position),
        Chains => chain::climb_chains(position, earned, search()).map(Difficulty::from),
        ForcingChains => {
            chain::climb_forcing(position, earned, ceiling, search).map(Difficulty::from)
        }
    }
}

/// Applies those of `steps` that have the lowest rating.
pub(super) fn take_easiest(steps: &[Step], position: &mut Position) -> Option<Difficulty> {
    let easiest = steps.iter().min_by_key(|step| (step.rating(), step.technique.id))?;
    let is_easiest = |step: &&Step| step.rating() == easiest.rating();
    steps.iter().filter(is_easiest).for_each(|step| position.apply(step));
    Some(Difficulty { rating: easiest.rating(), hardest: easiest.technique })
}
