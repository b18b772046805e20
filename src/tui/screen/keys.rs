//! Giving an action another key.

use super::{List, Next, Screen};
use crate::store::{Binding, Change};
use crate::text::say;
use crate::tui::action::{Action, Scope};
use crate::tui::key::Key;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

pub(super) struct Keys {
    actions: Vec<Action>,
    list: List,
    /// Whether the next key is the new one.
    listening: bool,
}

impl Keys {
    pub(super) fn new() -> Self {
        let actions: Vec<_> = Action::all().collect();
        Self { list: List::new(actions.len()), actions, listening: false }
    }

    fn chosen(&self) -> Action {
        self.actions[self.list.at()]
    }

    /// Binds the chosen action, and writes down what each action that had one of the keys is
    /// left with, so that the config file means the same in any order.
    fn bind(&self, keys: Vec<String>, model: &mut Model) {
        let before = model.keymap.clone();
        model.change(Change::Keys(Binding { action: self.chosen().id(), keys }));
        for action in Action::all().filter(|&action| action != self.chosen()) {
            let keys: Vec<_> = model.keymap.keys(action).map(Key::name).collect();
            if keys.len() != before.keys(action).count() {
                model.say(
                    say!(
                        model.language,
                        settings::taken_from,
                        action = action.describe(model.language)
                    ),
                    Ink::Accent,
                );
                model.change(Change::Keys(Binding { action: action.id(), keys }));
            }
        }
    }
}

impl Screen for Keys {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let rows = self
            .list
            .rows(|n| (self.actions[n].describe(language), model.keymap.labels(self.actions[n])));
        let mut keys = List::keys(model, say!(language, keys::change));
        keys.insert(2, model.key(Action::Clear, say!(language, keys::default)));
        let mut footer = Row::faint(say!(language, settings::action_id, id = self.chosen().id()));
        if self.listening {
            footer = Row::Text(say!(language, settings::press_key), Ink::Accent);
            keys = vec![model.key(Action::Cancel, say!(language, keys::cancel))];
        }
        View::page(say!(language, settings::keys), 76, Body::of(rows).with_footer([footer]), keys)
    }

    fn capture(&mut self, key: Key, model: &mut Model) -> Next {
        if !std::mem::take(&mut self.listening) || key.is_interrupt() {
            return Next::Ignored;
        }
        // Without these two there would be no working this screen to put things right.
        let is_vital = matches!(
            model.keymap.action(key, Scope::General),
            Some(Action::Cancel | Action::Confirm)
        );
        if !is_vital && Key::parse(&key.name()) == Some(key) {
            self.bind(vec![key.name()], model);
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Confirm => self.listening = true,
            Action::Clear => self.bind(self.chosen().default_keys(), model),
            _ => return self.list.steer(action),
        }
        Next::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}
