//! Puzzles from outside: one opens as it is, and many open a list to choose from.

use super::editor::Editor;
use super::{List, Next, Screen};
use crate::board::Size;
use crate::format::Entry;
use crate::game::{Draft, Opening};
use crate::scene::Scene;
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

/// Opens what was read from a paste or a file. A grid that is no proper puzzle opens in the
/// editor, which says why.
pub(in crate::tui) fn import(entries: Vec<Result<Entry, String>>, model: &mut Model) -> Next {
    match entries.as_slice() {
        [] => Next::Stay,
        [only] => open(only, model),
        [first, ..] if entries.iter().all(Result::is_err) => open(first, model),
        _ => Next::open(Chooser { list: List::new(entries.len()), entries }),
    }
}

fn open(entry: &Result<Entry, String>, model: &mut Model) -> Next {
    match entry.as_ref().map(|entry| (entry, Opening::imported(entry))) {
        Ok((_, Ok(opening))) => model.open(Choice::Puzzle(Box::new(opening))),
        Ok((entry, Err(_))) => {
            return Next::open(Editor::new(Draft::new(entry.rules.clone(), entry.givens), model));
        }
        Err(cause) => model.say(say!(model.language, chooser::unreadable, cause), Ink::Bad),
    }
    Next::Stay
}

struct Chooser {
    entries: Vec<Result<Entry, String>>,
    list: List,
}

impl Screen for Chooser {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let rows = self.list.rows(|n| {
            let numbered = || say!(language, chooser::puzzle, number = n + 1);
            match &self.entries[n] {
                Ok(entry) => (
                    entry.title.clone().unwrap_or_else(numbered),
                    entry.givens.filled().len().to_string(),
                ),
                Err(_) => (numbered(), "!".to_owned()),
            }
        });
        let (scene, about) = match &self.entries[self.list.at()] {
            Ok(entry @ Entry { givens, title, .. }) => {
                let count = say!(language, editor::givens, count = givens.filled().len());
                (
                    entry.scene(entry.grid),
                    Row::faint(
                        title.iter().chain([&count]).cloned().collect::<Vec<_>>().join("\n"),
                    ),
                )
            }
            Err(error) => (Scene::blank(Size::NINE), Row::Text(error.clone(), Ink::Bad)),
        };
        let subject =
            say!(language, chooser::title, number = self.list.at() + 1, total = self.entries.len());
        View::board(
            subject,
            scene,
            Body::of(rows).with_footer([about, Row::Blank]),
            List::keys(model, say!(language, keys::play)),
        )
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        if action == Action::Confirm {
            open(&self.entries[self.list.at()], model)
        } else {
            self.list.steer(action)
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}
