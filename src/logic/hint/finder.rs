//! Running techniques on behalf of one hint, and keeping count of the work.

use super::effort::{Effort, by_effort, is_exotic};
use crate::board::Candidate;
use crate::logic::pattern::{FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE};
use crate::logic::{Cancel, Position, Rating, Step, StepSearch, Technique, Want};

/// Easiest first.
pub(super) static SINGLES: [&Technique; 3] = [&FULL_HOUSE, &HIDDEN_SINGLE, &NAKED_SINGLE];

/// The work of building one step and weighing it.
const WORK_PER_STEP: u64 = 400;

/// Finds the steps that a hint may give, until its allowance of work is used up.
pub(super) struct Finder<'a> {
    pub(super) cancel: &'a Cancel,
    /// No step is rated higher.
    pub(super) ceiling: Rating,
    /// The only digit that a step may place, if there is one.
    pub(super) goal: Option<Candidate>,
    work_left: u64,
}

impl<'a> Finder<'a> {
    /// One that admits every step, and never tires.
    pub(super) fn new(cancel: &'a Cancel) -> Self {
        Self { cancel, ceiling: Rating::MAX, goal: None, work_left: u64::MAX }
    }

    /// From now on it finds nothing after so much work.
    pub(super) fn allow(&mut self, work: u64) {
        self.work_left = work;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work_left == 0 || self.cancel.is_cancelled()
    }

    /// The techniques that it runs, each with the effort of its easiest form, least first.
    pub(super) fn techniques(&self) -> impl Iterator<Item = (Effort, &'static Technique)> + use<> {
        let ceiling = self.ceiling;
        by_effort().iter().copied().filter(move |(_, it)| it.rating <= ceiling && !is_exotic(it))
    }

    /// The steps of one technique, as far as `most` work finds them.
    pub(super) fn steps(
        &mut self,
        technique: &Technique,
        position: &Position,
        want: Want,
        most: u64,
    ) -> Vec<Step> {
        if self.is_spent()
            || !technique.suits(position)
            || (position.rules().is_plain() && !technique.is_classic())
        {
            return Vec::new();
        }
        // The first step might place some other digit, and hide the one that is wanted.
        let want = if self.goal.is_some() { Want::All } else { want };
        let given = most.min(self.work_left);
        let mut search = StepSearch::new(want, self.cancel).within(given);
        // Whether it ran dry or was stopped, the steps found so far are sound.
        let _ = (technique.find)(position, &mut search);
        let counted = given - search.work_left();
        let mut steps = search.into_steps();
        let per_step = WORK_PER_STEP * if position.rules().is_classic() { 1 } else { 3 };
        let uncounted = overhead(technique, position) + per_step * steps.len() as u64;
        self.work_left = self.work_left.saturating_sub(counted.saturating_add(uncounted));
        steps.retain(|step| step.rating() <= self.ceiling && !self.misses_goal(step));
        steps
    }

    fn misses_goal(&self, step: &Step) -> bool {
        step.places() && self.goal.is_some_and(|goal| !step.placements().contains(&goal))
    }

    /// The singles, easiest first. They are found however much work has been done.
    pub(super) fn singles(&self, position: &Position) -> impl Iterator<Item = Step> {
        let all =
            |single: &&Technique| single.steps(position, StepSearch::new(Want::All, self.cancel));
        SINGLES.iter().flat_map(all).filter(|step| !self.misses_goal(step))
    }
}

/// What a technique costs that it does not count itself. Patterns count nothing, and the others
/// leave out building their graphs and indexes. Both grow quickly with effort and with the board.
fn overhead(technique: &Technique, position: &Position) -> u64 {
    let effort = u64::from(Effort::floor(technique).tenths());
    let empty = position.empty_cells().len().max(30) as u64;
    // Even the easiest techniques of other rules go through every clue.
    let for_clues =
        if technique.is_classic() { 0 } else { 3_000 + 150 * position.rules().clues().len() };
    effort.pow(3) * empty.pow(2) / 20_000 + for_clues as u64
}
