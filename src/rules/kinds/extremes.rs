//! Minimum and maximum: a marked cell is below, or above, the cells that it shares an edge with.

use std::cmp::Ordering;

use crate::board::{CellSet, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{CellMark, Shape};
use crate::text::{Language, say};

/// A clue is one cell. Neighbours with the same mark are not compared.
#[derive(Clone, Copy)]
pub(crate) enum Extreme {
    Minimum,
    Maximum,
}

impl Extreme {
    /// How the marked cell's digit compares with a neighbour's.
    fn ordering(self) -> Ordering {
        match self {
            Self::Minimum => Ordering::Less,
            Self::Maximum => Ordering::Greater,
        }
    }

    /// The cells that `clue`, one of `clues`, is compared with.
    fn rivals(self, clue: &Clue, clues: &[Clue], size: Size) -> CellSet {
        let alike = clues.iter().filter(|other| other.is(&self));
        let marked: CellSet = alike.filter_map(|other| other.cells().first().copied()).collect();
        clue.cells().first().map_or(CellSet::EMPTY, |&cell| size.neighbours(cell) - marked)
    }
}

impl Rule for Extreme {
    fn id(&self) -> &'static str {
        match self {
            Self::Minimum => "minimum",
            Self::Maximum => "maximum",
        }
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let (&[cell], []) = (clue.cells(), clue.values()) else { return board.malformed() };
        for rival in self.rivals(clue, board.clues(), board.size()) {
            board.relate(cell, rival, |own, other| own.cmp(&other) == self.ordering());
        }
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        let mark = match self {
            Self::Minimum => CellMark::Inward,
            Self::Maximum => CellMark::Outward,
        };
        Vec::from_iter(clue.cells().first().map(|&cell| Shape::Mark { cell, mark }))
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cell = language.and(clue.cells().first());
        match self {
            Self::Minimum => say!(language, extremes::minimum, cell),
            Self::Maximum => say!(language, extremes::maximum, cell),
        }
    }
}
