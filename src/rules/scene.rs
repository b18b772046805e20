//! The rules, as a scene.

use super::{Clue, Rules};
use crate::board::{Cell, CellSet, DigitSet, Grid, HouseKind, Size};
use crate::scene::{Backdrop, Scene};

impl Rules {
    /// The board as these rules print it. A clue that lies off the board is left out.
    pub(crate) fn backdrop(&self) -> Backdrop {
        let drawn = self.clues().iter().filter(|clue| clue.cell_set().is_subset(self.cells()));
        // A region of the wrong size is no house, but whoever mends it needs to see it.
        let pieces = drawn.clone().filter(|clue| clue.rule().replaces_boxes()).map(Clue::cell_set);
        let boxes = self.houses_of_kind(HouseKind::Block).iter().map(|house| house.cells());
        let backdrop = Backdrop {
            size: self.size(),
            regions: boxes.chain(pieces.filter(|cells| !cells.is_empty())).collect(),
            shapes: drawn.flat_map(|clue| clue.rule().shapes(clue, self.size())).collect(),
        };
        let has_fog = self.lit_by(CellSet::EMPTY, CellSet::EMPTY).is_some();
        if has_fog { backdrop.with_shades_outlined() } else { backdrop.with_shades_apart() }
    }

    /// The candidates that are printed in cells, as in a Sukaku.
    pub(crate) fn printed(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.clues().iter().filter_map(|clue| clue.rule().printed(clue, self.size()))
    }
}

impl Scene {
    /// Just digits, on the board that `rules` print. Any fog has lifted round those not given.
    pub(crate) fn of_grid(rules: &Rules, grid: Grid, givens: CellSet) -> Self {
        let mut scene = Self::new(rules.backdrop(), grid, givens);
        rules.printed().for_each(|(cell, digits)| scene.notes[cell] = digits);
        if let Some(lit) = rules.lit_by(grid.filled() - givens, givens) {
            scene.cover_with_fog(rules.cells() - lit);
        }
        scene
    }

    /// Rows, columns and boxes, with nothing on them.
    pub(crate) fn blank(size: Size) -> Self {
        Self::of_grid(&Rules::plain(size), Grid::empty(size), CellSet::EMPTY)
    }
}
