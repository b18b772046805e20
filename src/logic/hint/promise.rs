//! Choosing among equally easy steps, by how soon each leads to a placement.

use super::finder::Finder;
use crate::logic::pattern::{CLAIMING, HIDDEN_PAIR, NAKED_PAIR, POINTING};
use crate::logic::{Position, Step, StepSearch, Technique, Want};

/// The steps that a player takes in stride after an elimination.
static ROUTINE: [&Technique; 4] = [&POINTING, &CLAIMING, &NAKED_PAIR, &HIDDEN_PAIR];

/// How many steps are followed up. They come simplest first, so the rest matter least.
const MOST_FOLLOWED: usize = 24;

/// A step that places a digit; failing that, one that uncovers a single; then one that needs a
/// routine step in between; then the first.
pub(super) fn most_promising(
    mut steps: Vec<Step>,
    position: &Position,
    finder: &Finder<'_>,
) -> Option<Step> {
    let nearly_opens_single = |step: &Step| {
        let next = position.after(step);
        let mut routine = ROUTINE.iter().flat_map(|technique| {
            technique.steps(&next, StepSearch::new(Want::All, finder.cancel))
        });
        routine.any(|step| opens_single(&step, &next, finder))
    };
    let chosen = most_familiar_placement(&steps, position)
        .or_else(|| steps.iter().position(|step| opens_single(step, position, finder)))
        .or_else(|| steps.iter().take(MOST_FOLLOWED).position(nearly_opens_single))
        .or((!steps.is_empty()).then_some(0))?;
    Some(steps.swap_remove(chosen))
}

/// People scan first for the digits that have the fewest places left.
fn most_familiar_placement(steps: &[Step], position: &Position) -> Option<usize> {
    let places_left = |(n, step): (usize, &Step)| {
        Some((position.places(step.placements().first()?.digit).len(), n))
    };
    steps.iter().enumerate().filter_map(places_left).min().map(|(_, n)| n)
}

pub(super) fn opens_single(step: &Step, position: &Position, finder: &Finder<'_>) -> bool {
    finder.singles(&position.after(step)).next().is_some()
}

/// How many cells are still empty once singles have gone as far as they can.
pub(super) fn left_after_singles(mut position: Position) -> usize {
    loop {
        let hidden = position.hidden_singles().map(|(_, single)| single);
        let singles: Vec<_> = position.naked_singles().chain(hidden).collect();
        if singles.is_empty() {
            return position.empty_cells().len();
        }
        singles.into_iter().for_each(|single| position.place(single));
    }
}
