//! Fog: clues are hidden until a correct digit is placed on or beside them.

use super::Kropki;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Clue, Declaration, Rule, Rules};

/// A clue's values say what its cells are:
///
/// | Values | Cells |
/// |---|---|
/// | none | Those that are lit from the start |
/// | 2, then the slots of cells | A switch: when all hold their right digits, those other cells are lit |
/// | 1 if the puzzle has dots, else 0 | Among rules [in sight](Rules::in_sight), those lit now |
pub(crate) struct Fog;

const SWITCH: u16 = 2;

impl Fog {
    pub(crate) fn switch(right: CellSet, lights: CellSet) -> Clue {
        Clue::new(
            &Self,
            right,
            [SWITCH].into_iter().chain(lights.iter().map(|it| it.slot() as u16)),
        )
    }

    /// The cells that `clue` lights, if it is a switch.
    pub(crate) fn lights(clue: &Clue, size: Size) -> Option<CellSet> {
        let [SWITCH, slots @ ..] = clue.values() else { return None };
        Some(size.cells().iter().filter(|cell| slots.contains(&(cell.slot() as u16))).collect())
    }

    /// The cells that `clues` leave lit with correct entries in `right`, if they have fog. An entry
    /// lights its own cell and, unless there are switches, the eight round it.
    pub(crate) fn lit(
        clues: &[Clue],
        size: Size,
        right: CellSet,
        givens: CellSet,
    ) -> Option<CellSet> {
        let (mut lit, mut lights_round) = (None, true);
        for clue in clues.iter().filter(|clue| clue.is(&Self)) {
            let (lit, cells) = (lit.get_or_insert(right), clue.cell_set());
            lights_round &= clue.values().is_empty();
            match Self::lights(clue, size) {
                Some(lights) if cells.intersects(right) && cells.is_subset(right | givens) => {
                    *lit |= lights
                }
                Some(_) => {}
                None => *lit |= cells,
            }
        }
        let round = if lights_round { Self::round(right, size) } else { right };
        Some((lit? | round) & size.cells())
    }

    /// Each of `cells`, and the eight round it.
    pub(crate) fn round(cells: CellSet, size: Size) -> CellSet {
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across)));
        let round = |cell: Cell| steps.clone().filter_map(move |(y, x)| size.step(cell, y, x));
        cells.iter().flat_map(round).collect()
    }

    /// The cells where `clues` may lack some because they are not in sight. There, the lack of a
    /// mark says nothing.
    pub(super) fn hiding(clues: &[Clue], size: Size) -> CellSet {
        let in_sight = clues.iter().find(|clue| clue.is(&Self) && matches!(clue.values(), [0 | 1]));
        in_sight.map_or(CellSet::EMPTY, |in_sight| size.cells() - in_sight.cell_set())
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
