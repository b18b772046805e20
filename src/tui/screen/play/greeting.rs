//! The word, on starting, that today's puzzle is waiting.

use crate::board::Grid;
use crate::game::Origin;
use crate::habit::Dailies;
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::view::KeyHint;

pub(super) enum Greeting {
    /// The history is not read until the first frame is out.
    Due,
    Asked(Pending<Dailies>),
    /// The words stay for as long as this is the grid.
    Shown(String, Box<Grid>),
    Gone,
}

impl Greeting {
    pub(super) fn ask(&mut self, model: &mut Model) {
        if let Self::Due = self {
            let today = (model.setup.around.today)();
            *self = Self::Asked(model.consult(move |library| library.streak(today)));
        }
    }

    pub(super) fn poll(&mut self, model: &Model) {
        let game = &model.game;
        match self {
            Self::Asked(pending) if let Some(dailies) = pending.take() => {
                let today = (model.setup.around.today)();
                let is_playing_it = matches!(game.origin(), Origin::Daily(day, _) if *day == today);
                // A setter's title needs the room.
                let has_room = !is_playing_it && game.brief().is_none();
                let text = dailies.reminder(today, model.language).filter(|_| has_room);
                *self = text.map_or(Self::Gone, |text| Self::Shown(text, Box::new(*game.grid())));
            }
            Self::Shown(_, grid) if **grid != *game.grid() => *self = Self::Gone,
            _ => {}
        }
    }

    pub(super) fn key(&self, model: &Model) -> Option<KeyHint> {
        let Self::Shown(text, _) = self else { return None };
        Some(model.key(Action::Daily, text.clone()))
    }
}
