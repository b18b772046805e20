//! Narrowing a page to the lines that hold some words. It works on what a screen shows, so every
//! list has it.

use super::action::{Action, Scope};
use super::key::Key;
use super::model::Model;
use super::screen::Screen;
use super::theme::Ink;
use super::view::{Row, View};
use crate::text::say;

/// The fewest items for which the bottom line offers a search.
const LONG: usize = 10;
/// More lines either side of the choice than a screen has room for.
const REACH: usize = 100;
/// More characters than anyone searches for.
const LONGEST: usize = 60;

pub(super) struct Query {
    typed: String,
    /// Every line of the page, with its words in lower case.
    lines: Vec<(String, Row)>,
    /// The places in `lines` of those that match.
    matches: Vec<usize>,
    /// The place in `matches` of the choice.
    at: usize,
}

fn words_of(row: &Row) -> Option<String> {
    match row {
        Row::Item { text, value, .. } => Some(format!("{text} {value}")),
        Row::Key(hint, _) => Some(format!("{} {}", hint.key, hint.label)),
        Row::Text(text, Ink::Text) => Some(text.clone()),
        _ => None,
    }
}

impl Query {
    /// A search of `screen`, if it can be searched.
    pub(super) fn of(screen: &mut dyn Screen, model: &Model) -> Option<Self> {
        if !screen.begin_search() {
            return None;
        }
        let is_list = screen.list().map(|list| list.show_all(true)).is_some();
        let rows = screen.view(model).body.rows.into_iter();
        screen.list().into_iter().for_each(|list| list.show_all(false));
        let lines = rows
            .filter(|row| is_list == matches!(row, Row::Item { .. }))
            .filter_map(|row| Some((words_of(&row)?.to_lowercase(), row)));
        let mut search =
            Self { typed: String::new(), lines: lines.collect(), matches: Vec::new(), at: 0 };
        search.filter();
        Some(search)
    }

    fn filter(&mut self) {
        let query = self.typed.to_lowercase();
        let holds = |&n: &usize| query.split(' ').all(|word| self.lines[n].0.contains(word));
        (self.matches, self.at) = ((0..self.lines.len()).filter(holds).collect(), 0);
    }

    /// The place in the screen's list of the chosen item.
    pub(super) fn choice(&self) -> Option<usize> {
        match self.lines[*self.matches.get(self.at)?].1 {
            Row::Item { place, .. } => Some(place),
            _ => None,
        }
    }

    /// Moves the choice, stopping at the ends.
    pub(super) fn slide(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.matches.len().saturating_sub(1));
    }

    /// Takes a key, and gives back its action if it does not edit the query.
    pub(super) fn hear(&mut self, key: Key, model: &Model) -> Option<Action> {
        // The editor's scope has the key that takes back what was typed.
        match (key.typed(), model.keymap.action(key, Scope::Editor)) {
            (Some(_), _) if self.typed.chars().count() >= LONGEST => return None,
            (Some(symbol), _) => self.typed.push(symbol),
            (_, Some(Action::Back)) if self.typed.is_empty() => return Some(Action::Cancel),
            (_, Some(Action::Back)) => _ = self.typed.pop(),
            (_, action) => return action,
        }
        self.filter();
        None
    }

    /// Puts the matches in place of the screen's own lines.
    pub(super) fn narrow(&self, view: &mut View, model: &Model) {
        let language = model.language;
        let near = self.matches.iter().enumerate().skip(self.at.saturating_sub(REACH));
        let rows = near.take(2 * REACH).map(|(n, &line)| match self.lines[line].1.clone() {
            Row::Item { place, text, value, .. } => {
                Row::Item { place, text, value, chosen: n == self.at }
            }
            other => other,
        });
        view.body.rows = rows.collect();
        if self.matches.is_empty() {
            view.body.rows.push(Row::faint(say!(language, search::nothing)));
            view.body.footer.clear();
        }
        // In the title, where it stays in view however far the list is scrolled.
        view.subject = format!("{}  /{}_", view.subject, self.typed);
        view.keys.retain(|key| matches!(key.action, Some(Action::Down | Action::Confirm)));
        view.keys.push(model.key(Action::Cancel, say!(language, keys::cancel)));
    }

    /// Names the key in the bottom line of a long list.
    pub(super) fn offer(view: &mut View, model: &Model) {
        if view.body.rows.iter().filter(|row| matches!(row, Row::Item { .. })).count() >= LONG {
            view.keys.push(model.key(Action::Search, say!(model.language, search::key)));
        }
    }
}
