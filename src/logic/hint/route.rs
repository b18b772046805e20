//! The cheapest way to the next digit.
//!
//! Plain next steps are taken until one places a digit. Each was the easiest of its moment, so no
//! way to any digit does without a step as hard as the hardest of them: that fixes how hard the
//! route may be. What remains is to make it short. The steps that the digit did not need are
//! `pruned`, and then a search for a `shortcut` tries other steps and other digits.

use super::effort::Effort;
use super::finder::Finder;
use super::near::Nearness;
use super::planner::Planner;
use super::{plain, promise, pruned, shortcut};
use crate::board::Cell;
use crate::logic::{Position, Step};

/// The work for the plain steps after the first, for pruning them, for seeking a shortcut, and for
/// learning what each step opens up.
struct Allowance {
    run: u64,
    pruning: u64,
    shortcut: u64,
    openings: u64,
}

const ALLOWANCE: Allowance =
    Allowance { run: 40_000_000, pruning: 20_000_000, shortcut: 5_000_000, openings: 5_000_000 };

/// Under other rules far more steps are open at once, so the searches do use up what they are given.
const UNDER_OTHER_RULES: Allowance =
    Allowance { run: 8_000_000, pruning: 8_000_000, shortcut: 1_000_000, openings: 1_000_000 };

fn allowance(position: &Position) -> Allowance {
    if position.rules().is_classic() { ALLOWANCE } else { UNDER_OTHER_RULES }
}

/// The first step of the route, which carries the rest. If the work runs out before a digit is in
/// sight, they are plain next steps.
pub(super) fn first_step(
    position: &Position,
    cursor: Option<Cell>,
    mut finder: Finder<'_>,
) -> Option<Step> {
    if let Some(single) = nearest_single(position, cursor, &finder) {
        return Some(single);
    }
    let run = plain_run(position, &mut finder);
    if !run.last()?.places() {
        return run.into_iter().rev().reduce(|next, step| step.leading_to(next, None));
    }
    let mut planner = Planner::new(finder, &run)?;
    planner.finder.allow(allowance(position).pruning);
    let route = pruned::route(run, position, &mut planner);
    planner.finder.allow(allowance(position).shortcut);
    let route = shortcut::cheapest(route, position, cursor, &mut planner);
    planner.finder.allow(allowance(position).openings);
    linked(route, position, &mut planner)
}

/// A single under the cursor is the easiest step of all to that player, whatever its kind.
fn nearest_single(position: &Position, cursor: Option<Cell>, finder: &Finder<'_>) -> Option<Step> {
    let nearness = |step: &Step| Nearness::of(step, cursor, position);
    let mut singles = finder.singles(position).peekable();
    let (mut equals, least) = (Vec::new(), Effort::of(singles.peek()?));
    for single in singles {
        match (nearness(&single), Effort::of(&single) == least) {
            (Nearness::Cell, _) => return Some(single),
            (_, true) => equals.push(single),
            (_, false) if cursor.is_none() => break,
            (_, false) => {}
        }
    }
    let nearest = equals.iter().map(nearness).min()?;
    equals.retain(|step| nearness(step) == nearest);
    promise::most_promising(equals, position, finder)
}

/// Plain next steps, up to one that places a digit or as far as the allowance goes.
fn plain_run(position: &Position, finder: &mut Finder<'_>) -> Vec<Step> {
    let mut run = Vec::from_iter(plain::step(position, finder));
    let mut position = position.clone();
    finder.allow(allowance(&position).run);
    while let Some(last) = run.last().filter(|last| !last.places()) {
        position.apply(last);
        // A search that was cut short may have missed an easier step.
        let next = nearest_single(&position, None, finder)
            .or_else(|| plain::step(&position, finder).filter(|_| !finder.is_spent()));
        match next {
            Some(step) => run.push(step),
            None => break,
        }
    }
    run
}

/// Joins each step to the next, and to the first of the later ones that needs it.
fn linked(route: Vec<Step>, start: &Position, planner: &mut Planner<'_>) -> Option<Step> {
    let mut position = start.clone();
    let mut told = Vec::new();
    for (n, step) in route.iter().enumerate() {
        let opens = first_missed(&route[n + 1..], position.clone(), planner);
        let shortest = step.clone().shortened(&position);
        position.apply(step);
        told.push((shortest, opens));
    }
    let (last, _) = told.pop()?;
    Some(told.into_iter().rfold(last, |next, (step, opens)| step.leading_to(next, opens)))
}

/// The place of the first of `steps` that is not there to be taken, from `position` on.
fn first_missed(
    steps: &[Step],
    mut position: Position,
    planner: &mut Planner<'_>,
) -> Option<usize> {
    let missed = steps.iter().position(|step| {
        let does_as_much = |other: &Step| {
            other.placements() == step.placements()
                && step.eliminations().iter().all(|gone| other.eliminations().contains(gone))
        };
        let is_there = planner.steps(step.technique, &position).iter().any(does_as_much);
        position.apply(step);
        !is_there
    });
    missed.filter(|_| !planner.finder.is_spent())
}
