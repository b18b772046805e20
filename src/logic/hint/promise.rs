//! Choosing among equally easy steps, by how soon each leads to a placement.

use crate::logic::pattern::{
    CLAIMING, HIDDEN_PAIR, HIDDEN_SINGLE, NAKED_PAIR, NAKED_SINGLE, POINTING,
};
use crate::logic::{Cancel, Position, Search, Step, Technique, Want};

/// The steps that a player takes in stride after an elimination.
static ROUTINE: [&Technique; 4] = [&POINTING, &CLAIMING, &NAKED_PAIR, &HIDDEN_PAIR];

/// How many steps are followed up. They come simplest first, so the rest matter least.
const MOST_FOLLOWED: usize = 24;

/// A step that places a digit; failing that, one that uncovers a single; then one that needs a
/// routine step in between; then the first.
pub(super) fn most_promising(
    mut steps: Vec<Step>,
    position: &Position,
    cancel: &Cancel,
) -> Option<Step> {
    let nearly_opens_single = |step: &Step| {
        let next = after(position, step);
        let mut routine = ROUTINE
            .iter()
            .flat_map(|technique| technique.steps(&next, Search::new(Want::All, cancel)));
        routine.any(|step| opens_single(&step, &next, cancel))
    };
    let chosen = most_familiar_placement(&steps, position)
        .or_else(|| steps.iter().position(|step| opens_single(step, position, cancel)))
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

fn after(position: &Position, step: &Step) -> Position {
    let mut next = position.clone();
    next.apply(step);
    next
}

pub(super) fn opens_single(step: &Step, position: &Position, cancel: &Cancel) -> bool {
    let next = after(position, step);
    let applies =
        |single: &&Technique| !single.steps(&next, Search::new(Want::One, cancel)).is_empty();
    [&NAKED_SINGLE, &HIDDEN_SINGLE].iter().any(applies)
}
