//! Looking back over the player's games.

use std::collections::HashMap;
use std::fs;
use std::time::{Duration, SystemTime};

use jiff::Zoned;
use jiff::civil::Date;

use super::files::{self, Lock};
use super::history::Records;
use super::home::Folder;
use super::id::saves_in;
use super::save::{self, Contents};
use super::{GameId, Library, Trouble};
use crate::game::{Kind, Origin, Outcome};
use crate::habit::{Dailies, Record};
use crate::logic::Rating;
use crate::order::Order as _;

/// A saved game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) date: Date,
    pub(crate) origin: Origin,
    pub(crate) kind: Kind,
    pub(crate) rating: Option<Rating>,
    pub(crate) time: Duration,
    /// How it ended or, if it has not, how many cells are empty.
    pub(crate) progress: Result<Outcome, usize>,
    pub(crate) is_open: bool,
}

impl Library {
    /// Every finish, oldest first.
    pub(crate) fn records(&mut self) -> Vec<Record> {
        self.history().into_iter().map(|(_, record)| record).collect()
    }

    /// The dailies that were won today, and on the days of the streak. It is quick, however long
    /// the history.
    pub(crate) fn streak(&mut self, today: Date) -> Dailies {
        let waiting: Vec<_> = self.catch_up().into_iter().map(|(_, record)| record).collect();
        let kept = Dailies::of(&waiting);
        let read = self.history.latest_dailies(today, |day| kept.is_kept(day));
        Dailies::of(self.tell(read.map(Some)).iter().flatten().chain(&waiting))
    }

    fn history(&mut self) -> Records {
        let (waiting, read) = (self.catch_up(), self.history.read());
        [self.tell(read.map(Some)).unwrap_or_default(), waiting].concat()
    }

    /// Records the finishes that the history could not take when they came, and gives those that
    /// it still cannot.
    fn catch_up(&mut self) -> Records {
        let mut waiting = Records::new();
        for (id, written) in saves_in(&self.home, Folder::Unfinished).into_iter().rev() {
            let Some(record) = self.finish_in(&id, written) else { continue };
            let is_it = |other: &GameId| other.original() == id.original();
            if self.history.games_like(&id).any(|it| is_it(&it))
                || waiting.iter().any(|it| is_it(&it.0))
            {
                continue;
            }
            if let Err(trouble) = self.history.add(&id, &record) {
                self.report(Some(trouble));
                waiting.push((id, record));
            }
        }
        waiting
    }

    /// The finish in a save among the unfinished, dated by when that was last written.
    fn finish_in(&self, id: &GameId, written: SystemTime) -> Option<Record> {
        let bytes = files::read(&id.path(&self.home, Folder::Unfinished)).ok()??;
        let Contents::Game(game, _) = save::has_finish(&bytes).then(|| save::read(&bytes))? else {
            return None;
        };
        let date = Zoned::try_from(written).ok()?.date();
        Record::of(&game, || date)
    }

    /// The open game, then the unfinished and then the finished, each newest first.
    pub(crate) fn listings(&mut self) -> Vec<Listing> {
        let mut records: HashMap<_, _> = self.history().into_iter().collect();
        let saves = Folder::ALL
            .map(|folder| saves_in(&self.home, folder).into_iter().map(move |save| (save, folder)));
        let listings = saves.into_iter().flatten().filter_map(|((id, written), folder)| {
            let is_open = self.open.as_ref().is_some_and(|open| *open.id() == id);
            // The history spares reading thousands of saves.
            if let Some(Record { date, origin, kind, rating, finish, .. }) =
                records.remove(&id).filter(|_| folder == Folder::Finished)
            {
                return Some(Listing {
                    id,
                    date,
                    origin,
                    kind,
                    rating,
                    time: finish.time,
                    progress: Ok(finish.outcome),
                    is_open,
                });
            }
            let game = self.peek(&id)?;
            let date = Zoned::try_from(written).ok()?.date();
            let progress = game.outcome().ok_or(game.grid().empty_cells().len());
            Some(Listing {
                id,
                date,
                origin: game.origin().clone(),
                kind: game.kind(),
                rating: game.rating(),
                time: game.elapsed(),
                progress,
                is_open,
            })
        });
        let mut listings: Vec<_> =
            listings.filter(|it| !matches!(it.origin, Origin::Practice(_))).collect();
        listings.order_by_key(|listing| (!listing.is_open, listing.progress.is_ok()));
        listings
    }

    /// Deletes a save that nobody is playing. Its record stays in the history.
    pub(crate) fn delete(&mut self, id: &GameId) {
        let Some(_lock) = Lock::take(&self.home, &id.0) else {
            return self.report(Some(Trouble::InUse));
        };
        for path in Folder::ALL.map(|folder| id.path(&self.home, folder)) {
            if path.exists() {
                self.report(fs::remove_file(&path).map_err(Trouble::unwritable(&path)).err());
            }
        }
    }
}
