//! The rules and every key, as the keymap has them now.

use super::{Next, Screen};
use crate::board::Size;
use crate::text::say;
use crate::tui::action::{Action, GROUPS, heading};
use crate::tui::model::Model;
use crate::tui::view::{Body, KeyHint, Row, View};

const KEY_COLUMN: usize = 22;

pub(in crate::tui) struct Help;

impl Screen for Help {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let row = |key, label| Row::Key(KeyHint { key, label, action: None }, KEY_COLUMN);
        let size = model.game.size();
        let own = model.game.rule_summaries(language).into_iter();
        let own = own.chain((size > Size::NINE).then(|| say!(language, clues::two_keys)));
        let mut rows = vec![Row::text(say!(language, help::rules, last = size.get()))];
        rows.extend(own.flat_map(|rule| [Row::Blank, Row::text(rule)]));
        for (id, actions) in GROUPS {
            rows.extend([Row::Blank, Row::title(heading(id, language))]);
            if *id == GROUPS[0].0 {
                rows.push(row(
                    model.keymap.range(Action::Digit, size),
                    say!(language, help::digits),
                ));
                rows.push(row(model.keymap.range(Action::Note, size), say!(language, help::notes)));
            }
            rows.extend(
                actions
                    .iter()
                    .map(|&action| row(model.keymap.labels(action), action.describe(language))),
            );
        }
        for (title, text) in [
            (say!(language, help::mouse_title), say!(language, help::mouse)),
            (say!(language, help::marks_title), say!(language, help::marks)),
            (say!(language, help::paste_title), say!(language, help::paste)),
        ] {
            rows.extend([Row::Blank, Row::title(title), Row::text(text)]);
        }
        let keys = vec![
            model.keys(Action::Up, Action::Down, say!(language, keys::scroll)),
            model.key(Action::Search, say!(language, search::key)),
            model.back_key(),
        ];
        View::page(Action::Help.describe(language), 76, Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Next {
        if matches!(action, Action::Help | Action::Confirm) { Next::Close } else { Next::Ignored }
    }

    fn is_closed_by_quit(&self) -> bool {
        true
    }

    fn begin_search(&mut self) -> bool {
        true
    }
}
