//! Telling further views of a puzzle from further puzzles.
//!
//! The givens may be followed by the grid so far, by its pencil marks, or by the solution.

use std::collections::VecDeque;

use crate::board::{Cell, ClassicGrid, DigitSet, Grid, Notes};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::read::outbox::Outbox;
use crate::format::read::words::{Role, first_word};

/// How many puzzles back a solution is looked for, as on the last page of a booklet.
const REMEMBERED: usize = 100;

#[derive(Default)]
pub(super) struct Views {
    /// The last puzzle, which later views may add to.
    held: Option<Entry>,
    /// A grid that continues it. That is the player's progress only if pencil marks follow.
    sequel: Option<Entry>,
    /// The last puzzles that were let go, whose solutions may yet follow.
    released: VecDeque<ClassicGrid>,
    /// The very last, whatever its size.
    last: Option<Grid>,
    /// The words before the last grid.
    label: String,
}

impl Views {
    pub(super) fn is_empty(&self) -> bool {
        self.held.is_none()
    }

    pub(super) fn held(&mut self) -> Option<&mut Entry> {
        self.held.as_mut()
    }

    pub(super) fn remember_all(&mut self, givens: &[ClassicGrid]) {
        let givens = &givens[givens.len().saturating_sub(REMEMBERED)..];
        self.released.drain(..(self.released.len() + givens.len()).saturating_sub(REMEMBERED));
        self.released.extend(givens);
        self.last = givens.last().map(|&last| last.into()).or(self.last);
    }

    pub(super) fn remember(&mut self, givens: &Grid) {
        self.remember_all(ClassicGrid::of(givens).as_slice());
        self.last = Some(*givens);
    }

    /// Adds a grid, given the words that stood before it.
    pub(super) fn add_labelled(&mut self, next: Entry, label: &str, outbox: &mut Outbox) {
        // Titles that are alike head the puzzles of a list, and a remark tells of one puzzle.
        let is_remark = first_word(label) != first_word(&self.label)
            && (self.label.is_empty() || label.split_whitespace().count() > 2);
        let is_progress = (is_remark && !label.is_empty()) || Role::named(label) == Role::Progress;
        let continues = |givens: &Grid| {
            next.notes.is_none()
                && !next.grid.is_full()
                && Entry::from(*givens).is_continued_by(&next)
        };
        match &mut self.held {
            Some(held) if is_progress && self.sequel.is_none() && continues(&held.givens) => {
                held.grid = next.grid;
            }
            None if is_progress && self.last.as_ref().is_some_and(continues) => {}
            _ => {
                label.clone_into(&mut self.label);
                self.add(next, outbox);
            }
        }
    }

    fn add(&mut self, next: Entry, outbox: &mut Outbox) {
        self.held.take_if(|held| next.is_solved_by(held));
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
        let waiting = self.held.iter().chain(&self.sequel).map(|entry| entry.givens);
        let mut puzzles =
            waiting.chain(self.last).chain(self.released.iter().map(|&givens| givens.into()));
        if next.grid.is_full() && puzzles.any(|givens| Entry::from(givens).is_solved_by(&next)) {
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
            self.remember(&entry.givens);
            outbox.push(Ok(entry));
        }
    }
}

fn add_pencil_marks(entry: &mut Entry, progress: Option<Grid>, marks: &Entry) {
    entry.grid = progress.unwrap_or(entry.grid);
    let noted = marks.notes.unwrap_or(Notes::EMPTY);
    for cell in entry.grid.empty_cells() {
        // A digit on its own is a last candidate unless it has been cleared from its peers.
        let is_cleared =
            |digit| !entry.rules.peers(cell).iter().any(|peer: Cell| noted[peer].contains(digit));
        let content = match marks.grid.get(cell) {
            Some(digit) if progress.is_none() && is_cleared(digit) => Content::Placed(digit),
            Some(digit) => Content::Open(DigitSet::of(digit)),
            None => Content::Open(noted[cell]),
        };
        entry.put(cell, content);
    }
}
