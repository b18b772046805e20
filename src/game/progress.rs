//! What the player has completed. It goes by the rules alone, so it tells nothing of the solution.

use super::Game;
use crate::board::{CellSet, Digit, Grid, Notes};
use crate::rules::{Cause, Known};

/// A house or a clue whose cells are all filled, or a digit that is all placed, within the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Completed {
    Area(Cause),
    Digit(Digit),
}

impl Game {
    /// What has been completed since the board was `before`, with its cells.
    pub(crate) fn completed_since(&self, before: &Grid) -> Vec<(Completed, CellSet)> {
        let (rules, grid) = (self.rules(), self.grid());
        let (new, sound) = (grid.differences(before), grid.filled() - rules.breaking(grid));
        let houses = rules.houses().iter().map(|&house| (Cause::House(house), house.cells()));
        let cages = rules.apart().iter().map(|&(cells, clue)| (Cause::Clue(clue), cells));
        let areas = houses.chain(cages).map(|(cause, cells)| (Completed::Area(cause), cells));
        let placed = rules.digits().iter().filter(|&digit| self.left_to_place(digit) == 0);
        let digits = placed.map(|digit| (Completed::Digit(digit), grid.cells_of(digit)));
        let is_sudoku = rules.known() != Known::Nothing;
        let is_news = |cells: CellSet| {
            is_sudoku && cells.len() > 1 && cells.intersects(new) && cells.is_subset(sound)
        };
        areas.chain(digits).filter(|&(_, cells)| is_news(cells)).collect()
    }

    pub(crate) fn left_to_place(&self, digit: Digit) -> usize {
        self.size().get().saturating_sub(self.grid().cells_of(digit).len())
    }

    /// The first digit from `from` on, and round again, that is not all placed.
    pub(crate) fn next_to_place(&self, from: Digit) -> Option<Digit> {
        let digits = self.rules().digits().iter().filter(|&digit| self.left_to_place(digit) > 0);
        digits.min_by_key(|&digit| digit < from)
    }

    /// The notes, of either kind, that a digit on the board or a cell's own rule shuts out.
    pub(crate) fn impossible_notes(&self) -> Notes {
        let (centre, corner) = (self.notes(), self.sheet.notes(super::NoteKind::Corner));
        let allowed = self.rules().allowed(self.grid());
        Notes::from_fn(self.size(), |cell| (centre[cell] | corner[cell]) - allowed[cell])
    }
}
