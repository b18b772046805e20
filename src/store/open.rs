//! Keeping the game that is being played saved, recorded and claimed.

use super::files::Lock;
use super::history::History;
use super::home::Folder;
use super::journal::Journal;
use super::state::StateFile;
use super::{GameId, Home, Trouble};
use crate::game::Game;
use crate::habit::{Record, today};

/// The save of the game that is being played.
pub(super) struct OpenGame {
    id: GameId,
    journal: Journal,
    /// Taken when the save is opened or first written.
    lock: Option<Lock>,
    /// Whether the history is known to have the game's finish.
    recorded: bool,
    /// Whether it has been put down as the game last played.
    announced: bool,
    /// For a copy of a game that is open elsewhere, the length of its log when it was copied.
    /// There is nothing to save until that changes.
    copied_at: Option<usize>,
}

impl OpenGame {
    /// A game that has no save yet.
    pub(super) fn unsaved(game: &Game) -> Self {
        Self {
            id: GameId::fresh(game.puzzle(), game.origin()),
            journal: Journal::default(),
            lock: None,
            recorded: false,
            announced: false,
            copied_at: None,
        }
    }

    /// A game that goes on in a save of its own, since its original must be left as it is.
    pub(super) fn branch(game: &Game, original: &GameId) -> Self {
        Self { id: original.of_copy(), ..Self::unsaved(game) }
    }

    /// A branch of a game that is open elsewhere.
    pub(super) fn copy(game: &Game, original: &GameId) -> Self {
        Self { copied_at: Some(game.log().len()), ..Self::branch(game, original) }
    }

    pub(super) fn saved(game: &Game, id: GameId, journal: Journal, lock: Lock) -> Self {
        Self { id, journal, lock: Some(lock), ..Self::unsaved(game) }
    }

    /// The same game, if the history is or is not known to have its finish.
    pub(super) fn recorded(self, recorded: bool) -> Self {
        Self { recorded, ..self }
    }

    pub(super) fn id(&self) -> &GameId {
        &self.id
    }

    /// Whether the game has come from no save, and is in none yet.
    pub(super) fn is_new(&self) -> bool {
        self.lock.is_none() && !self.announced && self.id.original() == self.id.0
    }

    pub(super) fn is_behind(&self, game: &Game) -> bool {
        !self.announced || self.journal.is_behind(game) || self.recorded != game.finish().is_some()
    }

    /// Brings the files up to date.
    pub(super) fn save(
        &mut self,
        game: &Game,
        home: &Home,
        history: &mut History,
        state: &mut StateFile,
    ) -> Result<(), Trouble> {
        if self.copied_at == Some(game.log().len()) {
            return Ok(());
        }
        // Locks can be deleted, and some file systems have none. Whatever another program has
        // made of the save is left to it, and this game goes on in a new one.
        if self.journal.is_disturbed() {
            *self = Self::branch(game, &self.id);
        }
        self.lock = self.lock.take().or_else(|| Lock::take(home, &self.id.0));
        // The history comes first: it ignores a game that it is given twice.
        let record = if self.recorded { None } else { Record::of(game, today) };
        let added = record.map(|record| history.add(&self.id, &record)).transpose();
        self.recorded |= matches!(added, Ok(Some(())));

        // Until the history has it, a finished game stays where the next look will find it.
        let is_over = self.recorded && game.outcome().is_some();
        let path = self.id.path(home, if is_over { Folder::Finished } else { Folder::Unfinished });
        self.journal.write(game, &path).map_err(Trouble::unwritable(&path))?;
        state.update(|state| {
            state.game = Some(self.id.0.clone());
            state.familiar.extend(game.finish().iter().flat_map(|_| game.kind().ids()));
        })?;
        self.announced = true;
        added.map(drop)
    }
}
