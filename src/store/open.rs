//! Keeping the game that is being played saved, recorded and claimed.

use super::files::Lock;
use super::journal::Journal;
use super::state::State;
use super::{GameId, Home, Trouble, history};
use crate::game::Game;
use crate::habit::{Record, today};

pub(super) struct Open {
    id: GameId,
    journal: Journal,
    /// Taken when the save is opened or first written.
    lock: Option<Lock>,
    /// Whether the history has the game's finish.
    recorded: bool,
    /// Whether it has been put down as the game last played.
    announced: bool,
    /// For a copy of a game that is open elsewhere, the length of its log when it was copied.
    /// There is nothing to save until that changes.
    copied_at: Option<usize>,
}

impl Open {
    /// A game that has no save yet.
    pub(super) fn unsaved(game: &Game) -> Self {
        let (id, recorded) = (GameId::fresh(game.puzzle().givens()), game.finish().is_some());
        Self {
            id,
            journal: Journal::default(),
            lock: None,
            recorded,
            announced: false,
            copied_at: None,
        }
    }

    pub(super) fn copy(game: &Game) -> Self {
        Self { copied_at: Some(game.log().len()), ..Self::unsaved(game) }
    }

    pub(super) fn saved(game: &Game, id: GameId, journal: Journal, lock: Lock) -> Self {
        Self { id, journal, lock: Some(lock), ..Self::unsaved(game) }
    }

    pub(super) fn id(&self) -> &GameId {
        &self.id
    }

    pub(super) fn is_behind(&self, game: &Game) -> bool {
        !self.announced || self.journal.is_behind(game) || self.recorded != game.finish().is_some()
    }

    /// Brings the files up to date, and gives any damage that was found in the history.
    pub(super) fn save(&mut self, game: &Game, home: &Home) -> Result<Option<Trouble>, Trouble> {
        if self.copied_at == Some(game.log().len()) {
            return Ok(None);
        }
        // Locks can be deleted, and some file systems have none. Whatever another program has
        // made of the save is left to it, and this game goes on in a new one.
        if self.journal.is_disturbed() {
            *self = Self { recorded: self.recorded, ..Self::unsaved(game) };
        }
        self.lock = self.lock.take().or_else(|| Lock::take(home, &self.id.0));
        // The history comes first: it ignores a game that it is given twice.
        let record = if self.recorded { None } else { Record::of(game, today) };
        let added = record.map(|record| history::add(home, &self.id, &record)).transpose();
        self.recorded |= matches!(added, Ok(Some(_)));

        let path = self.id.path(home, game.outcome().is_some());
        self.journal.write(game, &path).map_err(Trouble::unwritable(&path))?;
        State::update(home, |state| state.game = Some(self.id.0.clone()))?;
        self.announced = true;
        Ok(added?.flatten())
    }
}
