//! The player's record, summed up.

use std::time::Duration;

use jiff::civil::Date;

use super::Record;
use super::daily::Streak;
use crate::game::{Origin, Outcome};
use crate::logic::Level;
use crate::text::{Clock, Language, pad, say};

/// How many recent wins the trend compares with as many before them.
const TREND_WINDOW: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stats {
    /// One for each level, and one without a level if any game was finished before it was rated.
    pub(crate) levels: Vec<LevelStats>,
    /// Practice positions played to the end. They start part done, so no level counts them.
    pub(crate) practice: usize,
    pub(crate) dailies: usize,
    pub(crate) streak: Streak,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelStats {
    pub(crate) level: Option<Level>,
    /// The times of the unaided wins, oldest first.
    pub(crate) times: Vec<Duration>,
    pub(crate) aided: usize,
    pub(crate) auto_solved: usize,
}

impl Stats {
    pub(crate) fn of(records: &[Record], today: Date) -> Self {
        let (practice, games): (Vec<_>, Vec<_>) =
            records.iter().partition(|record| matches!(record.origin, Origin::Practice(_)));
        let levels = Level::ALL
            .map(Some)
            .into_iter()
            .chain([None])
            .map(|level| LevelStats::of(level, &games));
        let mut dailies: Vec<_> = records.iter().filter_map(Record::daily_won).collect();
        dailies.sort();
        dailies.dedup();
        Self {
            levels: levels.filter(|stats| stats.level.is_some() || stats.games() > 0).collect(),
            practice: practice.len(),
            dailies: dailies.len(),
            streak: Streak::of(records, today),
        }
    }

    pub(crate) fn level(&self, level: Level) -> &LevelStats {
        &self.levels[level as usize]
    }

    /// A line of headings, then a line for each level, in columns.
    pub(crate) fn table(&self, language: Language) -> Vec<String> {
        const WIDTHS: [usize; 7] = [10, 9, 9, 9, 8, 8, 12];
        let headings = say!(language, stats::columns).split('|').map(str::to_owned).collect();
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        let time = |time: Option<Duration>| or_dash(time.map(|time| Clock(time).to_string()));
        let rows = self.levels.iter().map(|stats| {
            vec![
                stats.level.map_or_else(
                    || say!(language, frame::unrated),
                    |level| level.name(language).to_owned(),
                ),
                stats.times.len().to_string(),
                time(stats.best()),
                time(stats.median()),
                or_dash(stats.trend().map(|percent| format!("{percent:+}%"))),
                stats.aided.to_string(),
                stats.auto_solved.to_string(),
            ]
        });
        let line = |cells: Vec<String>| {
            cells.iter().zip(WIDTHS).map(|(cell, width)| pad(cell, width)).collect::<String>()
        };
        [headings].into_iter().chain(rows).map(|cells| line(cells).trim_end().to_owned()).collect()
    }

    /// The dailies and the practice, in a sentence each.
    pub(crate) fn habits(&self, language: Language) -> String {
        let Streak { current, longest } = self.streak;
        language.paragraph([
            say!(language, stats::dailies, count = self.dailies),
            say!(language, stats::streak, current, longest),
            if self.practice > 0 {
                say!(language, stats::practice, count = self.practice)
            } else {
                String::new()
            },
        ])
    }
}

impl LevelStats {
    fn of(level: Option<Level>, records: &[&Record]) -> Self {
        let mut stats = Self { level, times: Vec::new(), aided: 0, auto_solved: 0 };
        for Record { finish, .. } in records.iter().filter(|record| record.level() == level) {
            match finish.outcome {
                Outcome::Won if finish.unaided => stats.times.push(finish.time),
                Outcome::Won => stats.aided += 1,
                Outcome::AutoSolved => stats.auto_solved += 1,
            }
        }
        stats
    }

    pub(crate) fn games(&self) -> usize {
        self.times.len() + self.aided + self.auto_solved
    }

    pub(crate) fn best(&self) -> Option<Duration> {
        self.times.iter().min().copied()
    }

    pub(crate) fn median(&self) -> Option<Duration> {
        median(&self.times)
    }

    /// By what percentage the latest wins' median time differs from that of the ones before.
    /// Below zero is faster.
    pub(crate) fn trend(&self) -> Option<i64> {
        let window = Some(TREND_WINDOW.min(self.times.len() / 2)).filter(|&wins| wins >= 2)?;
        let mut spans = self.times.rchunks(window).map(median);
        let (latest, before) = (spans.next()??.as_secs_f64(), spans.next()??.as_secs_f64());
        (before > 0.0).then(|| ((latest / before - 1.0) * 100.0).round() as i64)
    }
}

fn median(times: &[Duration]) -> Option<Duration> {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let upper = *sorted.get(sorted.len() / 2)?;
    let lower = sorted[(sorted.len() - 1) / 2];
    Some(lower + (upper - lower) / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Finish;
    use crate::logic::Rating;

    fn easy(outcome: Outcome, seconds: u64, unaided: bool) -> Record {
        let finish = Finish { outcome, time: Duration::from_secs(seconds), hints: 0, unaided };
        Record { date: Date::ZERO, origin: Origin::Dealt, rating: Some(Rating::new(12)), finish }
    }

    #[test]
    fn times_come_from_unaided_wins_alone() {
        let mut records = [400, 400, 320, 280].map(|time| easy(Outcome::Won, time, true)).to_vec();
        records.extend([easy(Outcome::Won, 1, false), easy(Outcome::AutoSolved, 2, false)]);
        let stats = Stats::of(&records, Date::ZERO);
        let easy = stats.level(Level::Easy);
        assert_eq!((easy.times.len(), easy.aided, easy.auto_solved), (4, 1, 1));
        assert_eq!(easy.best(), Some(Duration::from_secs(280)));
        assert_eq!(easy.median(), Some(Duration::from_secs(360)));
        assert_eq!(easy.trend(), Some(-25));
        assert_eq!(stats.level(Level::Hard).best(), None);
    }
}
