//! Coming back every day: the daily puzzles, streaks, statistics, and what to play next.

pub(crate) mod daily;
mod nudge;
mod record;
mod standing;
mod stats;
mod streak;
mod table;
#[cfg(test)]
mod tests;
mod times;

use jiff::Zoned;
use jiff::civil::Date;

pub(crate) use nudge::Nudge;
pub(crate) use record::Record;
pub(crate) use standing::{Onward, Standing};
pub(crate) use stats::{KindStats, LevelStats, Stats};
pub(crate) use streak::{Dailies, Streak};
pub(crate) use times::Times;

/// The date where the player is.
pub(crate) fn today() -> Date {
    Zoned::now().date()
}
