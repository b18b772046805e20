//! The player's games: choosing one, and keeping it saved while it is played.

use std::fs;

use jiff::Timestamp;

use super::files::Lock;
use super::history::History;
use super::home::Folder;
use super::id::saves_in;
use super::journal::Journal;
use super::open::OpenGame;
use super::save::{self, Contents};
use super::save_file::SaveFile;
use super::state::StateFile;
use super::{GameId, Home, Trouble};
use crate::course::Progress;
use crate::game::{Aid, Game, Kind, Opening, Origin};
use crate::logic::Level;
use crate::random::Seed;

/// Which game to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The unfinished game, else a new classic one at the level last chosen.
    Resume,
    /// A new classic puzzle, at the level last chosen if none is named.
    Deal(Option<Level>, Option<Seed>),
    /// The unfinished game of this puzzle, else a new one.
    Puzzle(Box<Opening>),
    /// A new game of this puzzle, even if there is an unfinished one.
    Fresh(Box<Opening>),
    Saved(GameId),
}

pub(crate) struct Library {
    pub(super) home: Home,
    pub(super) history: History,
    pub(super) state: StateFile,
    pub(super) open: Option<OpenGame>,
    /// Games that were left while they could not be saved. They are tried again with each save.
    left_unsaved: Vec<(OpenGame, Game)>,
    /// The course's memory, for as long as it cannot be written.
    pub(super) unsaved_course: Option<Progress>,
    troubles: Vec<Trouble>,
}

impl Library {
    pub(crate) fn new(home: Home) -> Self {
        let (history, state) = (History::new(&home), StateFile::new(&home));
        Self {
            home,
            history,
            state,
            open: None,
            left_unsaved: Vec::new(),
            unsaved_course: None,
            troubles: Vec::new(),
        }
    }

    /// What has gone wrong since this was last asked, and did not stop play.
    pub(crate) fn troubles(&mut self) -> Vec<Trouble> {
        let damage = self.history.damage.take();
        self.report(damage);
        std::mem::take(&mut self.troubles)
    }

    pub(super) fn tell<T>(&mut self, result: Result<Option<T>, Trouble>) -> Option<T> {
        result.unwrap_or_else(|trouble| {
            self.report(Some(trouble));
            None
        })
    }

    pub(super) fn report(&mut self, trouble: Option<Trouble>) {
        self.troubles.extend(trouble.filter(|trouble| !self.troubles.contains(trouble)));
    }

    /// The game last played, as it stands on disk. Nothing is changed.
    pub(crate) fn last_played(&mut self) -> Result<Option<Game>, Trouble> {
        let last = self.last_id();
        let newest = || {
            let saves = Folder::ALL.map(|folder| saves_in(&self.home, folder)).concat();
            saves.into_iter().max_by_key(|&(_, written)| written).map(|(id, _)| id)
        };
        let read = |id: Option<GameId>| id.map_or(Ok(None), |id| SaveFile::read(&self.home, &id));
        let found = read(last)?.map_or_else(|| read(newest()), |found| Ok(Some(found)))?;
        found.map(SaveFile::into_game).transpose()
    }

    pub(super) fn last_id(&mut self) -> Option<GameId> {
        self.state.read().game.and_then(GameId::checked)
    }

    /// A saved game to look at, not to play.
    pub(crate) fn peek(&mut self, id: &GameId) -> Option<Game> {
        let found = self.tell(SaveFile::read(&self.home, id))?;
        // It is told of once if nothing of it is left, and until it is opened if something is.
        let damage = found.set_aside_if_damaged(&self.home);
        self.report(damage.unwrap_or_else(Some));
        found.into_game().ok()
    }

    /// Makes a game the one being played. The earlier one must have been left.
    pub(crate) fn open(&mut self, choice: Choice) -> Game {
        let mut game = self.choose(choice);
        self.discard_exercise();
        if game.finish().is_none() && !game.is_aided() && self.has_seen(&game) {
            game.note_aid_once(Aid::Seen);
        }
        game
    }

    fn choose(&mut self, choice: Choice) -> Game {
        self.open = None;
        let opening = match choice {
            Choice::Resume => match self.resume() {
                Some(game) => return game,
                None => Opening::dealt(self.level(), Seed::fresh()),
            },
            Choice::Deal(chosen, seed) => {
                if let Some(level) = chosen {
                    self.keep_choice(&Kind::CLASSIC, level);
                }
                Opening::dealt(
                    chosen.unwrap_or_else(|| self.level()),
                    seed.unwrap_or_else(Seed::fresh),
                )
            }
            Choice::Puzzle(opening) => *opening,
            Choice::Saved(id) => {
                return self.load(&id, |_| true).unwrap_or_else(|| self.choose(Choice::Resume));
            }
            Choice::Fresh(opening) => return self.start(*opening),
        };
        self.unfinished_game_of(&opening).unwrap_or_else(|| self.start(opening))
    }

    /// The game last played if it is unfinished, else the latest that was left part done.
    fn resume(&mut self) -> Option<Game> {
        let unfinished = |game: &Game| game.outcome().is_none() && !game.is_exercise();
        let last = self.last_id();
        last.as_ref().and_then(|id| self.load(id, unfinished)).or_else(|| {
            // After an exercise, the player wants the game that they left for it.
            let takes_any = last.as_ref().is_none_or(|id| self.is_no_game(id));
            let worth_resuming =
                |game: &Game| unfinished(game) && (takes_any || !game.is_untouched());
            saves_in(&self.home, Folder::Unfinished)
                .iter()
                .find_map(|(id, _)| self.load(id, worth_resuming))
        })
    }

