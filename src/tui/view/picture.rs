//! What a board shows, apart from how large it is drawn.

use crate::board::{Candidate, Cell, CellSet, Digit, Grid, House, Notes};
use crate::game::{Game, NoteKind, Sheet};
use crate::logic::{Marks, Position, Role};
use crate::tui::theme::Ink;

#[derive(Clone, Debug)]
pub(in crate::tui) struct Picture {
    pub(in crate::tui) givens: CellSet,
    pub(in crate::tui) grid: Grid,
    pub(in crate::tui) notes: Notes,
    pub(in crate::tui) corner: Notes,
    /// Entries that are only being tried.
    pub(in crate::tui) trial: CellSet,
    /// Digits that break a rule or are known to be wrong.
    pub(in crate::tui) flagged: CellSet,
    /// The cursor's row, column and box.
    pub(in crate::tui) peers: CellSet,
    /// The houses that a pattern lies in.
    bands: Vec<(House, Ink)>,
    /// The digit that stands out wherever it is placed or noted.
    pub(in crate::tui) lit: Option<Digit>,
    pub(in crate::tui) cursor: Option<Cell>,
    fills: [Option<Ink>; 81],
    /// What stands for each cell's marks where there is no colour.
    signs: [Option<char>; 81],
    /// Later ones cover earlier ones.
    chips: Vec<(Candidate, Ink)>,
}

impl Picture {
    /// Just digits.
    pub(in crate::tui) fn of_grid(grid: Grid, givens: CellSet) -> Self {
        Self {
            givens,
            grid,
            notes: Notes::EMPTY,
            corner: Notes::EMPTY,
            trial: CellSet::EMPTY,
            flagged: CellSet::EMPTY,
            peers: CellSet::EMPTY,
            bands: Vec::new(),
            lit: None,
            cursor: None,
            fills: [None; 81],
            signs: [None; 81],
            chips: Vec::new(),
        }
    }

    /// A position with all its candidates.
    pub(in crate::tui) fn of_position(position: &Position) -> Self {
        Self { notes: *position.notes(), ..Self::of_grid(*position.grid(), position.givens()) }
    }

    /// The digits and notes of a game.
    pub(in crate::tui) fn of_game(game: &Game) -> Self {
        let sheet = game.sheet();
        let (notes, corner) = (game.notes(), sheet.notes(NoteKind::Corner));
        Self {
            notes,
            corner,
            trial: sheet.on_trial(),
            ..Self::of_grid(*sheet.grid(), sheet.givens())
        }
    }

    /// Adds the player's own colouring. A coloured candidate shows even if it is not noted.
    pub(in crate::tui) fn colour(&mut self, sheet: &Sheet) {
        for cell in Cell::all() {
            if let Some(colour) = sheet.colour(cell) {
                self.fill([cell], Ink::of_colour(colour), Some(colour.letter()));
            }
            for at in Digit::all().map(|digit| Candidate::new(cell, digit)) {
                self.chips
                    .extend(sheet.candidate_colour(at).map(|colour| (at, Ink::of_colour(colour))));
            }
        }
    }

    /// Gives cells an ink. Without a sign of its own, it keeps the sign of what it covers.
    pub(in crate::tui) fn fill(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        ink: Ink,
        sign: Option<char>,
    ) {
        for cell in cells {
            self.fills[cell.index()] = Some(ink);
            self.signs[cell.index()] = sign.or(self.signs[cell.index()]);
        }
    }

    pub(in crate::tui) fn place_cursor(&mut self, cell: Cell, ink: Ink) {
        self.cursor = Some(cell);
        self.fill([cell], ink, None);
    }

    /// Draws a pattern.
    pub(in crate::tui) fn mark(&mut self, marks: &Marks) {
        // Houses only set the scene, so that the cells and candidates in them stand out.
        for &(house, role) in &marks.houses {
            let ink = if matches!(role, Role::Area | Role::Base) { Ink::Area } else { Ink::Reach };
            self.bands.push((house, ink));
            self.fill(house.cells(), ink, Some(sign(Role::Area)));
        }
        for &(cell, role) in &marks.cells {
            self.fill([cell], Ink::of_cell(role), Some(sign(role)));
        }
        for &(at, role) in &marks.candidates {
            self.chips.push((at, Ink::of_candidate(role)));
            self.signs[at.cell.index()] = Some(sign(role));
        }
    }

    /// Draws a pattern, with the candidates of its cells whatever the player has noted there.
    pub(in crate::tui) fn explain(&mut self, marks: &Marks, position: &Position) {
        for &(cell, _) in &marks.cells {
            self.notes[cell] = position.candidates(cell);
        }
        // The player's reminders would be taken for part of the pattern.
        self.corner = Notes::EMPTY;
        self.mark(marks);
    }

    /// The ink of the topmost marked house that holds all of `cells`.
    pub(super) fn band(&self, cells: CellSet) -> Option<Ink> {
        self.bands
            .iter()
            .rev()
            .find(|(house, _)| cells.is_subset(house.cells()))
            .map(|&(_, ink)| ink)
    }

    pub(super) fn fill_of(&self, cell: Cell) -> (Option<Ink>, Option<char>) {
        (self.fills[cell.index()], self.signs[cell.index()])
    }

    pub(super) fn chip_of(&self, at: Candidate) -> Option<Ink> {
        self.chips.iter().rev().find(|(marked, _)| *marked == at).map(|&(_, ink)| ink)
    }
}

fn sign(role: Role) -> char {
    match role {
        Role::Area => '·',
        Role::Base | Role::Pivot => '*',
        Role::Cover => '#',
        Role::Fin => '~',
        Role::On | Role::Placed => '+',
        Role::Off => '-',
        Role::Removed => 'x',
    }
}
