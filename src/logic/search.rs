//! One technique's look at one position: what it is asked for, and when it must stop.

use std::ops::ControlFlow;

use super::changes::Changes;
use super::{Rating, Step};
use crate::board::CellSet;
use crate::cancel::Cancel;
use crate::order::Order as _;

/// How many steps a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The first found. Techniques offer their simplest forms first.
    One,
    /// Every one.
    All,
}

/// The search has what it wanted, has run out of work or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop;

/// What a technique passes up with `?` in order to stop at once.
pub(crate) type Flow = ControlFlow<Stop>;

/// Collects steps, within an amount of work that is counted and not timed, so that results
/// repeat. A unit of work is about one pass of an inner loop: a few nanoseconds.
pub(crate) struct StepSearch<'a> {
    want: Want,
    steps: Vec<Step>,
    work_left: u64,
    cancel: &'a Cancel,
    /// Above this only the easiest steps are wanted.
    earned: Rating,
    /// Above this none are.
    ceiling: Rating,
    changes: Changes,
}

impl<'a> StepSearch<'a> {
    /// A search with no limit on its work.
    pub(crate) fn new(want: Want, cancel: &'a Cancel) -> Self {
        let (earned, ceiling, changes) = (Rating::MAX, Rating::MAX, Changes::ALL);
        Self { want, steps: Vec::new(), work_left: u64::MAX, cancel, earned, ceiling, changes }
    }

    pub(crate) fn within(self, work: u64) -> Self {
        Self { work_left: work, ..self }
    }

    /// The same search, for a technique that found nothing before these changes.
    pub(super) fn after(self, changes: Changes) -> Self {
        Self { changes, ..self }
    }

    /// Where there may be anything to find.
    #[inline]
    pub(super) fn changes(&self) -> Changes {
        self.changes
    }

    pub(crate) fn want(&self) -> Want {
        self.want
    }

    /// The search of a rating, which has `earned` so much and goes no higher than `ceiling`.
    pub(super) fn climbing(self, earned: Rating, ceiling: Rating) -> Self {
        Self { earned, ceiling, ..self }
    }

    /// A technique may pass over a pattern that rests on none of these cells.
    pub(super) fn changed(&self) -> CellSet {
        self.changes.cells
    }

    /// Whether steps of `rating` are still worth looking for.
    pub(super) fn is_worth(&self, rating: Rating) -> bool {
        let Self { earned, ceiling, .. } = *self;
        rating <= self.steps.first().map_or(ceiling, |easiest| easiest.rating().max(earned))
    }

    /// Takes a step, unless it does nothing.
    pub(crate) fn offer(&mut self, step: Step) -> Flow {
        if step.placements().is_empty() && step.eliminations().is_empty() {
            return Flow::Continue(());
        }
        self.steps.push(step);
        match self.want {
            Want::One => Flow::Break(Stop),
            Want::All => Flow::Continue(()),
        }
    }

    pub(super) fn offer_each(&mut self, steps: impl IntoIterator<Item = Step>) -> Flow {
        steps.into_iter().try_for_each(|step| self.offer(step))
    }

    pub(super) fn offer_easiest_first(&mut self, mut steps: Vec<Step>) -> Flow {
        steps.order_by_key(Step::rating);
        self.offer_each(steps)
    }

    /// Counts work done. A technique that can be slow calls this as it goes.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Flow {
        self.work_left = self.work_left.saturating_sub(work);
        if self.work_left == 0 || self.cancel.is_cancelled() {
            return Flow::Break(Stop);
        }
        Flow::Continue(())
    }

    pub(crate) fn work_left(&self) -> u64 {
        self.work_left
    }

    /// The steps found, in the order offered.
    pub(crate) fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
