//! The dailies that were won, and the runs of days that they make.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Record;
use crate::game::{Edition, Finish, Origin, Outcome};
use crate::text::{Language, say};

/// The first win of each daily, with the date that it came on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dailies {
    wins: BTreeMap<(Date, Edition), (Date, Finish)>,
    /// The edition that was won last.
    pub(crate) usual: Option<Edition>,
}

/// Runs of days on which one of that day's puzzles was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The run that ends today or, while today's puzzle is still to be won, yesterday.
    pub(crate) current: usize,
    pub(crate) longest: usize,
}

impl Dailies {
    pub(crate) fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut dailies = Self::default();
        for record in records.into_iter().filter(|it| it.finish.outcome == Outcome::Won) {
            let Origin::Daily(day, edition) = record.origin else { continue };
            let win = (record.date, record.finish);
            let first = dailies.wins.entry((day, edition)).or_insert(win);
            // A daily can be played ahead of its day, and still counts if it is won on it too.
            if record.keeps_streak() && first.0 != day {
                *first = win;
            }
            dailies.usual = Some(edition);
        }
        dailies
    }

    pub(crate) fn count(&self) -> usize {
        self.wins.len()
    }

    pub(crate) fn win(&self, day: Date, edition: Edition) -> Option<Finish> {
        self.wins.get(&(day, edition)).map(|&(_, finish)| finish)
    }

    pub(crate) fn won(&self, day: Date) -> impl Iterator<Item = Edition> {
        Edition::ALL.into_iter().filter(move |&edition| self.win(day, edition).is_some())
    }

    /// Whether one of the day's puzzles was won on the day itself.
    pub(crate) fn is_kept(&self, day: Date) -> bool {
        self.won(day).any(|edition| self.wins[&(day, edition)].0 == day)
    }

    pub(crate) fn streak(&self, today: Date) -> Streak {
        let kept = self.wins.iter().filter(|((day, _), (on, _))| day == on);
        let mut days: Vec<_> = kept.map(|((day, _), _)| *day).collect();
        days.dedup();
        let mut streak = Streak::default();
        for run in days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)) {
            streak.longest = streak.longest.max(run.len());
            // A player who has flown west may have won on a day that is still to come.
            let past = &run[..run.partition_point(|&day| day <= today)];
            if past.last().is_some_and(|&last| last >= today.yesterday().unwrap_or(today)) {
                streak.current = past.len();
            }
        }
        streak
    }

    /// What a player is told on starting, until today is kept.
    pub(crate) fn reminder(&self, today: Date, language: Language) -> Option<String> {
        (!self.is_kept(today)).then(|| match self.streak(today).current {
            0 => say!(language, daily::waiting),
            streak => say!(language, daily::waiting_with_streak, streak),
        })
    }

    /// Today in a few words, for a prompt or a status bar.
    pub(crate) fn summary(&self, today: Date, language: Language) -> String {
        let (streak, won) = (self.streak(today).current, self.won(today).count());
        if self.is_kept(today) {
            say!(language, daily::today_won, won, total = Edition::ALL.len(), streak)
        } else {
            say!(language, daily::today_waiting, streak)
        }
    }
}
