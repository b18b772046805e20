//! The player's record, summed up by kind and level.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Dailies, Record, Streak, Times};
use crate::game::{Kind, Outcome};
use crate::logic::Level;
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stats {
    /// Classic, then every other kind that has been finished.
    pub(crate) kinds: Vec<KindStats>,
    /// Practice positions played to the end.
    pub(crate) practice: usize,
    pub(crate) dailies: usize,
    pub(crate) streak: Streak,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KindStats {
    pub(crate) kind: Kind,
    /// One for each level, and one without a level if any game was finished before it was rated.
    pub(crate) levels: Vec<LevelStats>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LevelStats {
    pub(crate) level: Option<Level>,
    pub(crate) unaided: Times,
    pub(crate) aided: Times,
    pub(crate) auto_solved: usize,
    pub(crate) mistakes: usize,
}

impl Stats {
    pub(crate) fn of(records: &[Record], today: Date) -> Self {
        let (practice, games): (Vec<_>, Vec<_>) = records.iter().partition(|it| it.is_practice());
        let mut others: BTreeSet<_> = games.iter().map(|record| record.kind.clone()).collect();
        others.remove(&Kind::CLASSIC);
        let kinds = [Kind::CLASSIC].into_iter().chain(others);
        let dailies = Dailies::of(records);
        Self {
            kinds: kinds.map(|kind| KindStats::of(kind, &games)).collect(),
            practice: practice.len(),
            dailies: dailies.count(),
            streak: dailies.streak(today),
        }
    }

    /// The dailies and the practice, in a sentence each.
    pub(crate) fn habits(&self, language: Language) -> String {
        let Streak { current, longest } = self.streak;
        let practice = Some(self.practice).filter(|&count| count > 0);
        language.paragraph([
            say!(language, stats::dailies, count = self.dailies),
            say!(language, stats::streak, current, longest),
            practice.map(|count| say!(language, stats::practice, count)).unwrap_or_default(),
        ])
    }
}

impl KindStats {
    fn of(kind: Kind, games: &[&Record]) -> Self {
        let levels = Level::ALL.map(Some).into_iter().chain([None]).map(|level| {
            let alike = games.iter().filter(|it| it.kind == kind && it.level() == level);
            LevelStats::of(level, alike.copied())
        });
        let levels = levels.filter(|stats| stats.level.is_some() || stats.games() > 0).collect();
        Self { kind, levels }
    }
}

impl LevelStats {
    pub(super) fn of<'a>(level: Option<Level>, games: impl Iterator<Item = &'a Record>) -> Self {
        let mut stats = Self { level, ..Self::default() };
        for Record { date, finish, mistakes, .. } in games {
            stats.mistakes = stats.mistakes.saturating_add(mistakes.unwrap_or(0));
            match finish.outcome {
                Outcome::Won if finish.unaided => stats.unaided.0.push((*date, finish.time)),
                Outcome::Won => stats.aided.0.push((*date, finish.time)),
                Outcome::AutoSolved => stats.auto_solved += 1,
            }
        }
        stats
    }

    pub(crate) fn games(&self) -> usize {
        self.unaided.count() + self.aided.count() + self.auto_solved
    }
}
