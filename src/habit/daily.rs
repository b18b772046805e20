//! The daily puzzle: the same for everyone on a date, with no network.
//!
//! The bank, the choice from it and the shuffle are frozen. Changing any of them would give
//! players on different releases different puzzles.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};

use super::Record;
use crate::board::Shuffle;
use crate::game::{Game, Opening, Origin, Outcome};
use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::text::{Clock, Language, say};

/// Whole weeks of puzzles, Monday first, each a line of givens and its rating in tenths.
const BANK: &str = include_str!("../../assets/daily.txt");
const A_MONDAY: Date = date(2024, 1, 1);

fn banked(day: Date) -> (&'static str, Rating) {
    let days = i64::from((day - A_MONDAY).get_days());
    let place = days.rem_euclid(BANK.lines().count() as i64) as usize;
    let line = BANK.lines().nth(place).and_then(|line| line.split_once(' '));
    let read = line.and_then(|(givens, tenths)| Some((givens, Rating::new(tenths.parse().ok()?))));
    read.expect("a test reads every line of the bank")
}

pub(crate) fn rating(day: Date) -> Rating {
    banked(day).1
}

pub(crate) fn opening(day: Date) -> Opening {
    let (givens, rating) = banked(day);
    let number =
        i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    let shuffle = Shuffle::rotational(&mut Random::new(Seed(number as u64)));
    let puzzle = givens.parse().ok().and_then(|givens| Puzzle::classic(shuffle.grid(&givens)).ok());
    let puzzle = puzzle.expect("a test solves every puzzle of the bank");
    Opening { puzzle, origin: Origin::Daily(day), rating: Some(rating), edits: Vec::new() }
}

/// Runs of days on which that day's puzzle was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The run that ends today or, while today's puzzle is still to be won, yesterday.
    pub(crate) current: usize,
    pub(crate) longest: usize,
}

impl Streak {
    pub(crate) fn of(records: &[Record], today: Date) -> Self {
        let on_the_day = |record: &Record| record.daily_won().filter(|day| *day == record.date);
        let days: BTreeSet<_> = records.iter().filter_map(on_the_day).collect();
        let days: Vec<_> = days.into_iter().collect();
        let mut streak = Self::default();
        for run in days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)) {
            streak.longest = streak.longest.max(run.len());
            if run.contains(&today) || run.last().copied() == today.yesterday().ok() {
                streak.current = run.len();
            }
        }
        streak
    }
}

/// A finished daily in one line, to send to friends. It gives nothing of the puzzle away.
pub(crate) fn result_line(game: &Game, language: Language) -> Option<String> {
    let (Origin::Daily(day), Some(finish)) = (game.origin(), game.finish()) else { return None };
    let help = match finish.outcome {
        Outcome::AutoSolved => say!(language, result::auto_solved),
        Outcome::Won if finish.unaided => say!(language, result::unaided),
        Outcome::Won if finish.hints > 0 => say!(language, result::hints, count = finish.hints),
        Outcome::Won => say!(language, result::aided),
    };
    let (level, time) = (rating(*day).level().name(language), Clock(finish.time));
    Some(say!(language, result::line, day, level, time, help))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::ToSpan;

    use super::*;
    use crate::game::Finish;

    #[test]
    fn every_week_of_the_bank_is_proper_and_gets_harder() {
        assert_eq!(BANK.lines().count() % 7, 0);
        for monday in A_MONDAY.series(1.week()).take(BANK.lines().count() / 7) {
            let week: Vec<_> =
                monday.series(1.day()).take(7).map(|day| opening(day).rating).collect();
            assert!(week.is_sorted_by(|a, b| a < b), "{monday}: {week:?}");
        }
    }

    #[test]
    fn a_date_always_gives_the_same_puzzle() {
        let days = [date(2026, 12, 25), date(1999, 1, 3), date(2031, 2, 28), Date::MIN, Date::MAX];
        let puzzles = days.map(|day| opening(day).puzzle.givens().to_string());
        assert_eq!(
            puzzles,
            [
                ".1........5.913...9.7..6..1.84..7..52..6.1..71..8..46.5..1..6.9...769.5........2.",
                "78.1..3..1.69..5...4......1..7.....929.6.7.136.....7..9......3...2..19.4..1..3.28",
                "...21.......7..139..6..3.7.8...6.....3.1.2.8.....3...7.5.9..6..193..4.......71...",
                "..3...9.527.4..6..894.5372.5..3.2...9...1...3...8.9..6.3914.562..2..6.191.6...3..",
                "1...9...7...41.3..735..614.......476...1.4...564.......715..683..6.73...8...4...2"
            ]
        );
    }

    #[test]
    fn a_streak_counts_dailies_won_on_their_own_day() {
        let won = |puzzle: i8, on: i8| Record {
            date: date(2026, 3, on),
            origin: Origin::Daily(date(2026, 3, puzzle)),
            rating: None,
            finish: Finish { outcome: Outcome::Won, time: Duration::ZERO, hints: 0, unaided: true },
        };
        let records = [won(1, 1), won(2, 2), won(3, 3), won(5, 5), won(6, 6), won(4, 6)];
        let streak = |today| Streak::of(&records, date(2026, 3, today));
        assert_eq!(streak(6), Streak { current: 2, longest: 3 });
        assert_eq!(streak(7).current, 2);
        assert_eq!(streak(8).current, 0);
    }
}
