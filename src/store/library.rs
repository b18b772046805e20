//! The player's games: choosing one, and keeping it saved while it is played.

use std::collections::HashMap;
use std::fs;
use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, Zoned};

use super::files::Lock;
use super::journal::Journal;
use super::save::Read;
use super::shelf::{Found, saves_in};
use super::state::State;
use super::{Change, GameId, Home, Trouble, history};
use crate::board::Grid;
use crate::game::{Game, Opening, Origin, Outcome};
use crate::habit::{Record, today};
use crate::logic::{Level, Rating};
use crate::random::Seed;

/// Which game to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The unfinished game, else a new one at the level last chosen.
    Resume,
    /// A new puzzle, at the level last chosen if none is named.
    Deal(Option<Level>, Option<Seed>),
    /// The unfinished game of this puzzle, else a new one.
    Puzzle(Box<Opening>),
    /// A new game of this puzzle, even if there is an unfinished one.
    Fresh(Box<Opening>),
    Saved(GameId),
}

/// A saved game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) date: Date,
    pub(crate) origin: Origin,
    pub(crate) rating: Option<Rating>,
    pub(crate) time: Duration,
    /// How it ended or, if it has not, how many cells are empty.
    pub(crate) progress: Result<Outcome, usize>,
    pub(crate) is_open: bool,
}

/// The save of the game being played.
struct Open {
    id: GameId,
    journal: Journal,
    /// Taken when the save is opened or first written.
    lock: Option<Lock>,
    /// Whether the history has the game's finish.
    recorded: bool,
    /// Whether it has been put down as the game last played.
    announced: bool,
    /// While a game is an unchanged copy of one open elsewhere, the length of its log.
    copy_of: Option<usize>,
}

pub(crate) struct Library {
    home: Home,
    open: Option<Open>,
    troubles: Vec<Trouble>,
}

