//! Something shown on a board: a lesson's example, or the answer to an exercise.

use crate::coach::Found;
use crate::logic::{Position, Slide, Step};

/// Some pages of words, and then a step to go through.
#[derive(Clone, Debug)]
pub(crate) struct Demonstration {
    pub(crate) position: Position,
    /// There is at least one.
    pub(crate) pages: Vec<Slide>,
    pub(crate) step: Option<Step>,
}

impl Demonstration {
    /// The pages show the candidates if the step is going to.
    pub(super) fn of(mut pages: Vec<Slide>, Found { step, position }: Found) -> Self {
        pages.iter_mut().for_each(|page| page.marks.needs_candidates |= step.needs_candidates());
        Self { position, pages, step: Some(step) }
    }

    pub(crate) fn found(&self) -> Option<Found> {
        Some(Found { step: self.step.clone()?, position: self.position.clone() })
    }
}
