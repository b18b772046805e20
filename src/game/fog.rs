//! Fog over a sheet. The sheet holds only the clues and givens that are in sight, so whatever
//! reads it cannot give away the rest.

use std::sync::Arc;

use super::Game;
use crate::board::{CellSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// Once it has lifted from a cell, only an undo or a restart brings it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fog {
    pub(super) puzzle: Arc<Puzzle>,
    lit: CellSet,
}

impl Fog {
    /// The fog at the start of a puzzle, if it has any.
    pub(super) fn over(puzzle: &Puzzle) -> Option<Self> {
        let lit = puzzle.rules().lit_by(CellSet::EMPTY)?;
        Some(Self { puzzle: Arc::new(puzzle.clone()), lit })
    }

    /// Lifts round the correct ones of `entries`, and says whether that showed anything.
    pub(super) fn lift(&mut self, entries: &Grid) -> bool {
        let before = self.lit;
        self.lit |= self.puzzle.lit_by(entries).unwrap_or_default();
        self.lit != before
    }

    pub(super) fn cells(&self) -> CellSet {
        self.puzzle.rules().cells() - self.lit
    }

    pub(super) fn rules(&self) -> Rules {
        self.puzzle.rules().in_sight(self.lit)
    }

    pub(super) fn givens(&self) -> Grid {
        self.puzzle.givens().only(self.lit)
    }
}

impl Game {
    /// The givens that are in sight.
    pub(crate) fn givens(&self) -> Grid {
        self.grid().only(self.sheet.givens())
    }
}
