//! Telling further views of a puzzle from further puzzles.
//!
//! The givens may be followed by the grid so far, by its pencil marks, or by the solution.

use crate::board::{Cell, DigitSet, Grid, Notes};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::read::outbox::Outbox;

#[derive(Default)]
pub(super) struct Views {
    /// The last puzzle, which later views may add to.
    held: Option<Entry>,
    /// A grid that continues it. That is the player's progress only if pencil marks follow.
    sequel: Option<Entry>,
    /// The last puzzle that was let go, whose solution may yet follow.
    released: Option<Entry>,
}

impl Views {
    pub(super) fn is_empty(&self) -> bool {
        self.held.is_none()
    }

    pub(super) fn held(&mut self) -> Option<&mut Entry> {
        self.held.as_mut()
    }

    pub(super) fn add(&mut self, next: Entry, outbox: &mut Outbox) {
        if let Some(held) = self.held.as_mut().filter(|held| held.notes.is_none()) {
            let continues = self.sequel.as_ref().unwrap_or(held).leads_to(&next.grid);
            if continues && next.notes.is_some() {
                add_pencil_marks(held, self.sequel.take().map(|sequel| sequel.grid), &next);
                return;
            }
            if continues
                && next.grid.is_full()
                && let Some(sequel) = self.sequel.take()
            {
                held.grid = sequel.grid;
                return;
            }
            if continues && !next.grid.is_full() && self.sequel.is_none() {
                self.sequel = Some(next);
                return;
            }
        }
        let last = self.sequel.as_ref().or(self.held.as_ref()).or(self.released.as_ref());
        if last.is_some_and(|last| last.is_solved_by(&next)) {
            return;
        }
        match self.sequel.take() {
            Some(sequel) => {
                self.release(outbox);
                self.held = Some(sequel);
                self.add(next, outbox);
            }
            None => {
                self.release(outbox);
                self.held = Some(next);
            }
        }
    }

    pub(super) fn release(&mut self, outbox: &mut Outbox) {
        for entry in [self.held.take(), self.sequel.take()].into_iter().flatten() {
            self.released = Some(entry.clone());
            outbox.push(Ok(entry));
        }
    }
}

fn add_pencil_marks(entry: &mut Entry, progress: Option<Grid>, marks: &Entry) {
    entry.grid = progress.unwrap_or(entry.grid);
    let noted = marks.notes.unwrap_or(Notes::EMPTY);
    for cell in !entry.grid.filled() {
        // A digit on its own is a last candidate unless it has been cleared from its peers.
        let is_cleared = |digit| !cell.peers().iter().any(|peer: Cell| noted[peer].contains(digit));
        let content = match marks.grid.get(cell) {
            Some(digit) if progress.is_none() && is_cleared(digit) => Content::Placed(digit),
            Some(digit) => Content::Open(DigitSet::of(digit)),
            None => Content::Open(noted[cell]),
        };
        entry.put(cell, content);
    }
}
