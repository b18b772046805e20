//! Telling further views of a puzzle from further puzzles.
//!
//! The givens may be followed by the grid so far, by its pencil marks, or by the solution.

use std::collections::VecDeque;

use crate::board::{Cell, ClassicGrid, DigitSet, Grid, Notes};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::read::outbox::Outbox;
use crate::format::read::words::{Role, are_unlike};
use crate::format::read::{marked, overlay};

/// How many puzzles back a solution is looked for, as on the last page of a booklet.
const REMEMBERED: usize = 100;

/// How a grid was written. The puzzles of a list are written alike.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Form {
    #[default]
    Rows,
    /// In rows, to the right of another grid.
    Beside,
    Line,
    Document,
}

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
    /// The words before the last puzzle, and how it was written.
    label: String,
    pub(super) form: Form,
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
    pub(super) fn add_labelled(
        &mut self,
        next: Entry,
        label: &str,
        form: Form,
        outbox: &mut Outbox,
    ) {
        if !self.take_view(&next, label, form) {
            label.clone_into(&mut self.label);
            self.form = form;
            self.add(next, outbox);
        }
    }

    /// Takes the grid if its look, its label or its form shows that it is about the last puzzle.
    fn take_view(&mut self, next: &Entry, label: &str, form: Form) -> bool {
        let Some(last) = self.held.clone().or(self.last.map(Entry::from)) else { return false };
        if self.sequel.is_some() || next.notes.is_some() {
            return false;
        }
        let role = Role::named(label);
        let is_set_apart = role == Role::Progress
            || form != self.form
            || (!label.is_empty() && are_unlike(label, &self.label));
        let is_repeat = next.givens == last.givens && next.rules == last.rules;
        let whole = match overlay::joined(&last, next).filter(|_| self.held.is_some()) {
            Some(joined) => Some(joined),
            // It is no puzzle even if it has a slip in it.
            None if next.grid.is_full() => {
                Some(last).filter(|it| role == Role::Solution && !it.grid.is_full())
            }
            None if is_repeat => Some(last).filter(|_| form != self.form || role == Role::Progress),
            None if is_set_apart => overlay::played(&last, next).or_else(|| {
                let came_first = self.held.is_some() && !last.grid.is_full();
                let has_slip = role == Role::Progress && overlay::resembles(&last, next);
                overlay::played(next, &last).filter(|_| came_first).or(has_slip.then_some(last))
            }),
            // Whoever lists two puzzles of which one continues the other gives them names.
            None if form == Form::Rows && label.is_empty() && self.held.is_some() => {
                overlay::surely_played(&last, next).or_else(|| {
                    overlay::surely_played(next, &last).filter(|_| !last.grid.is_full())
                })
            }
            None => None,
        };
        whole.map(|whole| self.held.iter_mut().for_each(|held| *held = whole.clone())).is_some()
    }

    /// Puts the puzzle that is held under rules that were stated after it.
    pub(super) fn rule(&mut self, ids: &[&str], outbox: &mut Outbox) {
        match self.held.take_if(|held| held.is_bare()).map(|held| marked(held, ids)) {
            Some(Ok(ruled)) => self.held = Some(ruled),
            Some(Err(fault)) => outbox.push(Err(fault.into())),
            None => {}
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
    let shows_progress = progress.is_some() || entry.grid != entry.givens;
    entry.grid = progress.unwrap_or(entry.grid);
    let noted = marks.notes.unwrap_or(Notes::EMPTY);
    for cell in entry.grid.empty_cells() {
        // A digit on its own is a last candidate unless it has been cleared from its peers.
        let is_cleared =
            |digit| !entry.rules.peers(cell).iter().any(|peer: Cell| noted[peer].contains(digit));
        let content = match marks.grid.get(cell) {
            Some(digit) if !shows_progress && is_cleared(digit) => Content::Placed(digit),
            Some(digit) => Content::Open(DigitSet::of(digit)),
            None => Content::Open(noted[cell]),
        };
        entry.put(cell, content);
    }
}
