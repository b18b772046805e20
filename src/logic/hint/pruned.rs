//! Dropping from a route the steps that its digit does not need.

use std::cmp::Reverse;

use super::planner::{Planner, cost, total_cost};
use crate::logic::{Position, Step};

/// Tries the route without each of its steps, last to first, so that what only a dropped step
/// needed is dropped in its turn.
pub(super) fn route(
    mut route: Vec<Step>,
    start: &Position,
    planner: &mut Planner<'_>,
) -> Vec<Step> {
    for dropped in (0..route.len() - 1).rev() {
        let before = route[..dropped].iter().fold(start.clone(), |at, step| at.after(step));
        let rest = retraced(&route[dropped + 1..], before, planner);
        if let Some(rest) = rest.filter(|rest| total_cost(rest) < total_cost(&route[dropped..])) {
            route.splice(dropped.., rest);
        }
    }
    route
}

/// Takes steps like those `wanted`, as far as a digit. They are found afresh, because a step's
/// pattern and its words hold only in the position that it was found in.
fn retraced(
    wanted: &[Step],
    mut position: Position,
    planner: &mut Planner<'_>,
) -> Option<Vec<Step>> {
    let mut taken = Vec::new();
    for old in wanted {
        let single = planner.finder.singles(&position).next();
        let step = single.or_else(|| most_like(old, &position, planner))?;
        position.apply(&step);
        taken.push(step);
        if taken.last()?.places() {
            return Some(taken);
        }
    }
    None
}

/// The step of the same technique that places a digit, or else removes most of what `old` did.
fn most_like(old: &Step, position: &Position, planner: &mut Planner<'_>) -> Option<Step> {
    let shared = |step: &Step| {
        step.eliminations().iter().filter(|gone| old.eliminations().contains(gone)).count()
    };
    let steps = planner.steps(old.technique, position);
    let alike = steps.iter().filter(|step| step.places() || shared(step) > 0);
    alike.min_by_key(|step| (!step.places(), Reverse(shared(step)), cost(step))).cloned()
}
