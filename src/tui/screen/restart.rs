//! The question before a restart: what is to become of the clock?

use super::{List, Next, Screen};
use crate::game::Opening;
use crate::scene::Scene;
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

/// A solved game is kept, and its puzzle is played in a new one.
pub(super) fn open(model: &mut Model) -> Next {
    if model.game.outcome().is_none() {
        return Next::open(Restart { list: List::new(2) });
    }
    model.open(Choice::Fresh(Box::new(Opening::again(&model.game))));
    Next::Stay
}

struct Restart {
    list: List,
}

impl Screen for Restart {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let choices = [say!(language, restart::keep_clock), say!(language, restart::new_clock)];
        let rows = [
            vec![Row::Text(say!(language, restart::title), Ink::Accent), Row::Blank],
            self.list.rows(|n| (choices[n].clone(), String::new())),
            vec![Row::Blank, Row::faint(say!(language, restart::all_counts))],
        ];
        let keys = List::keys(model, say!(language, restart::key));
        model.game_view(Scene::of_game(&model.game), Body::of(rows.concat()), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        if action != Action::Confirm {
            return self.list.steer(action);
        }
        if model.game.restart(self.list.at() == 1) {
            let key = model.keymap.label(Action::Undo);
            model.say(say!(model.language, play::restarted, key), Ink::Faint);
        }
        Next::Board
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
