//! A position and a step's marks, as a scene.

use super::{Marks, Position, Role};
use crate::board::Notes;
use crate::scene::{Ink, Scene};

impl Scene {
    /// The digits of a position. [`Self::explain`] adds its candidates if a step needs them.
    pub(crate) fn of_position(position: &Position) -> Self {
        Self::of_grid(position.rules(), *position.grid(), position.givens())
    }

    /// Draws a pattern.
    pub(crate) fn mark(&mut self, marks: &Marks) {
        self.numbered |= *marks != Marks::default();
        marks.hatches.iter().for_each(|hatch| self.fill(hatch.cells(), Ink::Reach));
        // Houses only set the scene, so that the cells and candidates in them stand out.
        for &(house, role) in &marks.houses {
            let ink = if matches!(role, Role::Area | Role::Base) { Ink::Area } else { Ink::Reach };
            self.fill(house.cells(), ink);
        }
        marks.cells.iter().for_each(|&(cell, role)| self.fill([cell], role.inks().0));
        marks.candidates.iter().for_each(|&(at, role)| self.chip(at, role.inks().1));
        marks.labels.iter().for_each(|&(cell, letter)| self.label(cell, letter));
        self.links.extend(&marks.links);
        self.hatches.extend(&marks.hatches);
    }

    /// Draws a step. One that speaks of candidates shows them, whatever the player has noted. While
    /// most are still open, as early in a Killer, they would be a wall, so only the marked cells do.
    pub(crate) fn explain(&mut self, marks: &Marks, position: &Position) {
        if marks.needs_candidates {
            let (size, open) = (position.rules().size(), position.candidate_count());
            let is_wall = 2 * open > size.area() * size.get();
            let shown = if is_wall { marks.marked_cells() } else { size.cells() };
            shown.iter().for_each(|cell| self.notes[cell] = position.candidates(cell));
        }
        // The player's reminders would be taken for part of the pattern.
        self.corner = Notes::EMPTY;
        self.mark(marks);
    }
}

impl Role {
    /// For a whole cell, and for one candidate.
    fn inks(self) -> (Ink, Ink) {
        match self {
            Self::Area => (Ink::Area, Ink::SameNote),
            Self::Base => (Ink::Base, Ink::BaseNote),
            Self::Cover => (Ink::Cover, Ink::CoverNote),
            Self::Fin => (Ink::Fin, Ink::FinNote),
            Self::Pivot => (Ink::Pivot, Ink::PivotNote),
            Self::On => (Ink::On, Ink::OnNote),
            Self::Off => (Ink::Off, Ink::OffNote),
            Self::Supposed => (Ink::Supposed, Ink::SupposedNote),
            Self::Removed => (Ink::Removed, Ink::RemovedNote),
            Self::Placed => (Ink::Placed, Ink::PlacedNote),
        }
    }
}
