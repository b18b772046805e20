//! A plain backtracking search that can be watched, one event at a time.

use super::cover::{Cover, Demand};
use crate::board::{Candidate, Cell, CellSet, Grid};

/// One move of a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceEvent {
    /// A digit goes in because it is the last choice left for its cell, or in one of its houses.
    Forced(Candidate),
    /// A digit goes in although there are other choices.
    Guess(Candidate),
    /// No digit fits `dead_end`, or a digit has no place in a house where that cell is empty.
    /// The latest guess and all that followed from it are `undone`.
    Retreat { dead_end: Cell, undone: CellSet },
}

/// The moves of a search that takes the fewest choices first. It ends with the grid full or,
/// if there is no solution, when no guess is left to take back.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    /// None when the search has failed.
    position: Option<Cover>,
    forks: Vec<Fork>,
    /// The latest fork's guess has failed, and its next choice is due.
    retreated: bool,
}

/// A position where the search had a choice, and the choices not yet tried there, last first.
#[derive(Clone, Debug)]
struct Fork {
    position: Cover,
    untried: Vec<Candidate>,
}

impl Trace {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self { position: Cover::new(grid), forks: Vec::new(), retreated: false }
    }

    fn retreat(&mut self, failed: Demand) -> Option<TraceEvent> {
        let stuck = *self.position.take()?.grid();
        let dead_end = (0..9).map(|n| failed.option(n).cell).find(|&c| stuck.get(c).is_none())?;
        let back = &self.forks.last()?.position;
        self.position = Some(back.clone());
        self.retreated = true;
        Some(TraceEvent::Retreat { dead_end, undone: stuck.differences(back.grid()) })
    }
}

impl Iterator for Trace {
    type Item = TraceEvent;

    fn next(&mut self) -> Option<TraceEvent> {
        let position = self.position.as_mut()?;
        let (demand, _) = position.open().min_by_key(|&(_, options)| options)?;
        let mut untried = if std::mem::take(&mut self.retreated) {
            self.forks.pop()?.untried
        } else {
            let mut options: Vec<_> = position.options(demand).collect();
            options.reverse();
            options
        };
        let Some(choice) = untried.pop() else {
            return self.retreat(demand);
        };
        let event = if untried.is_empty() {
            TraceEvent::Forced(choice)
        } else {
            self.forks.push(Fork { position: position.clone(), untried });
            TraceEvent::Guess(choice)
        };
        position.place(choice, |_| ());
        Some(event)
    }
}
