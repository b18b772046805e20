//! Everything written on the board at one moment.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::fog::Fog;
use super::{Colour, Edit, NoteKind};
use crate::board::{ByCell, Candidate, Cell, CellSet, DigitSet, Grid, Notes};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    /// These two are as far as they are in sight.
    rules: Rules,
    givens: CellSet,
    fog: Option<Fog>,
    writing: Writing,
    /// Oldest first.
    checkpoints: Vec<Arc<Writing>>,
    /// It is kept here so that undoing a restart gives the clock back with the board.
    clock_start: Duration,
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
    cell_colours: ByCell<Option<Colour>>,
    candidate_colours: BTreeMap<Candidate, Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layer {
    written: Notes,
    /// Notes that a peer's entry cleaned away, and that come back when it goes.
    cleaned: Notes,
}

impl Sheet {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        match Fog::over(puzzle) {
            Some(fog) => {
                let sheet = Self::new(&fog.rules(), &fog.givens());
                Self { fog: Some(fog), ..sheet }
            }
            None => Self::new(puzzle.rules(), puzzle.givens()),
        }
    }

    pub(crate) fn new(rules: &Rules, givens: &Grid) -> Self {
        let writing = Writing {
            grid: *givens,
            layers: [Layer { written: Notes::EMPTY, cleaned: Notes::EMPTY }; 2],
            struck: Notes::EMPTY,
            accepted: Notes::EMPTY,
            cell_colours: ByCell::filled(None),
            candidate_colours: BTreeMap::new(),
        };
        Self {
            rules: rules.clone(),
            givens: givens.filled(),
            fog: None,
            writing,
            checkpoints: Vec::new(),
            clock_start: Duration::ZERO,
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The cells that are under fog.
    pub(crate) fn fog(&self) -> CellSet {
        self.fog.as_ref().map_or(CellSet::EMPTY, Fog::cells)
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
        Notes::from_fn(self.rules.size(), |cell| {
            self.grid().get(cell).map_or(written[cell], |_| DigitSet::EMPTY)
        })
    }

    /// Every candidate that is not ruled out, whether or not it was ever written.
    pub(crate) fn automatic_notes(&self) -> Notes {
        let (allowed, ruled_out) = (self.rules.allowed(self.grid()), self.ruled_out());
        Notes::from_fn(self.rules.size(), |cell| allowed[cell] - ruled_out[cell])
    }

    /// The candidates that the player struck or that hints eliminated.
    pub(crate) fn ruled_out(&self) -> Notes {
        Notes::from_fn(self.rules.size(), |cell| {
            self.writing.struck[cell] | self.writing.accepted[cell]
        })
    }

    /// The candidates that hints eliminated.
    pub(crate) fn accepted(&self) -> &Notes {
        &self.writing.accepted
    }

    pub(crate) fn colour(&self, cell: Cell) -> Option<Colour> {
        self.writing.cell_colours[cell]
    }

    pub(crate) fn candidate_colour(&self, at: Candidate) -> Option<Colour> {
        self.writing.candidate_colours.get(&at).copied()
    }

    pub(super) fn clock_start(&self) -> Duration {
        self.clock_start
    }

    pub(crate) fn checkpoints(&self) -> usize {
        self.checkpoints.len()
    }

    /// The entries made since the last checkpoint.
    pub(crate) fn on_trial(&self) -> CellSet {
        let changed = self.checkpoints.last().map(|kept| kept.grid.differences(self.grid()));
        changed.unwrap_or_default() & (self.grid().filled() - self.givens)
    }

    pub(crate) fn apply(&mut self, edits: &[Edit]) {
        let mut has_lifted = false;
        for &edit in edits {
            self.edit(edit);
            // The digit that lifts the fog also cleans away the notes that it shows to be false.
            if has_lifted && matches!(edit, Edit::Clean(_)) {
                self.writing.clean_all(&self.rules, self.givens);
            }
            has_lifted = self.lift_fog();
        }
    }

    /// Says whether it lifted anywhere.
    fn lift_fog(&mut self) -> bool {
        let Some(fog) = &mut self.fog else { return false };
        let has_lifted = fog.lift(&self.writing.grid.without(self.givens));
        if has_lifted {
            self.rules = fog.rules();
        }
        // A given takes the place of any entry, and a checkpoint may be from before it was seen.
        for Candidate { cell, digit } in fog.givens().placed() {
            if self.writing.grid.get(cell) != Some(digit) {
                self.writing.erase(&self.rules, cell, self.givens);
                self.writing.grid.set(cell, Some(digit));
            }
            self.givens.insert(cell);
        }
        has_lifted
    }

    fn edit(&mut self, edit: Edit) {
        let (rules, givens, writing) = (&self.rules, self.givens, &mut self.writing);
        let at_checkpoint = |kept: &mut Arc<Writing>| **kept == *writing;
        match edit {
            Edit::Colour(cell, colour) => writing.cell_colours[cell] = colour,
            _ if edit.cell().is_some_and(|cell| givens.contains(cell)) => {}
            Edit::Enter(Candidate { cell, digit }) => {
                writing.erase(rules, cell, givens);
                writing.grid.set(cell, Some(digit));
            }
            Edit::Clean(cell) => writing.clean(rules, cell),
            Edit::Erase(cell) => writing.erase(rules, cell, givens),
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
            Edit::Fill(cell) => writing.fill(rules, CellSet::of(cell), givens),
            Edit::FillAll => writing.fill(rules, rules.cells() - givens, givens),
            Edit::ColourCandidate(at, Some(colour)) => {
                _ = writing.candidate_colours.insert(at, colour)
            }
            Edit::ColourCandidate(at, None) => _ = writing.candidate_colours.remove(&at),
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
            Edit::Restart => {
                let blank = match &self.fog {
                    Some(fog) => Self::of(&fog.puzzle),
                    None => Self::new(rules, &writing.grid.only(givens)),
                };
                *self = Self { clock_start: self.clock_start, ..blank };
            }
            Edit::StartClock(start) => self.clock_start = start,
        }
    }
}

impl Writing {
    /// What the digits in `holders` rule out of other cells, filled or not.
    fn ruled_out_by(&self, rules: &Rules, holders: CellSet) -> Notes {
        let mut all = Notes::EMPTY;
        for placed in self.grid.only(holders).placed() {
            rules.ruled_out_by(placed).for_each(|gone| all[gone.cell].insert(gone.digit));
        }
        all
    }

    fn clean(&mut self, rules: &Rules, cell: Cell) {
        let Some(digit) = self.grid.get(cell) else { return };
        for Candidate { cell, digit } in rules.ruled_out_by(Candidate::new(cell, digit)) {
            for layer in &mut self.layers {
                let gone = layer.written[cell] & DigitSet::of(digit);
                layer.written[cell] -= gone;
                layer.cleaned[cell] |= gone;
            }
        }
    }

    fn clean_all(&mut self, rules: &Rules, givens: CellSet) {
        let never = self.ruled_out_by(rules, givens);
        for cell in rules.cells() {
            for layer in &mut self.layers {
                layer.written[cell] &= rules.limit(cell) - never[cell];
                layer.cleaned[cell] &= rules.limit(cell) - never[cell];
            }
        }
        (rules.cells() - givens).iter().for_each(|cell| self.clean(rules, cell));
    }

    fn erase(&mut self, rules: &Rules, cell: Cell, givens: CellSet) {
        let Some(digit) = self.grid.get(cell) else { return };
        self.grid.set(cell, None);
        let still_out = self.ruled_out_by(rules, rules.cells() - givens);
        for Candidate { cell, digit } in rules.ruled_out_by(Candidate::new(cell, digit)) {
            for layer in &mut self.layers {
                let back = layer.cleaned[cell] & (DigitSet::of(digit) - still_out[cell]);
                layer.cleaned[cell] -= back;
                layer.written[cell] |= back;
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
    fn fill(&mut self, rules: &Rules, cells: CellSet, givens: CellSet) {
        let [never, barred] =
            [givens, rules.cells() - givens].map(|it| self.ruled_out_by(rules, it));
        let layer = &mut self.layers[NoteKind::Centre as usize];
        for cell in cells {
            let possible = rules.limit(cell) - never[cell] - self.accepted[cell];
            layer.written[cell] = possible - barred[cell];
            layer.cleaned[cell] = possible & barred[cell];
            self.struck[cell] = DigitSet::EMPTY;
        }
    }
}