impl Library {
    pub(crate) fn new(home: Home) -> Self {
        Self { home, open: None, troubles: Vec::new() }
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    /// What has gone wrong since this was last asked, and did not stop play.
    pub(crate) fn troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn tell<T>(&mut self, result: Result<Option<T>, Trouble>) -> Option<T> {
        result.unwrap_or_else(|trouble| {
            self.report(Some(trouble));
            None
        })
    }

    fn report(&mut self, trouble: Option<Trouble>) {
        self.troubles.extend(trouble.filter(|trouble| !self.troubles.contains(trouble)));
    }

    /// The level last chosen.
    pub(crate) fn level(&self) -> Level {
        State::read(&self.home).level.and_then(|id| Level::from_id(&id)).unwrap_or(Level::Easy)
    }

    /// The grid last left in the editor.
    pub(crate) fn draft(&self) -> Grid {
        State::read(&self.home).draft.and_then(|draft| draft.parse().ok()).unwrap_or(Grid::EMPTY)
    }

    pub(crate) fn keep_draft(&mut self, draft: &Grid) {
        let kept = State::update(&self.home, |state| state.draft = Some(draft.to_string()));
        self.report(kept.err());
    }

    pub(crate) fn keep_setting(&mut self, change: &Change) {
        self.report(change.save(&self.home).err());
    }

    /// The game last played, as it stands on disk. Nothing is changed.
    pub(crate) fn last_played(&self) -> Result<Option<Game>, Trouble> {
        let newest = || {
            let saves = [self.home.unfinished(), self.home.finished()].map(saves_in).concat();
            saves.into_iter().max_by_key(|&(_, written)| written).map(|(id, _)| id)
        };
        let read = |id: Option<GameId>| id.map_or(Ok(None), |id| Found::read(&self.home, &id));
        let Some(found) =
            read(self.last_id())?.map_or_else(|| read(newest()), |found| Ok(Some(found)))?
        else {
            return Ok(None);
        };
        match found.content {
            Read::Game(game, _) => Ok(Some(*game)),
            Read::Newer => Err(Trouble::Newer { path: found.path }),
            Read::Ruined => Err(Trouble::Damaged { path: found.path }),
        }
    }

    fn last_id(&self) -> Option<GameId> {
        State::read(&self.home).game.and_then(GameId::checked)
    }

    /// A saved game to look at, not to play.
    pub(crate) fn peek(&mut self, id: &GameId) -> Option<Game> {
        self.tell(Found::read(&self.home, id))?.game().cloned()
    }

    /// Makes a game the one being played. The earlier one must have been closed.
    pub(crate) fn open(&mut self, choice: Choice) -> Game {
        self.open = None;
        let opening = match choice {
            Choice::Resume => match self.resume() {
                Some(game) => return game,
                None => Opening::dealt(self.level(), Seed::fresh()),
            },
            Choice::Deal(chosen, seed) => {
                if let Some(level) = chosen {
                    // If this cannot be written nor can the save, which is what gets told.
                    let _ = State::update(&self.home, |state| {
                        state.level = Some(level.id().to_owned())
                    });
                }
                Opening::dealt(
                    chosen.unwrap_or_else(|| self.level()),
                    seed.unwrap_or_else(Seed::fresh),
                )
            }
            Choice::Puzzle(opening) => *opening,
            Choice::Saved(id) => {
                return self.load(&id, |_| true).unwrap_or_else(|| self.open(Choice::Resume));
            }
            Choice::Fresh(opening) => return self.start(*opening),
        };
        self.unfinished_game_of(&opening).unwrap_or_else(|| self.start(opening))
    }

    /// The game last played if it is unfinished, else the latest that was left part done.
    fn resume(&mut self) -> Option<Game> {
        let unfinished = |game: &Game| game.outcome().is_none();
        let last = self.last_id();
        last.as_ref().and_then(|id| self.load(id, unfinished)).or_else(|| {
            let worth_resuming = |game: &Game| {
                let set_aside = game.is_untouched() || matches!(game.origin(), Origin::Practice(_));
                unfinished(game) && (last.is_none() || !set_aside)
            };
            saves_in(self.home.unfinished())
                .iter()
                .find_map(|(id, _)| self.load(id, worth_resuming))
        })
    }

    fn unfinished_game_of(&mut self, opening: &Opening) -> Option<Game> {
        let givens = opening.puzzle.givens();
        let is_it = |game: &Game| {
            // A daily must count as one, and a file's own entries must not be dropped.
            let same_day =
                !matches!(opening.origin, Origin::Daily(_)) || *game.origin() == opening.origin;
            let same_start = opening.edits.is_empty() || game.opening() == opening.edits;
            game.puzzle().givens() == givens && game.outcome().is_none() && same_day && same_start
        };
        let saves = saves_in(self.home.unfinished());
        saves.iter().filter(|(id, _)| id.is_of(givens)).find_map(|(id, _)| self.load(id, is_it))
    }

    fn start(&mut self, opening: Opening) -> Game {
        let game = Game::new(opening, Timestamp::now());
        self.open = Some(Open::unsaved(&game));
        game
    }

    /// Opens a save if it holds a game that is `wanted`.
    fn load(&mut self, id: &GameId, wanted: impl Fn(&Game) -> bool) -> Option<Game> {
        let mut found = self.tell(Found::read(&self.home, id))?;
        if found.game().is_some_and(|game| !wanted(game)) {
            return None;
        }
        let Some(lock) = Lock::take(&self.home, &id.0) else {
            let game = found.game()?.clone();
            self.report(Some(Trouble::Copied));
            self.open = Some(Open { copy_of: Some(game.log().len()), ..Open::unsaved(&game) });
            return Some(game);
        };
        // Whoever held the lock a moment ago may have added a move.
        if fs::metadata(&found.path).map_or(true, |file| file.len() != found.bytes.len() as u64) {
            found = self.tell(Found::read(&self.home, id))?;
        }
        let damage = found.set_aside_if_damaged(&self.home);
        self.report(damage.clone().unwrap_or_else(Some));
        let Read::Game(game, _) = found.content else { return None };
        let whole = damage == Ok(None) && found.bytes.ends_with(b"\n");
        self.open = Some(match damage {
            // With no copy of the damaged save, it must stay as it is.
            Err(_) => Open::unsaved(&game),
            Ok(_) => {
                let journal = Journal::of(&game, found.path, whole);
                Open { id: id.clone(), journal, lock: Some(lock), ..Open::unsaved(&game) }
            }
        });
        Some(*game)
    }

    /// Saves what has changed in the open game. It costs nothing when nothing has.
    pub(crate) fn save(&mut self, game: &Game) -> Result<(), Trouble> {
        let pending = |open: &Open| {
            !open.announced
                || open.journal.is_behind(game)
                || open.recorded != game.finish().is_some()
        };
        if self.open.as_ref().is_some_and(pending) { self.save_now(game) } else { Ok(()) }
    }

    /// Saves the open game with its clock to the moment, as when it is paused or left.
    pub(crate) fn save_now(&mut self, game: &Game) -> Result<(), Trouble> {
        let changed = |open: &&mut Open| open.copy_of != Some(game.log().len());
        let Some(open) = self.open.as_mut().filter(changed) else { return Ok(()) };
        open.lock = open.lock.take().or_else(|| Lock::take(&self.home, &open.id.0));
        // The history comes first: it ignores a game that it is given twice.
        let record = Record::of(game, today).filter(|_| !open.recorded);
        let added = record.map(|record| history::add(&self.home, &open.id, &record)).transpose();
        open.recorded |= matches!(added, Ok(Some(_)));

        let path = open.id.path(&self.home, game.outcome().is_some());
        open.journal.write(game, &path).map_err(Trouble::unwritable(&path))?;
        State::update(&self.home, |state| state.game = Some(open.id.0.clone()))?;
        open.announced = true;
        self.report(added?.flatten());
        Ok(())
    }

    /// Every finish, oldest first.
    pub(crate) fn records(&mut self) -> Vec<Record> {
        self.history().into_iter().map(|(_, record)| record).collect()
    }

    fn history(&mut self) -> Vec<(GameId, Record)> {
        let history = self.tell(history::read(&self.home).map(Some)).unwrap_or_default();
        self.report(history.trouble);
        history.records
    }

    /// The unfinished games and then the finished, each newest first.
    pub(crate) fn listings(&mut self) -> Vec<Listing> {
        let mut records: HashMap<_, _> = self.history().into_iter().collect();
        let unfinished = saves_in(self.home.unfinished()).into_iter().map(|save| (save, false));
        let finished = saves_in(self.home.finished()).into_iter().map(|save| (save, true));
        let listings = unfinished.chain(finished).filter_map(|((id, written), finished)| {
            let is_open = self.open.as_ref().is_some_and(|open| open.id == id);
            // The history spares reading thousands of saves.
            if let Some(Record { date, origin, rating, finish }) =
                records.remove(&id).filter(|_| finished)
            {
                return Some(Listing {
                    id,
                    date,
                    origin,
                    rating,
                    time: finish.time,
                    progress: Ok(finish.outcome),
                    is_open,
                });
            }
            let game = self.peek(&id)?;
            let date = Zoned::try_from(written).ok()?.date();
            let progress = game.outcome().ok_or((!game.grid().filled()).len());
            Some(Listing {
                id,
                date,
                origin: game.origin().clone(),
                rating: game.rating(),
                time: game.elapsed(),
                progress,
                is_open,
            })
        });
        listings.collect()
    }

    /// Deletes a save that nobody is playing. Its record stays in the history.
    pub(crate) fn delete(&mut self, id: &GameId) {
        let Some(_lock) = Lock::take(&self.home, &id.0) else {
            return self.report(Some(Trouble::InUse));
        };
        for path in [false, true].map(|finished| id.path(&self.home, finished)) {
            if path.exists() {
                self.report(fs::remove_file(&path).map_err(Trouble::unwritable(&path)).err());
            }
        }
        let _ = fs::remove_file(self.home.lock(&id.0));
    }
}

impl Open {
    fn unsaved(game: &Game) -> Self {
        let id = GameId::fresh(game.puzzle().givens());
        Self {
            id,
            journal: Journal::default(),
            lock: None,
            recorded: game.finish().is_some(),
            announced: false,
            copy_of: None,
        }
    }
}
