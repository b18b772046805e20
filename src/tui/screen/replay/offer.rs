//! The question before auto-solve, since it cannot be unseen.

use super::Replay;
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::screen::{Next, Screen};
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

pub(in crate::tui::screen) struct Offer;

impl Screen for Offer {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let keys = vec![
            model.key(Action::Confirm, say!(language, keys::solve)),
            model.key(Action::Cancel, say!(language, keys::cancel)),
        ];
        let words = [
            Row::Text(say!(language, replay::offer_title), Ink::Accent),
            Row::Blank,
            Row::text(say!(language, replay::offer)),
            Row::Blank,
        ];
        let rows = words.into_iter().chain(keys.iter().map(|key| Row::Key(key.clone(), 7)));
        model.game_view(Scene::of_game(&model.game), Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Confirm => Next::swap(Replay::new(model)),
            Action::Solve => Next::Stay,
            Action::Cancel | Action::Help => Next::Ignored,
            _ => Next::Pass(action),
        }
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
