//! From a key to an action, and from an action to the screen that heeds it.

use super::App;
use crate::tui::action::Action;
use crate::tui::effect::Effect;
use crate::tui::key::Key;
use crate::tui::query::Query;
use crate::tui::screen::{self, Next};

/// The lines that a page key scrolls text by.
const PAGE: isize = 8;

impl App {
    pub(super) fn key(&mut self, key: Key) {
        if self.search.is_some() && !key.is_interrupt() {
            return self.search_key(key);
        }
        if self.tell(|top, model| top.capture(key, model)) {
            return;
        }
        let latin = key.on_qwerty(&mut self.keyboard);
        if self.complete_one(latin.unwrap_or(key), self.bound(key, latin).map(|(_, it)| it)) {
            return;
        }
        let bound = self.bound(key, latin);
        let is_note_over_board =
            matches!(bound, Some((_, Action::Note(_)))) && !self.overlays.is_empty();
        match (bound, key.without_alt()) {
            (_, Some(plain)) if bound.is_none() || is_note_over_board => {
                self.act(Action::Cancel);
                self.settle();
                self.key(plain);
            }
            (Some((key, Action::Quit)), _)
                if self.top().is_closed_by_quit() && !key.is_interrupt() =>
            {
                self.act(Action::Cancel)
            }
            (Some((_, action)), _) if !self.hold_one(action) => self.act(action),
            _ => {}
        }
    }

    /// The action of a key on the top screen or else of the one in its place on QWERTY, with
    /// whichever of them it was.
    fn bound(&self, key: Key, latin: Option<Key>) -> Option<(Key, Action)> {
        let bound = |key| Some((key, self.model.keymap.action(key, self.top().scope())?));
        bound(key).or_else(|| bound(latin?))
    }

    fn search_key(&mut self, key: Key) {
        match self.search.as_mut().and_then(|search| search.hear(key, &self.model)) {
            Some(action) => self.act(action),
            None => {
                self.scroll = 0;
                self.slide_search(0);
            }
        }
    }

    /// What an action means during a search. The screen gets only the final choice.
    fn act_in_search(&mut self, action: Action) {
        let has_choice = self.search.as_ref().is_some_and(|search| search.choice().is_some());
        match action {
            Action::Cancel => {
                self.search = None;
                self.overlays.last_mut().into_iter().for_each(|top| top.cancel_search());
            }
            Action::Confirm if has_choice => {
                self.search = None;
                self.act(action);
            }
            Action::Up if has_choice => self.slide_search(-1),
            Action::Down if has_choice => self.slide_search(1),
            Action::PageUp if has_choice => self.slide_search(-PAGE),
            Action::PageDown if has_choice => self.slide_search(PAGE),
            Action::Up | Action::Down | Action::PageUp | Action::PageDown => self.fall_back(action),
            _ => {}
        }
    }

    /// Moves the search's choice, and the screen's with it.
    pub(super) fn slide_search(&mut self, by: isize) {
        let Some(search) = &mut self.search else { return };
        search.slide(by);
        let list = self.overlays.last_mut().and_then(|top| top.list());
        list.zip(search.choice()).into_iter().for_each(|(list, place)| list.go_to(place));
    }

    pub(super) fn act(&mut self, action: Action) {
        if action == Action::Quit {
            return self.model.request(Effect::Quit);
        }
        if self.search.is_some() {
            return self.act_in_search(action);
        }
        if action == Action::Cancel && self.overlays.is_empty() {
            self.alerts.clear();
        }
        // Whoever takes a hint unread is still to see what it cost.
        self.cost.take_if(|_| action != Action::Confirm);
        self.clicked = None;
        let scrolls =
            matches!(action, Action::PageUp | Action::PageDown) && self.drawn.overflow > 0;
        let (scroll, events) = (self.scroll, self.model.game.log().len());
        if !scrolls {
            (self.model.notice, self.scroll) = (None, 0);
        }
        if scrolls || !self.tell(|top, model| top.act(action, model)) {
            self.scroll = scroll;
            self.fall_back(action);
        }
        if self.model.game.log().len() != events {
            self.alerts.clear();
        }
    }

    /// What an action means on any screen that has no use of its own for it.
    fn fall_back(&mut self, action: Action) {
        match action {
            Action::Cancel => self.follow(Next::Close),
            Action::Help => self.follow(Next::open(screen::Help)),
            Action::Search => {
                let top = self.overlays.last_mut();
                self.search = top.and_then(|top| Query::of(top.as_mut(), &self.model));
                self.slide_search(0);
            }
            Action::Up => self.scroll_by(-1),
            Action::Down => self.scroll_by(1),
            Action::PageUp => self.scroll_by(-PAGE),
            Action::PageDown => self.scroll_by(PAGE),
            Action::First => self.scroll_by(isize::MIN),
            Action::Last => self.scroll_by(isize::MAX),
            _ => {}
        }
    }

    pub(super) fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines).min(self.drawn.overflow);
    }
}
