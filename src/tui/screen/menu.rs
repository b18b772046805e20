//! The way to everything, for those who do not know its key.

use super::{List, Next, Screen};
use crate::text::say;
use crate::tui::action::{Action, group, heading};
use crate::tui::model::Model;
use crate::tui::view::{Body, Row, View};

#[derive(Clone, Copy)]
enum Entry {
    Do(Action),
    /// A menu of the actions under one heading of the help.
    Group(&'static str),
}

/// In sections, with a space between them.
const MAIN: &[&[Entry]] = &[
    &[
        Entry::Do(Action::NewGame),
        Entry::Do(Action::Daily),
        Entry::Do(Action::Games),
        Entry::Do(Action::Editor),
    ],
    &[
        Entry::Group("playing"),
        Entry::Group("stuck"),
        Entry::Group("tools"),
        Entry::Do(Action::Restart),
        Entry::Do(Action::Copy),
    ],
    &[Entry::Do(Action::Learn), Entry::Do(Action::Review), Entry::Do(Action::Stats)],
    &[Entry::Do(Action::Settings), Entry::Do(Action::Help), Entry::Do(Action::Quit)],
];

/// The headings of the help whose actions the menu leads to.
const SHOWN: [&str; 4] = ["games", "playing", "stuck", "tools"];

pub(super) struct Menu {
    group: Option<&'static str>,
    sections: Vec<Vec<Entry>>,
    list: List,
}

impl Menu {
    pub(super) fn main() -> Self {
        Self::of(None, MAIN.iter().map(|section| section.to_vec()).collect())
    }

    fn of_group(id: &'static str) -> Self {
        let actions = group(id)
            .iter()
            .filter(|action| !matches!(action, Action::Menu | Action::Help | Action::Quit));
        Self::of(Some(id), vec![actions.copied().map(Entry::Do).collect()])
    }

    fn of(group: Option<&'static str>, sections: Vec<Vec<Entry>>) -> Self {
        Self { group, list: List::new(sections.iter().map(Vec::len).sum()), sections }
    }
}

impl Screen for Menu {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut places = 0..;
        let sections = self.sections.iter().map(|section| {
            let rows = section.iter().zip(&mut places).map(|(entry, place)| match *entry {
                Entry::Do(action) => {
                    self.list.row(place, (action.describe(language), model.keymap.label(action)))
                }
                Entry::Group(id) => self.list.row(place, (heading(id, language), "›".to_owned())),
            });
            rows.collect::<Vec<_>>()
        });
        let rows = sections.collect::<Vec<_>>().join(&Row::Blank);
        let subject =
            self.group.map_or_else(|| Action::Menu.describe(language), |id| heading(id, language));
        View::page(subject, 54, Body::of(rows), List::keys(model, say!(language, keys::open)))
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Next {
        match (action, self.sections.iter().flatten().nth(self.list.at())) {
            (Action::Confirm, Some(&Entry::Do(action))) => Next::Pass(action),
            (Action::Confirm | Action::Right, Some(&Entry::Group(id))) => {
                Next::open(Self::of_group(id))
            }
            (Action::Menu, _) => Next::Board,
            (Action::Left, _) if self.group.is_some() => Next::Close,
            // Any key that the menu shows works from within it.
            _ if SHOWN.iter().any(|id| group(id).contains(&action)) => Next::Pass(action),
            _ => self.list.steer(action),
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    /// A search looks into every submenu.
    fn begin_search(&mut self) -> bool {
        let actions = SHOWN.iter().flat_map(|id| group(id)).filter(|it| **it != Action::Menu);
        *self = Self::of(self.group, vec![actions.copied().map(Entry::Do).collect()]);
        true
    }

    fn cancel_search(&mut self) {
        *self = self.group.map_or_else(Self::main, Self::of_group);
    }
}
