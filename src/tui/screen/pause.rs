//! The clock stopped and the board hidden.

use super::{Gesture, Next, Screen, page};
use crate::board::Cell;
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

pub(in crate::tui) struct Pause {
    /// Whether it was the window losing focus that paused, so that getting it back resumes.
    automatic: bool,
}

impl Pause {
    pub(super) fn until_key() -> Self {
        Self { automatic: false }
    }

    pub(in crate::tui) fn until_focus() -> Self {
        Self { automatic: true }
    }
}

impl Screen for Pause {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let resume = model.key(Action::Pause, say!(language, keys::resume));
        let rows = [
            Row::Text(say!(language, play::paused), Ink::Accent),
            Row::Blank,
            Row::text(say!(language, play::paused_why)),
            Row::Blank,
            Row::Key(resume.clone(), 3),
        ];
        let keys = vec![
            resume,
            model.key(Action::Menu, say!(language, keys::menu)),
            model.key(Action::Quit, say!(language, keys::quit)),
        ];
        model.game_view(Scene::blank(model.game.size()), Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Pause | Action::Confirm | Action::NextMode => Next::Close,
            _ => page(action, model),
        }
    }

    fn point(&mut self, _: Cell, _: Gesture, _: &mut Model) -> Next {
        Next::Close
    }

    fn regain_focus(&mut self) -> Next {
        if self.automatic { Next::Close } else { Next::Stay }
    }
}
