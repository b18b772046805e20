//! The step that a person would find most easily.

mod effort;
mod promise;
#[cfg(test)]
mod soundness;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::reveal::reveal;
use super::{Cancel, Position, Search, Step, Want};
use crate::puzzle::Puzzle;
use effort::{Effort, by_effort, is_exotic};

/// The work that a technique may spend on rivals to the first step that it found.
const WORK_FOR_RIVALS: u64 = 200_000;
/// The work that each technique may spend on the list of available steps.
const WORK_FOR_LIST: u64 = 3_000_000;

/// The next step from a position that agrees with the solution of `puzzle`. There is none
/// only when it is solved, or the search was cancelled.
pub(crate) fn next_step(position: &Position, puzzle: &Puzzle, cancel: &Cancel) -> Option<Step> {
    if position.is_solved() {
        return None;
    }
    let step = best_step(position, cancel).or_else(|| reveal(position, puzzle));
    step.filter(|_| !cancel.is_cancelled())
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
        std::iter::from_fn(move || {
            let step = next_step(&self, puzzle, cancel)?;
            let before = self.clone();
            self.apply(&step);
            Some((before, step))
        })
    }
}

/// The steps that can be taken now, easiest first, and the easiest only of those that have the
/// same result. The next hint leads the list.
pub(crate) fn available(position: &Position, cancel: &Cancel) -> Vec<Step> {
    let mut steps: Vec<_> = best_step(position, cancel).into_iter().collect();
    for (_, technique) in by_effort().iter().filter(|(effort, _)| *effort < Effort::LAST_RESORT) {
        steps.extend(
            technique.steps(position, Search::new(Want::All, cancel).within(WORK_FOR_LIST)),
        );
    }
    steps.sort_by_key(Effort::of);
    let mut results = BTreeSet::new();
    steps.retain(|step| results.insert((step.placements().to_vec(), step.eliminations().to_vec())));
    steps
}

/// Of the steps that take the least effort, the one that promises most.
fn best_step(position: &Position, cancel: &Cancel) -> Option<Step> {
    let mut firsts = easiest(position, cancel);
    // Rivals are dear to find, and an elimination can promise no more than a single.
    if let Some(n) = firsts.iter().position(|step| promise::opens_single(step, position, cancel))
        && firsts.iter().all(|step| step.placements().is_empty())
    {
        return Some(firsts.swap_remove(n));
    }
    let mut equals = Vec::new();
    for first in firsts {
        let (effort, search) = (Effort::of(&first), Search::new(Want::All, cancel));
        let mut rivals = Vec::new();
        if effort < Effort::LAST_RESORT {
            rivals = first.technique.steps(position, search.within(WORK_FOR_RIVALS));
        }
        equals.push(first);
        equals.extend(rivals.into_iter().filter(|rival| Effort::of(rival) == effort));
    }
    promise::most_promising(equals, position, cancel)
}

/// The first step of each technique that can make one with the least effort.
fn easiest(position: &Position, cancel: &Cancel) -> Vec<Step> {
    let mut found: Vec<Step> = Vec::new();
    for &(floor, technique) in by_effort().iter().filter(|(_, technique)| !is_exotic(technique)) {
        if found.iter().any(|step| Effort::of(step) < floor) || cancel.is_cancelled() {
            break;
        }
        found.extend(technique.steps(position, Search::new(Want::One, cancel)));
    }
    let least = found.iter().map(Effort::of).min();
    found.retain(|step| Some(Effort::of(step)) == least);
    found
}
