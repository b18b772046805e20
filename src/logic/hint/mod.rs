//! The steps that a person would find most easily, and only those that the next digit needs.

mod effort;
mod finder;
mod near;
mod plain;
mod planner;
mod promise;
mod pruned;
#[cfg(test)]
mod reasons;
mod route;
mod shortcut;
#[cfg(test)]
mod soundness;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::reveal::reveal;
use super::{Cancel, Level, Position, Rating, Step, StepSearch, Want, rate_up_to};
use crate::board::{Candidate, Cell};
use crate::order::Order as _;
use crate::puzzle::Puzzle;
use crate::rules::Known;
use effort::{Effort, by_effort};
use finder::Finder;

/// The work that each technique may spend on the list of available steps.
const WORK_FOR_LIST: u64 = 3_000_000;

/// The next step from a position that agrees with the solution of `puzzle`. There is none
/// only when it is solved, or the search was cancelled.
pub(crate) fn next_step(position: &Position, puzzle: &Puzzle, cancel: &Cancel) -> Option<Step> {
    next_step_near(None, position, puzzle, cancel)
}

/// The same, but of equally easy steps the closest to the player's `cursor`.
pub(crate) fn next_step_near(
    cursor: Option<Cell>,
    position: &Position,
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> Option<Step> {
    if position.is_solved() {
        return None;
    }
    let up_to = |ceiling| {
        let mut finder = Finder::new(cancel);
        finder.ceiling = ceiling;
        route::first_step(position, cursor, finder)
    };
    let within_reason = |step: Step| {
        let is_whole = position.rules().known() == Known::Whole;
        let hardest = step.route().map(Step::rating).max().filter(|_| is_whole);
        hardest.and_then(|it| ceiling_below(it, puzzle, cancel)).and_then(up_to).unwrap_or(step)
    };
    let step = up_to(Rating::MAX).map(within_reason).or_else(|| reveal(position, puzzle));
    step.filter(|_| !cancel.is_cancelled())
}

/// The highest rating that the puzzle calls for, if that is under `hardest`.
///
/// Effort and rating disagree in places, so a short route can be rated above both the puzzle and
/// every step of its plain solution. Shortness is not worth that.
fn ceiling_below(hardest: Rating, puzzle: &Puzzle, cancel: &Cancel) -> Option<Rating> {
    // The scale is not calibrated for other rules, and rating one of those would delay the hint.
    if hardest <= Level::Expert.ratings().start || !puzzle.rules().is_classic() {
        return None;
    }
    let under = hardest.min(Level::Extreme.ratings().start).tenths() - 1;
    let mut ceiling = rate_up_to(puzzle, Rating::new(under), cancel)?.rating;
    let (mut position, mut finder) = (Position::new(puzzle), Finder::new(cancel));
    while ceiling < hardest && !position.is_solved() {
        let step = plain::step(&position, &mut finder)?;
        ceiling = ceiling.max(step.rating());
        position.apply(&step);
    }
    (ceiling < hardest).then_some(ceiling)
}

/// The first step of the cheapest way to one digit, with no other placed on the way and no step
/// rated above `ceiling`.
pub(crate) fn way_to(
    goal: Candidate,
    position: &Position,
    ceiling: Rating,
    cancel: &Cancel,
) -> Option<Step> {
    let mut finder = Finder::new(cancel);
    (finder.goal, finder.ceiling) = (Some(goal), ceiling);
    route::first_step(position, None, finder).filter(|step| step.steps_to_digit().is_some())
}

/// The easiest step by which a cage, a line or another clue shows that a candidate is `wrong`. It
/// says with one sum what a chain would only call impossible.
pub(crate) fn refute_by_clue(
    position: &Position,
    wrong: Candidate,
    cancel: &Cancel,
) -> Option<Step> {
    let mut finder = Finder::new(cancel);
    finder.ceiling = Level::Hard.hardest();
    let refutes = |step: &Step| {
        let takes_its_cell = |it: &Candidate| it.cell == wrong.cell && *it != wrong;
        step.eliminations().contains(&wrong) || step.placements().iter().any(takes_its_cell)
    };
    finder.techniques().filter(|(_, it)| !it.is_classic()).find_map(|(_, technique)| {
        finder.steps(technique, position, Want::All, WORK_FOR_LIST).into_iter().find(refutes)
    })
}

/// The hints from `position` to the finish, each found when it is asked for.
pub(crate) fn path(
    position: Position,
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> impl Iterator<Item = Step> {
    position.walk(puzzle, cancel).map(|(_, step)| step)
}

impl Position {
    /// Each step of the [`path`] from here, with the position that it is taken in.
    pub(crate) fn walk(
        mut self,
        puzzle: &Puzzle,
        cancel: &Cancel,
    ) -> impl Iterator<Item = (Self, Step)> {
        let mut planned: Option<Step> = None;
        std::iter::from_fn(move || {
            let step = planned.take().or_else(|| next_step(&self, puzzle, cancel))?;
            planned = step.next().cloned();
            let after = self.after(&step);
            Some((std::mem::replace(&mut self, after), step))
        })
    }
}

impl Step {
    pub(crate) fn is_single(&self) -> bool {
        finder::SINGLES.contains(&self.technique)
    }

    /// The place in its route of the step that stands between the player and the digit: the
    /// hardest, and of equals the last.
    pub(crate) fn crux(&self) -> usize {
        let weight = |(_, step): &(usize, &Self)| (!step.is_single(), Effort::of(step));
        self.route().enumerate().max_by_key(weight).map_or(0, |(place, _)| place)
    }
}

/// The steps that can be taken now, easiest first, and the easiest only of those that have the
/// same result.
pub(crate) fn available(position: &Position, cancel: &Cancel) -> Vec<Step> {
    let mut steps = Vec::new();
    for (_, technique) in by_effort().iter().filter(|(effort, _)| *effort < Effort::LAST_RESORT) {
        steps.extend(
            technique.steps(position, StepSearch::new(Want::All, cancel).within(WORK_FOR_LIST)),
        );
    }
    steps.splice(..0, plain::step(position, &mut Finder::new(cancel)));
    steps.order_by_key(Effort::of);
    let mut results = BTreeSet::new();
    steps.retain(|step| results.insert((step.placements().to_vec(), step.eliminations().to_vec())));
    steps
}