    fn unfinished_game_of(&mut self, opening: &Opening) -> Option<Game> {
        let like = GameId::fresh(&opening.puzzle, &opening.origin);
        let is_it = |game: &Game| {
            // A daily must count as one, and a file's own entries must not be dropped.
            let same_day =
                !matches!(opening.origin, Origin::Daily(..)) || *game.origin() == opening.origin;
            let same_start = opening.edits.is_empty() || game.opening() == opening.edits;
            // A proof may have ended since, and told more of its rules.
            let is_set = matches!(opening.origin, Origin::Set(_));
            (is_set || *game.puzzle() == opening.puzzle)
                && game.outcome().is_none()
                && same_day
                && same_start
                && !game.is_exercise()
        };
        let saves = saves_in(&self.home, Folder::Unfinished);
        saves
            .iter()
            .filter(|(id, _)| id.puzzle() == like.puzzle())
            .find_map(|(id, _)| self.load(id, is_it))
    }

    /// Whether the puzzle of the open game has been finished or, if that game is new, worked on.
    fn has_seen(&mut self, game: &Game) -> bool {
        let Some(own) = self.open.as_ref().map(|open| open.id().clone()) else { return false };
        let is_other = |id: &GameId| id.puzzle() == own.puzzle() && id.original() != own.original();
        let worked_on = |id: &GameId| {
            let other = SaveFile::read(&self.home, id).ok().flatten();
            other
                .as_ref()
                .and_then(SaveFile::game)
                .is_some_and(|it| it.is_aided() || !it.is_untouched())
        };
        let saves = game.is_untouched().then(|| saves_in(&self.home, Folder::Unfinished));
        saves.iter().flatten().any(|(id, _)| is_other(id) && worked_on(id))
            || self.history.games_like(&own).any(|id| is_other(&id))
    }

    fn start(&mut self, opening: Opening) -> Game {
        let game = Game::new(opening, Timestamp::now());
        self.open = Some(OpenGame::unsaved(&game));
        game
    }

    /// Opens a save if it holds a game that is `wanted`.
    fn load(&mut self, id: &GameId, wanted: impl Fn(&Game) -> bool) -> Option<Game> {
        if let Some(place) = self.left_unsaved.iter().position(|(open, _)| open.id() == id) {
            let (open, game) =
                wanted(&self.left_unsaved[place].1).then(|| self.left_unsaved.remove(place))?;
            self.open = Some(open);
            return Some(game);
        }
        let mut found = self.tell(SaveFile::read(&self.home, id))?;
        if found.game().is_some_and(|game| !wanted(game)) {
            return None;
        }
        let Some(lock) = Lock::take(&self.home, &id.0) else {
            let game = found.game()?.clone();
            self.report(Some(Trouble::Copied));
            self.open = Some(OpenGame::copy(&game, id));
            return Some(game);
        };
        // Whoever held the lock a moment ago may have added a move.
        if fs::metadata(&found.path).map_or(true, |file| file.len() != found.bytes.len() as u64) {
            found = self.tell(SaveFile::read(&self.home, id))?;
        }
        let damage = found.set_aside_if_damaged(&self.home);
        self.report(damage.clone().unwrap_or_else(Some));
        let Contents::Game(game, _) = found.content else { return None };
        let whole = damage == Ok(None) && save::can_grow(&found.bytes);
        let is_recorded =
            game.finish().is_some() && found.path == id.path(&self.home, Folder::Finished);
        let open = match damage {
            // With no copy of the damaged save, it must stay as it is.
            Err(_) => OpenGame::branch(&game, id),
            Ok(_) => {
                OpenGame::saved(&game, id.clone(), Journal::of(&game, found.path, whole), lock)
            }
        };
        self.open = Some(open.recorded(is_recorded));
        Some(*game)
    }

    /// Saves what has changed in the open game. It costs nothing when nothing has.
    pub(crate) fn save(&mut self, game: &Game) -> Result<(), Trouble> {
        let is_behind = self.open.as_ref().is_some_and(|open| open.is_behind(game));
        if is_behind || !self.left_unsaved.is_empty() { self.save_now(game) } else { Ok(()) }
    }

    /// Saves the open game with its clock to the moment, as when it is paused or left.
    pub(crate) fn save_now(&mut self, game: &Game) -> Result<(), Trouble> {
        let (mut outcome, waiting) = (Ok(()), std::mem::take(&mut self.left_unsaved));
        for (mut open, left) in waiting {
            if let Err(trouble) = open.save(&left, &self.home, &mut self.history, &mut self.state) {
                self.left_unsaved.push((open, left));
                outcome = Err(trouble);
            }
        }
        if let Some(open) = &mut self.open {
            open.save(game, &self.home, &mut self.history, &mut self.state)?;
        }
        outcome
    }

    /// Puts the open game away before another is opened.
    pub(crate) fn leave(&mut self, game: &Game) {
        if self.save_now(game).is_err() {
            self.left_unsaved.extend(self.open.take().map(|open| (open, game.clone())));
        }
    }
}
