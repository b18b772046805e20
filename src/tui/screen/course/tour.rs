//! Going through a demonstration: its pages, and then its step.

use crate::board::Size;
use crate::coach::Stage;
use crate::course::Demonstration;
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::screen::Next;
use crate::tui::screen::walk::Walk;
use crate::tui::view::{KeyHint, Row};

pub(super) struct Tour {
    pending: Option<Pending<Option<Demonstration>>>,
    shown: Option<Demonstration>,
    page: usize,
    /// The meanings of the words that the player meets for the first time on this page.
    footnotes: Vec<String>,
    /// The step, once the pages are past.
    walk: Option<Walk>,
}

impl Tour {
    pub(super) fn new(pending: Pending<Option<Demonstration>>) -> Self {
        Self { pending: Some(pending), shown: None, page: 0, footnotes: Vec::new(), walk: None }
    }

    pub(super) fn poll(&mut self, model: &mut Model) {
        if let Some(shown) = Pending::take_from(&mut self.pending) {
            self.shown = shown;
            self.turn_to(0, model);
        }
    }

    fn turn_to(&mut self, page: usize, model: &mut Model) {
        let Some(shown) = &self.shown else { return };
        if let Some(slide) = shown.pages.get(page) {
            self.footnotes = model.glossary.introduce(&slide.text, model.language);
            (self.page, self.walk) = (page, None);
        } else {
            self.walk = shown.found().map(|found| Walk::new(found, Stage::Pattern, model));
        }
    }

    /// The page that is showing, if one is.
    pub(super) fn page(&self) -> Option<usize> {
        Some(self.page).filter(|_| self.shown.is_some() && self.walk.is_none())
    }

    pub(super) fn is_at_end(&self) -> bool {
        match (&self.walk, &self.shown) {
            (Some(walk), _) => walk.stage == Stage::Result,
            (None, Some(shown)) => shown.step.is_none() && self.page + 1 == shown.pages.len(),
            (None, None) => self.pending.is_none(),
        }
    }

    pub(super) fn steer(&mut self, action: Action, model: &mut Model) -> Next {
        match (action, &mut self.walk) {
            (Action::Left, Some(walk)) if walk.is_at_start() => self.turn_to(self.page, model),
            (_, Some(walk)) => return walk.steer(action, model),
            (Action::Left, None) => self.turn_to(self.page.saturating_sub(1), model),
            (Action::Right, None) => self.turn_to(self.page + 1, model),
            (_, None) => return Next::Ignored,
        }
        Next::Stay
    }

    /// The board, and the words beside it.
    pub(super) fn show(&self, model: &Model) -> (Scene, Vec<Row>) {
        let Some(Demonstration { position, pages, .. }) = &self.shown else {
            let waiting =
                self.pending.as_ref().map(|_| say!(model.language, frame::working, dots = "..."));
            return (Scene::blank(Size::NINE), Vec::from_iter(waiting.map(Row::faint)));
        };
        let mut scene = Scene::of_position(position);
        if let Some(walk) = &self.walk {
            let rows = walk.show(&mut scene, model);
            return (scene, rows);
        }
        scene.explain(&pages[self.page].marks, position);
        let footnotes = self.footnotes.iter().flat_map(|note| [Row::Blank, Row::faint(note)]);
        (scene, [Row::text(&pages[self.page].text)].into_iter().chain(footnotes).collect())
    }

    pub(super) fn key(&self, model: &Model) -> KeyHint {
        model.keys(Action::Left, Action::Right, say!(model.language, keys::follow))
    }
}
