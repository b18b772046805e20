//! Coming back every day: the daily puzzle, streaks and statistics.

pub(crate) mod daily;
mod record;
mod stats;

use jiff::Zoned;
use jiff::civil::Date;

pub(crate) use record::Record;
pub(crate) use stats::{LevelStats, Stats};

/// The date where the player is.
pub(crate) fn today() -> Date {
    Zoned::now().date()
}
