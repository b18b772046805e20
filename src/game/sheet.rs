//! Everything written on the board at one moment.

use std::sync::Arc;

use super::{Colour, Edit, NoteKind};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, Notes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    givens: CellSet,
    writing: Writing,
    /// Oldest first.
    checkpoints: Vec<Arc<Writing>>,
}

/// The part of a sheet that a checkpoint keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Writing {
    grid: Grid,
    /// By [`NoteKind`]. A cell keeps its notes under an entry, for when that is erased.
    layers: [Layer; 2],
    /// Candidates that the player took out of the centre notes.
    struck: Notes,
    /// Candidates that hints ruled out.
    accepted: Notes,
    cell_colours: [Option<Colour>; 81],
    candidate_colours: [[Option<Colour>; 9]; 81],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layer {
    written: Notes,
    /// Notes that a peer's entry cleaned away, and that come back when it goes.
    cleaned: Notes,
}

impl Sheet {
    pub(crate) fn new(givens: &Grid) -> Self {
        let writing = Writing {
            grid: *givens,
            layers: [Layer { written: Notes::EMPTY, cleaned: Notes::EMPTY }; 2],
            struck: Notes::EMPTY,
            accepted: Notes::EMPTY,
            cell_colours: [None; 81],
            candidate_colours: [[None; 9]; 81],
        };
        Self { givens: givens.filled(), writing, checkpoints: Vec::new() }
    }

    pub(crate) fn givens(&self) -> CellSet {
        self.givens
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.writing.grid
    }

    /// The notes that show: those of the empty cells.
    pub(crate) fn notes(&self, kind: NoteKind) -> Notes {
        let written = &self.writing.layers[kind as usize].written;
        Notes::from_fn(|cell| self.grid().get(cell).map_or(written[cell], |_| DigitSet::EMPTY))
    }

    /// Every candidate that is not ruled out, whether or not it was ever written.
    pub(crate) fn automatic_notes(&self) -> Notes {
        let (allowed, ruled_out) = (Notes::allowed_by(self.grid()), self.ruled_out());
        Notes::from_fn(|cell| allowed[cell] - ruled_out[cell])
    }

    /// The candidates that the player struck or that hints eliminated.
    pub(crate) fn ruled_out(&self) -> Notes {
        Notes::from_fn(|cell| self.writing.struck[cell] | self.writing.accepted[cell])
    }

    /// The candidates that hints eliminated.
    pub(crate) fn accepted(&self) -> &Notes {
        &self.writing.accepted
    }

    pub(crate) fn colour(&self, cell: Cell) -> Option<Colour> {
        self.writing.cell_colours[cell.index()]
    }

    pub(crate) fn candidate_colour(&self, at: Candidate) -> Option<Colour> {
        self.writing.candidate_colours[at.cell.index()][at.digit.index()]
    }

    pub(crate) fn checkpoints(&self) -> usize {
        self.checkpoints.len()
    }

    /// The entries made since the last checkpoint.
    pub(crate) fn on_trial(&self) -> CellSet {
        let changed = self.checkpoints.last().map(|kept| kept.grid.differences(self.grid()));
        changed.unwrap_or_default() & self.grid().filled()
    }

    pub(crate) fn apply(&mut self, edits: &[Edit]) {
        edits.iter().for_each(|&edit| self.edit(edit));
    }

    fn edit(&mut self, edit: Edit) {
        let (givens, writing) = (self.givens, &mut self.writing);
        let at_checkpoint = |kept: &mut Arc<Writing>| **kept == *writing;
        match edit {
            Edit::Colour(cell, colour) => writing.cell_colours[cell.index()] = colour,
            _ if edit.cell().is_some_and(|cell| givens.contains(cell)) => {}
            Edit::Enter(Candidate { cell, digit }) => {
                writing.erase(cell, givens);
                writing.grid.set(cell, Some(digit));
            }
            Edit::Clean(cell) => writing.clean(cell),
            Edit::Erase(cell) => writing.erase(cell, givens),
            Edit::Write(kind, at) => {
                writing.unwrite(kind, at);
                writing.layers[kind as usize].written[at.cell].insert(at.digit);
                if kind == NoteKind::Centre {
                    writing.struck[at.cell].remove(at.digit);
                    writing.accepted[at.cell].remove(at.digit);
                }
            }
            Edit::Strike(kind, at) => {
                writing.unwrite(kind, at);
                if kind == NoteKind::Centre {
                    writing.struck[at.cell].insert(at.digit);
                }
            }
            Edit::Accept(at) => {
                writing.unwrite(NoteKind::Centre, at);
                writing.accepted[at.cell].insert(at.digit);
            }
            Edit::Wipe(cell) => writing.wipe(cell),
            Edit::Fill(cell) => writing.fill(cell, givens),
            Edit::FillAll => (!givens).iter().for_each(|cell| writing.fill(cell, givens)),
            Edit::ColourCandidate(at, colour) => {
                writing.candidate_colours[at.cell.index()][at.digit.index()] = colour;
            }
            Edit::Checkpoint => {
                self.checkpoints.pop_if(at_checkpoint);
                self.checkpoints.push(Arc::new(writing.clone()));
            }
            Edit::Return => {
                self.checkpoints.pop_if(at_checkpoint);
                if let Some(kept) = self.checkpoints.last() {
                    writing.clone_from(kept);
                }
            }
            Edit::Restart => *self = Self::new(&writing.grid.only(givens)),
        }
    }
}

impl Writing {
    /// The digits in those peers of `cell` that are among `holders`.
    fn seen(&self, cell: Cell, holders: CellSet) -> DigitSet {
        (cell.peers() & holders).iter().filter_map(|peer| self.grid.get(peer)).collect()
    }

    fn clean(&mut self, cell: Cell) {
        let Some(digit) = self.grid.get(cell) else { return };
        for layer in &mut self.layers {
            for peer in cell.peers() {
                let gone = layer.written[peer] & DigitSet::of(digit);
                layer.written[peer] -= gone;
                layer.cleaned[peer] |= gone;
            }
        }
    }

    fn erase(&mut self, cell: Cell, givens: CellSet) {
        let Some(digit) = self.grid.get(cell) else { return };
        self.grid.set(cell, None);
        let other_entries = self.grid.cells_of(digit) - givens;
        for peer in cell.peers().iter().filter(|peer| !peer.peers().intersects(other_entries)) {
            for layer in &mut self.layers {
                let back = layer.cleaned[peer] & DigitSet::of(digit);
                layer.cleaned[peer] -= back;
                layer.written[peer] |= back;
            }
        }
    }

    fn unwrite(&mut self, kind: NoteKind, at: Candidate) {
        let layer = &mut self.layers[kind as usize];
        layer.written[at.cell].remove(at.digit);
        layer.cleaned[at.cell].remove(at.digit);
    }

    fn wipe(&mut self, cell: Cell) {
        self.struck[cell] = DigitSet::EMPTY;
        for layer in &mut self.layers {
            layer.written[cell] = DigitSet::EMPTY;
            layer.cleaned[cell] = DigitSet::EMPTY;
        }
    }

    /// Digits barred only by an entry count as cleaned, so that erasing it gives them back.
    fn fill(&mut self, cell: Cell, givens: CellSet) {
        let possible = !self.seen(cell, givens) - self.accepted[cell];
        let barred = self.seen(cell, !givens);
        let layer = &mut self.layers[NoteKind::Centre as usize];
        layer.written[cell] = possible - barred;
        layer.cleaned[cell] = possible & barred;
        self.struck[cell] = DigitSet::EMPTY;
    }
}
