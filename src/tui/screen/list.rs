//! The choice in a list.

use super::Next;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::view::{KeyHint, Row};

/// More items either side of the choice than a screen has room for.
const REACH: usize = 100;
const PAGE: isize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct List {
    at: usize,
    length: usize,
    /// Whether [`Self::rows`] gives even those far from the choice.
    shows_all: bool,
}

impl List {
    pub(super) fn new(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    pub(super) fn starting_at(mut self, place: usize) -> Self {
        self.go_to(place);
        self
    }

    pub(super) fn at(self) -> usize {
        self.at
    }

    pub(in crate::tui) fn show_all(&mut self, all: bool) {
        self.shows_all = all;
    }

    pub(in crate::tui) fn go_to(&mut self, place: usize) {
        self.at = place.min(self.length.saturating_sub(1));
    }

    /// Moves the choice, stopping at the ends.
    pub(in crate::tui) fn slide(&mut self, by: isize) {
        self.go_to(self.at.saturating_add_signed(by));
    }

    /// Moves the choice if the action is one for that.
    pub(super) fn steer(&mut self, action: Action) -> Next {
        let last = self.length.saturating_sub(1);
        match action {
            Action::Up if self.at == 0 => self.go_to(last),
            Action::Down if self.at == last => self.go_to(0),
            Action::Up => self.slide(-1),
            Action::Down => self.slide(1),
            Action::PageUp => self.slide(-PAGE),
            Action::PageDown => self.slide(PAGE),
            Action::First => self.go_to(0),
            Action::Last => self.go_to(last),
            _ => return Next::Ignored,
        }
        Next::Stay
    }

    /// The keys of a list in which Enter does `confirm`.
    pub(super) fn keys(model: &Model, confirm: String) -> Vec<KeyHint> {
        let choose = model.keys(Action::Up, Action::Down, say!(model.language, keys::choose));
        vec![choose, model.key(Action::Confirm, confirm), model.back_key()]
    }

    /// The rows near the choice, from each item's text and value.
    pub(super) fn rows(self, item: impl Fn(usize) -> (String, String)) -> Vec<Row> {
        let reach = if self.shows_all { self.length } else { REACH };
        let near = self.at.saturating_sub(reach)..self.length.min(self.at + reach);
        near.map(|place| self.row(place, item(place))).collect()
    }

    pub(super) fn row(self, place: usize, (text, value): (String, String)) -> Row {
        Row::Item { place, text, value, chosen: place == self.at }
    }
}
