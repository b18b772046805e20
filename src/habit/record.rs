//! What the history keeps of a game.

use jiff::civil::Date;

use crate::game::{Finish, Game, Origin, Outcome};
use crate::logic::{Level, Rating};

/// A game's first finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// The player's local date at the finish.
    pub(crate) date: Date,
    pub(crate) origin: Origin,
    pub(crate) rating: Option<Rating>,
    pub(crate) finish: Finish,
}

impl Record {
    /// The record of a game that has just been finished.
    pub(crate) fn of(game: &Game, today: impl FnOnce() -> Date) -> Option<Self> {
        let finish = game.finish()?;
        Some(Self { date: today(), origin: game.origin().clone(), rating: game.rating(), finish })
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.rating.map(Rating::level)
    }

    /// The date of the daily puzzle that this game won, if it won one.
    pub(crate) fn daily_won(&self) -> Option<Date> {
        match (&self.origin, self.finish.outcome) {
            (Origin::Daily(date), Outcome::Won) => Some(*date),
            _ => None,
        }
    }
}
