//! What the history keeps of a game.

use jiff::civil::Date;

use crate::game::{Finish, Game, Kind, Origin, Outcome};
use crate::logic::{Level, Rating};

/// A game's first finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// The player's local date at the finish.
    pub(crate) date: Date,
    pub(crate) origin: Origin,
    pub(crate) kind: Kind,
    pub(crate) rating: Option<Rating>,
    pub(crate) finish: Finish,
    /// Unknown for a game that was recorded before they were counted.
    pub(crate) mistakes: Option<usize>,
}

impl Record {
    /// The record of a game that has just been finished.
    pub(crate) fn of(game: &Game, today: impl FnOnce() -> Date) -> Option<Self> {
        Some(Self {
            finish: game.finish()?,
            date: today(),
            origin: game.origin().clone(),
            kind: game.kind(),
            rating: game.rating(),
            mistakes: Some(game.mistakes()),
        })
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.rating.map(Rating::level)
    }

    /// Whether it won a daily on that daily's own day.
    pub(crate) fn keeps_streak(&self) -> bool {
        self.finish.outcome == Outcome::Won
            && matches!(self.origin, Origin::Daily(day, _) if day == self.date)
    }

    /// Practice starts part done, so no level counts it.
    pub(super) fn is_practice(&self) -> bool {
        matches!(self.origin, Origin::Practice(_))
    }
}
