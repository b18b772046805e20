//! The quick ways to write: digit first, a cell's lone candidate, and a click on a note.

use std::time::Duration;

use super::{Mode, Play};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::game::{Completed, Event};
use crate::store::Switch;
use crate::tui::model::Model;
use crate::tui::screen::{Gesture, Next};

/// How long what has been completed stays lit.
pub(super) const GLOW: Duration = Duration::from_millis(450);

impl Play {
    /// The digit that Enter or a click writes, in digit-first entry.
    pub(super) fn in_hand(&self) -> Option<Digit> {
        self.chosen.filter(|_| self.digit_first)
    }

    /// It starts with the digit under the cursor or, if that is all placed, with the next.
    pub(super) fn toggle_digit_first(&mut self, model: &Model) {
        self.digit_first = !self.digit_first;
        let from = model.game.grid().get(model.cursor).unwrap_or(Digit::from_index(0));
        let filtered = self.chosen.filter(|_| self.filter.is_some());
        self.chosen = filtered.or_else(|| model.game.next_to_place(from));
    }

    /// Writes the digit in hand, else places the cell's lone candidate.
    pub(super) fn confirm(&mut self, model: &mut Model) -> Next {
        match (self.in_hand(), model.game.notes()[model.cursor].sole()) {
            (Some(digit), _) => self.write(self.mode, digit, model),
            (None, Some(lone)) => {
                self.selection = CellSet::EMPTY;
                self.write(Mode::Digits, lone, model)
            }
            (None, None) => Next::Stay,
        }
    }

    pub(super) fn click(&mut self, cell: Cell, gesture: Gesture, model: &mut Model) -> Next {
        if gesture == Gesture::Extend {
            self.extend_to(cell, model);
            return Next::Stay;
        }
        self.go_to(cell, model);
        match (gesture, self.in_hand()) {
            (Gesture::Secondary(Some(digit)), _) if self.shows_note(cell, digit, model) => {
                model.game.strike(Candidate::new(cell, digit));
                Next::Stay
            }
            // On the drawn board, the pointer can be over the place of a note that is not there.
            (Gesture::Secondary(_), Some(digit)) | (Gesture::Secondary(Some(digit)), None) => {
                self.write(Mode::Notes, digit, model)
            }
            // The first click has written the digit in hand, and the second must not undo that.
            (Gesture::Click, Some(_)) | (Gesture::Double, None) => self.confirm(model),
            _ => Next::Stay,
        }
    }

    fn shows_note(&self, cell: Cell, digit: Digit, model: &Model) -> bool {
        let scene = self.scene(model);
        (scene.notes[cell] | scene.corner[cell]).contains(digit)
    }

    /// Lights what a move has completed, and takes up the next digit if that was the one in hand.
    pub(super) fn follow_the_board(&mut self, model: &Model) {
        let game = &model.game;
        if self.seen == *game.grid() {
            return;
        }
        let before = std::mem::replace(&mut self.seen, *game.grid());
        let is_move = game.log().last().is_some_and(|last| matches!(last.event, Event::Move(_)));
        let completed = if is_move { game.completed_since(&before) } else { Vec::new() };
        if let Some(digit) = self.in_hand()
            && completed.iter().any(|(what, _)| *what == Completed::Digit(digit))
        {
            self.chosen = game.next_to_place(digit);
        }
        let lit = completed.iter().filter(|_| model.is_on(Switch::Animations));
        self.glowing = lit.fold(CellSet::EMPTY, |all, (_, cells)| all | *cells);
    }
}
