//! Digits above 9, which are typed as two keys. A 1 waits to see whether it is the first of them.

use std::time::Duration;

use super::App;
use crate::board::{Digit, Size};
use crate::tui::action::Action;
use crate::tui::key::Key;

/// How long a 1 waits.
const PAUSE: Duration = Duration::from_millis(800);
const ONE: Digit = Digit::from_index(0);

impl App {
    fn large_board(&self) -> Option<Size> {
        self.top().digits(&self.model).filter(|&size| size > Size::NINE)
    }

    /// Holds a key's action back if it is a 1 that may begin a larger digit, and says so.
    pub(super) fn hold_one(&mut self, action: Action) -> bool {
        let holds = matches!(action, Action::Digit(ONE) | Action::Note(ONE))
            && self.large_board().is_some();
        if holds {
            (self.model.held_one, self.one_waits) = (Some(action), Some(PAUSE));
        }
        holds
    }

    /// Enters the digit that a held 1 makes with this key, and says so, or else the 1 alone.
    pub(super) fn complete_one(&mut self, key: Key, action: Option<Action>) -> bool {
        let Some(held) = self.model.held_one else { return false };
        let units = match action {
            Some(Action::Digit(digit) | Action::Note(digit)) => Some(digit.get()),
            _ => (key.without_alt().unwrap_or(key).typed() == Some('0')).then_some(0),
        };
        let whole = units.and_then(|units| self.large_board()?.digit(10 + units));
        let like_held = if held == Action::Note(ONE) { Action::Note } else { Action::Digit };
        self.model.held_one = Some(whole.map_or(held, like_held));
        self.release_one();
        whole.is_some()
    }

    pub(super) fn release_one(&mut self) {
        self.one_waits = None;
        if let Some(action) = self.model.held_one.take() {
            self.act(action);
            self.settle();
        }
    }

    pub(super) fn wait_for_second_key(&mut self, time: Duration) {
        match self.one_waits {
            Some(left) if left > time => self.one_waits = Some(left - time),
            _ => self.release_one(),
        }
    }
}
