//! Choosing a level.

use super::{List, Next, Screen};
use crate::logic::Level;
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::view::{Body, Row, View};

/// The other ways to a game, after the levels.
const OTHERS: [Action; 3] = [Action::Daily, Action::Editor, Action::Games];

pub(super) struct NewGame {
    list: List,
}

impl NewGame {
    pub(super) fn new(model: &Model) -> Self {
        Self { list: List::new(Level::ALL.len() + OTHERS.len()).starting_at(model.level as usize) }
    }
}

impl Screen for NewGame {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut rows = self.list.rows(|place| match Level::ALL.get(place) {
            Some(level) => (
                format!("{}  {}", place + 1, level.name(language)),
                language.named(&["level-needs", level.id()]).unwrap_or_default().to_owned(),
            ),
            None => {
                let action = OTHERS[place - Level::ALL.len()];
                (
                    format!("{:1}  {}", model.keymap.label(action), action.describe(language)),
                    String::new(),
                )
            }
        });
        rows.insert(Level::ALL.len(), Row::Blank);
        let is_kept = model.game.outcome().is_none() && !model.game.is_untouched();
        let footer = is_kept.then(|| [Row::Blank, Row::faint(say!(language, games::kept))]);
        let body = Body::of(rows).with_footer(footer.into_iter().flatten());
        View::page(
            Action::NewGame.describe(language),
            60,
            body,
            List::keys(model, say!(language, keys::play)),
        )
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let place = match action {
            Action::Confirm => self.list.at(),
            Action::Digit(digit) if digit.index() < Level::ALL.len() => digit.index(),
            _ if OTHERS.contains(&action) => return Next::Pass(action),
            _ => return self.list.steer(action),
        };
        let Some(&level) = Level::ALL.get(place) else {
            return Next::Pass(OTHERS[place - Level::ALL.len()]);
        };
        model.level = level;
        let seed = model.next_seed();
        model.open(Choice::Deal(Some(level), Some(seed)));
        Next::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}
