//! Fog over a sheet. The sheet holds only the clues and givens that are in sight, so whatever
//! reads it cannot give away the rest.

use std::sync::Arc;

use super::Game;
use crate::board::{CellSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::scene::{Scene, Shape};

/// Once it has lifted from a cell, only an undo or a restart brings it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fog {
    pub(super) puzzle: Arc<Puzzle>,
    lit: CellSet,
}

impl Fog {
    /// The fog at the start of a puzzle, if it has any.
    pub(super) fn over(puzzle: &Puzzle) -> Option<Self> {
        let lit = puzzle.lit_by(&Grid::empty(puzzle.rules().size()))?;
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
    /// What shows on the board and is no clue of [`Self::rules`]: the setter's own drawing, and the
    /// parts in sight of clues that run into the fog.
    pub(crate) fn loose_shapes(&self) -> Vec<Shape> {
        let mut scene = Scene::blank(self.size());
        scene.cover_with_fog(self.sheet.fog());
        let hidden =
            self.puzzle.rules().clues().iter().filter(|it| !self.rules().clues().contains(it));
        scene.add_shapes(hidden.flat_map(|clue| clue.rule().shapes(clue, self.size())));
        scene.add_shapes(self.drawing().iter().cloned());
        scene.backdrop.shapes
    }

    /// The givens that are in sight.
    pub(crate) fn givens(&self) -> Grid {
        self.grid().only(self.sheet.givens())
    }
}
