//! A game, as a scene.

use super::{Colour, Game, NoteKind, Sheet};
use crate::board::Candidate;
use crate::scene::{Ink, Scene};

impl Scene {
    /// The board of a game with its setter's drawing, its fog and its digits.
    pub(crate) fn of_digits(game: &Game) -> Self {
        let sheet = game.sheet();
        let mut scene = Self::new(game.puzzle().rules().backdrop(), *sheet.grid(), sheet.givens());
        scene.cover_with_fog(sheet.fog());
        scene.add_shapes(game.drawing().iter().cloned());
        scene
    }

    /// The digits and notes of a game.
    pub(crate) fn of_game(game: &Game) -> Self {
        let sheet = game.sheet();
        let mut scene = Self::of_digits(game);
        scene.notes = game.notes();
        scene.corner = sheet.notes(NoteKind::Corner);
        scene.trial = sheet.on_trial();
        scene
    }

    /// Adds the player's own colouring. A coloured candidate shows even if it is not noted, for as
    /// long as it is possible.
    pub(crate) fn colour(&mut self, sheet: &Sheet) {
        let ink = |colour: Colour| Ink::COLOURS[colour as usize];
        let possible = sheet.automatic_notes();
        for cell in self.backdrop.cells() {
            if let Some(colour) = sheet.colour(cell) {
                self.fill([cell], ink(colour));
            }
            let mut standing = possible[cell] | self.notes[cell] | self.corner[cell];
            self.grid.get(cell).into_iter().for_each(|digit| standing.insert(digit));
            for at in standing.iter().map(|digit| Candidate::new(cell, digit)) {
                if let Some(colour) = sheet.candidate_colour(at) {
                    self.chip(at, ink(colour));
                }
            }
        }
    }
}
