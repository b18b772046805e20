//! The saved games, to resume, replay, review or delete.

use super::{List, Next, Screen, review};
use crate::game::{Game, Opening, Outcome};
use crate::store::{Choice, Listing};
use crate::text::{Clock, pad, say};
use crate::tui::action::{Action, Scope};
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

pub(super) struct Games {
    pending: Pending<Vec<Listing>>,
    listings: Vec<Listing>,
    list: List,
    /// A game being read, and what it was asked for with.
    wanted: Option<Pending<(Action, Option<Game>)>>,
    /// Whether the player has been asked if the chosen game is really to go.
    deleting: bool,
}

impl Games {
    pub(super) fn new(model: &mut Model) -> Self {
        let pending = model.consult(|library| library.listings());
        Self { pending, listings: Vec::new(), list: List::default(), wanted: None, deleting: false }
    }

    fn item(listing: &Listing, model: &Model) -> (String, String) {
        let language = model.language;
        let state = match listing.progress {
            Ok(Outcome::Won) => say!(language, games::won),
            Ok(Outcome::AutoSolved) => say!(language, games::auto_solved),
            Err(count) => say!(language, games::cells_left, count),
        };
        let mark = if listing.is_open { '●' } else { ' ' };
        let name = listing.origin.name(&listing.kind, listing.rating, language);
        (
            format!("{} {mark} {name}", listing.date),
            format!("{} {:>7}", pad(&state, 12), Clock(listing.time)),
        )
    }
}

impl Screen for Games {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let rows = self.list.rows(|n| Self::item(&self.listings[n], model));
        let mut footer = Row::faint(say!(language, games::total, count = self.listings.len()));
        let mut keys = List::keys(model, say!(language, keys::open));
        let more = [
            model.key(Action::PlayAgain, say!(language, keys::play_again)),
            model.key(Action::Review, say!(language, keys::review)),
            model.key(Action::DeleteGame, say!(language, keys::delete)),
        ];
        keys.splice(2..2, more);
        if self.deleting {
            footer = Row::Text(say!(language, games::really_delete), Ink::Bad);
            keys = vec![
                model.key(Action::Confirm, say!(language, keys::delete)),
                model.key(Action::Cancel, say!(language, keys::cancel)),
            ];
        }
        View::page(
            Action::Games.describe(language),
            78,
            Body::of(rows).with_footer([Row::Blank, footer]),
            keys,
        )
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let Some(Listing { id, is_open, .. }) = self.listings.get(self.list.at()).cloned() else {
            return Next::Ignored;
        };
        match (action, std::mem::take(&mut self.deleting)) {
            (Action::Confirm, true) => {
                self.pending = model.consult(move |library| {
                    library.delete(&id);
                    library.listings()
                });
            }
            (Action::Cancel, true) => {}
            (Action::Confirm, false) if is_open => return Next::Board,
            (Action::Confirm, false) => model.open(Choice::Saved(id)),
            (Action::DeleteGame, _) if is_open => {
                model.say(say!(model.language, games::is_open), Ink::Bad)
            }
            (Action::DeleteGame, _) => self.deleting = true,
            (Action::PlayAgain | Action::Review, _) => {
                self.wanted = Some(model.consult(move |library| (action, library.peek(&id))))
            }
            _ => return self.list.steer(action),
        }
        Next::Stay
    }

    fn scope(&self) -> Scope {
        Scope::Games
    }

    fn list(&mut self) -> Option<&mut List> {
        // The question was about the game that was chosen then.
        self.deleting = false;
        Some(&mut self.list)
    }

    /// The first click chooses, so that the mouse can reach the other keys too.
    fn choose(&mut self, place: usize, model: &mut Model) -> Next {
        self.deleting = false;
        if place == self.list.at() {
            return self.act(Action::Confirm, model);
        }
        self.list.go_to(place);
        Next::Stay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(listings) = self.pending.take() {
            (self.list, self.listings) =
                (List::new(listings.len()).starting_at(self.list.at()), listings);
        }
        match Pending::take_from(&mut self.wanted) {
            Some((Action::Review, Some(game))) => return review::open(game, model),
            Some((_, Some(game))) => model.open(Choice::Fresh(Box::new(Opening::again(&game)))),
            _ => {}
        }
        Next::Stay
    }
}
