//! What the player has got wrong, and what they know apart from that.

use super::{Game, Sheet};
use crate::board::{Candidate, CellSet, Grid, Notes};
use crate::logic::Position;

impl Game {
    /// The entries that differ from the solution.
    pub(crate) fn wrong_entries(&self) -> CellSet {
        self.puzzle.wrong_in(self.grid())
    }

    /// The digits of the solution that the player has ruled out of their empty cells.
    pub(crate) fn wrongly_struck(&self) -> Vec<Candidate> {
        let (ruled_out, empty) = (self.sheet.ruled_out(), self.grid().empty_cells());
        let unplaced = self.puzzle.solution().only(empty);
        unplaced.placed().filter(|truth| ruled_out[truth.cell].contains(truth.digit)).collect()
    }

    /// What the player knows, less their mistakes: the position that hints reason from.
    pub(crate) fn position(&self) -> Position {
        self.position_of(self.grid(), &self.sheet.ruled_out())
    }

    /// The position with the right entries of `grid`, less the false candidates in `ruled_out`.
    pub(crate) fn position_of(&self, grid: &Grid, ruled_out: &Notes) -> Position {
        self.position_on(&self.sheet, grid, ruled_out)
    }

    /// The same with only what was in sight on an earlier `sheet`.
    pub(crate) fn position_on(&self, sheet: &Sheet, grid: &Grid, ruled_out: &Notes) -> Position {
        let open = Notes::from_fn(self.size(), |cell| self.still_open(cell, ruled_out));
        let sure = grid.without(self.puzzle.wrong_in(grid) | self.doubtful_in(grid));
        Position::proven(sheet.rules(), &sheet.grid().only(sheet.givens()))
            .advanced_to(&sure, &open)
    }
}
