//! The times of some wins, and what is read from them.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::order::Order as _;

/// How many recent wins the trend compares with as many before them.
const TREND_WINDOW: usize = 5;

/// Each win's date and time, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Times(pub(super) Vec<(Date, Duration)>);

impl Times {
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn best(&self) -> Option<Duration> {
        self.0.iter().map(|&(_, time)| time).min()
    }

    pub(crate) fn median(&self) -> Option<Duration> {
        median(&self.0)
    }

    /// By what percentage the latest wins' median time differs from that of the ones before.
    /// Below zero is faster.
    pub(crate) fn trend(&self) -> Option<i64> {
        let window = Some(TREND_WINDOW.min(self.count() / 2)).filter(|&wins| wins >= 2)?;
        let mut spans = self.0.rchunks(window).map(median);
        let (latest, before) = (spans.next()??.as_secs_f64(), spans.next()??.as_secs_f64());
        (before > 0.0).then(|| ((latest / before - 1.0) * 100.0).round() as i64)
    }

    /// The date and time of each of the last `most` wins.
    pub(crate) fn latest(&self, most: usize) -> Vec<(Date, Option<Duration>)> {
        let latest = self.0.iter().skip(self.count().saturating_sub(most));
        latest.map(|&(day, time)| (day, Some(time))).collect()
    }

    /// Each week's Monday and median, from the first win's week to the last one's, but for no
    /// more than the last `most` of those weeks.
    pub(crate) fn weeks(&self, most: usize) -> Vec<(Date, Option<Duration>)> {
        let monday = |day: Date| day.saturating_sub(day.weekday().to_monday_zero_offset().days());
        let mondays = self.0.iter().map(|&(day, _)| monday(day));
        let Some((first, last)) = mondays.clone().min().zip(mondays.max()) else {
            return Vec::new();
        };
        let week = |start: Date| {
            let wins = self.0.iter().filter(|&&(day, _)| monday(day) == start);
            (start, median(&wins.copied().collect::<Vec<_>>()))
        };
        let starts = last.series((-1).week()).take_while(|&start| start >= first).take(most);
        let mut weeks: Vec<_> = starts.map(week).collect();
        weeks.reverse();
        weeks
    }
}

fn median(wins: &[(Date, Duration)]) -> Option<Duration> {
    let mut sorted: Vec<_> = wins.iter().map(|&(_, time)| time).collect();
    sorted.order();
    let upper = *sorted.get(sorted.len() / 2)?;
    let lower = sorted[(sorted.len() - 1) / 2];
    Some(lower + (upper - lower) / 2)
}
