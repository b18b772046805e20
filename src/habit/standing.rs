//! How a finished game stands among the player's others, and what to play next.

use jiff::civil::Date;

use super::{Dailies, LevelStats, Nudge, Record, Times};
use crate::game::{Edition, Finish, Game, Origin, Outcome};
use crate::logic::Level;
use crate::text::{Clock, Language, say};

/// So many games in a row must call for a nudge.
const RUN: usize = 3;
/// The fewest unaided wins whose median says what is usual for the player.
const SETTLED: usize = 5;
/// So many hints in a game show that it was too hard.
const MANY_HINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    finish: Finish,
    /// The wins of this kind and level that were aided or unaided as this one was, itself among
    /// them. There are none to compare if it was no win, or was practice.
    pub(crate) alike: Times,
    pub(crate) streak: usize,
    pub(crate) onward: Onward,
}

/// The next thing to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Onward {
    Daily(Date, Edition),
    Nudge(Nudge),
    /// Any new game, since there is no telling what is like this one.
    Choose,
}

impl Standing {
    /// For a game whose finish is among `records`.
    pub(crate) fn of(game: &Game, records: &[Record], today: Date) -> Option<Self> {
        let own = Record::of(game, || today)?;
        let is_alike = |it: &&Record| {
            !own.is_practice()
                && !it.is_practice()
                && it.kind == own.kind
                && it.level() == own.level()
        };
        let games: Vec<_> = records.iter().filter(is_alike).collect();
        let (stats, dailies) =
            (LevelStats::of(own.level(), games.iter().copied()), Dailies::of(records));
        let onward = onward(&own, called_for(&games, &stats), &dailies);
        let alike = match own.finish.outcome {
            Outcome::Won if own.finish.unaided => stats.unaided,
            Outcome::Won => stats.aided,
            Outcome::AutoSolved => Times::default(),
        };
        Some(Self { finish: own.finish, alike, streak: dailies.streak(today).current, onward })
    }

    /// The time in words, against the best and the median, and whether that is good news.
    pub(crate) fn verdict(&self, language: Language) -> Option<(String, bool)> {
        let (Finish { time, unaided, .. }, median) = (self.finish, self.alike.median()?);
        let (is_best, by) = (self.alike.best() == Some(time), Clock(time.abs_diff(median)));
        let text = match (self.alike.count(), unaided) {
            (1, true) => say!(language, finish::first),
            (1, false) => say!(language, finish::first_aided),
            (_, true) if is_best => say!(language, finish::best),
            (_, false) if is_best => say!(language, finish::best_aided),
            _ if by.0.as_secs() == 0 => say!(language, finish::usual),
            _ if time < median => say!(language, finish::faster, by),
            _ => say!(language, finish::slower, by),
        };
        Some((text, time <= median))
    }
}

/// The nudge that the last few games of a kind and level call for, if they agree.
fn called_for(games: &[&Record], stats: &LevelStats) -> Option<Nudge> {
    let usual = stats.unaided.median().filter(|_| stats.unaided.count() >= SETTLED);
    let is_light = |it: Finish| it.unaided && usual.is_some_and(|usual| it.time <= usual);
    let is_heavy = |it: Finish| {
        it.outcome == Outcome::AutoSolved
            || it.hints >= MANY_HINTS
            || usual.is_some_and(|usual| it.time > usual.saturating_add(usual / 2))
    };
    let latest = games.last_chunk::<RUN>()?.map(|record| record.finish);
    if latest.into_iter().all(is_light) {
        Some(Nudge::Harder)
    } else {
        let can_ease = stats.level > Some(Level::Easy);
        (can_ease && latest.into_iter().all(is_heavy)).then_some(Nudge::Easier)
    }
}

/// A nudge that is called for, today's puzzle while the streak waits for it, the next of today's
/// puzzles after one of them, and otherwise more of the same.
fn onward(own: &Record, nudge: Option<Nudge>, dailies: &Dailies) -> Onward {
    let today = own.date;
    let played = match own.origin {
        Origin::Daily(day, edition) if day == today => Some(edition),
        _ => None,
    };
    let like_this = Edition::of(&own.kind, own.level());
    let waiting =
        dailies.usual.or(like_this).filter(|_| played.is_none() && !dailies.is_kept(today));
    let later = Edition::ALL.into_iter().find(|&edition| {
        played.is_some_and(|played| edition > played) && dailies.win(today, edition).is_none()
    });
    match (nudge, waiting.or(later)) {
        (Some(nudge), _) if own.rating.is_some() => Onward::Nudge(nudge),
        (_, Some(edition)) => Onward::Daily(today, edition),
        _ if own.rating.is_none() || own.is_practice() => Onward::Choose,
        _ => Onward::Nudge(Nudge::Same),
    }
}

impl Onward {
    pub(crate) fn name(self, language: Language) -> String {
        match self {
            Self::Daily(_, edition) => {
                say!(language, onward::daily, edition = edition.name(language))
            }
            Self::Nudge(nudge) => nudge.name(language),
            Self::Choose => say!(language, keys::new_game),
        }
    }

    /// Why it is suggested, if the player's games are the reason.
    pub(crate) fn reason(self, language: Language) -> Option<String> {
        match self {
            Self::Nudge(Nudge::Harder) => Some(say!(language, onward::why_harder)),
            Self::Nudge(Nudge::Easier) => Some(say!(language, onward::why_easier)),
            _ => None,
        }
    }
}
