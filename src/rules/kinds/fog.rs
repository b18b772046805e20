//! Fog: clues are hidden until a correct digit is placed on or beside them.

use super::Kropki;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Clue, Declaration, Rule, Rules};

/// A clue is the cells that are lit from the start.
///
/// Among rules [in sight](Rules::in_sight) it is the cells that are lit now, with one value: 1 if
/// the puzzle is of a kind that has dots, else 0.
pub(crate) struct Fog;

impl Fog {
    /// The cells that correct digits in `right` light: their own, and the eight round each.
    pub(crate) fn lifted_by(right: CellSet, size: Size) -> CellSet {
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across)));
        let round = |cell: Cell| steps.clone().filter_map(move |(y, x)| size.step(cell, y, x));
        right.iter().flat_map(round).collect()
    }

    /// The cells where `clues` may lack some because they are not in sight. There, the lack of a
    /// mark says nothing.
    pub(super) fn hiding(clues: &[Clue], size: Size) -> CellSet {
        let veil = clues.iter().find(|clue| clue.is(&Self) && !clue.values().is_empty());
        veil.map_or(CellSet::EMPTY, |veil| size.cells() - veil.cell_set())
    }

    pub(super) fn may_hide_dots(board: &Declaration) -> bool {
        board.clues().iter().any(|clue| clue.is(&Self) && clue.values() == [1])
    }
}

impl Rule for Fog {
    fn id(&self) -> &'static str {
        "fog"
    }

    /// It asks nothing of the digits.
    fn declare(&self, _: &Clue, _: &mut Declaration) {}

    fn glimpse(&self, _: &Clue, lit: CellSet, whole: &Rules) -> Vec<Clue> {
        vec![Clue::new(&Self, lit, [whole.clues().iter().any(|clue| clue.is(&Kropki)).into()])]
    }

    fn is_unordered(&self) -> bool {
        true
    }
}
