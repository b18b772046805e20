//! What a game's log holds, and the tallies read from it.

use std::time::Duration;

use super::Move;
use crate::board::Candidate;
use crate::logic::Rating;

/// An event and the time on the game's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Logged {
    pub(crate) at: Duration,
    pub(crate) event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Move(Move),
    Undo,
    Redo,
    Aid(Aid),
    /// The player was shown that this entry breaks a rule, or is wrong.
    Mistake(Candidate),
    Rated(Rating),
    /// From here on all candidates are, or are not, shown by themselves.
    AutoNotes(bool),
    /// The board was solved for the first time.
    Finished(Outcome),
}

/// Help that keeps a win from being unaided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    /// A hint, with the id of its technique unless it pointed out a mistake or listed many.
    Hint(Option<String>),
    CheckBoard,
    Reveal,
    /// Entries were checked against the solution as they were made.
    LiveCheck,
    DeadEnd,
    Rewind,
    Solver,
    /// The player has worked on this puzzle, or seen its solution, in another game.
    Seen,
    /// Play went on after as many mistakes as the player had allowed.
    PastLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    AutoSolved,
}

/// How a game stood when it was first solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub(crate) outcome: Outcome,
    /// In whole seconds.
    pub(crate) time: Duration,
    pub(crate) hints: usize,
    pub(crate) unaided: bool,
}

impl Finish {
    pub(super) fn after(log: &[Logged], outcome: Outcome, elapsed: Duration) -> Self {
        let unaided = outcome == Outcome::Won && aids(log).next().is_none();
        Self { outcome, time: Duration::from_secs(elapsed.as_secs()), hints: hints(log), unaided }
    }
}

pub(super) fn aids(log: &[Logged]) -> impl Iterator<Item = &Aid> {
    log.iter().filter_map(|logged| match &logged.event {
        Event::Aid(aid) => Some(aid),
        _ => None,
    })
}

pub(super) fn hints(log: &[Logged]) -> usize {
    aids(log).filter(|aid| matches!(aid, Aid::Hint(_) | Aid::CheckBoard | Aid::Reveal)).count()
}
