use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::game::tests::{AIDS, game, solve_all_but};
use crate::game::{Edition, Finish, Kind, Origin, Outcome};
use crate::logic::{Cancel, Level, Rating};
use crate::random::Seed;
use crate::text::Language;

fn march(day: i8) -> Date {
    date(2026, 3, day)
}

/// An unaided win of a classic medium puzzle on a day of March.
fn win(day: i8, seconds: u64) -> Record {
    let time = Duration::from_secs(seconds);
    Record {
        date: march(day),
        origin: Origin::Dealt,
        kind: Kind::CLASSIC,
        rating: Some(Rating::new(15)),
        finish: Finish { outcome: Outcome::Won, time, hints: 0, unaided: true },
        mistakes: Some(1),
    }
}

fn with_hints(hints: usize, record: Record) -> Record {
    Record { finish: Finish { hints, unaided: false, ..record.finish }, ..record }
}

fn daily(puzzle: i8, edition: Edition, on: i8) -> Record {
    Record { origin: Origin::Daily(march(puzzle), edition), ..win(on, 1) }
}

#[test]
fn a_streak_counts_any_daily_won_on_its_own_day() {
    use Edition::*;
    let wins = [(1, Challenge, 1), (2, Easy, 2), (2, Hard, 2), (3, Expert, 3), (5, Easy, 5)];
    let later = [(6, Medium, 5), (6, Medium, 6), (4, Easy, 6)];
    let records: Vec<_> = wins.iter().chain(&later).map(|&(a, b, c)| daily(a, b, c)).collect();
    let dailies = Dailies::of(&records);
    assert_eq!(dailies.streak(march(6)), Streak { current: 2, longest: 3 });
    assert_eq!([7, 8].map(|today| dailies.streak(march(today)).current), [2, 0]);
    let summary = |today| dailies.summary(march(today), Language::ENGLISH);
    assert_eq!([6, 7].map(summary), ["Daily 1/6 won, streak 2", "Daily waiting, streak 2"]);
}

#[test]
fn times_are_kept_apart_by_kind_and_by_aid() {
    let mut records = [400, 400, 320, 280].map(|time| win(1, time)).to_vec();
    let killer = Kind::new(crate::board::Size::NINE, vec!["killer".to_owned()]);
    records.extend([with_hints(1, win(1, 9)), Record { kind: killer, ..win(1, 5) }]);
    let stats = Stats::of(&records, march(1));
    let [classic, killer] = [0, 1].map(|n| &stats.kinds[n].levels[Level::Medium as usize]);
    let seconds = |time: Option<Duration>| time.map(|time| time.as_secs());
    assert_eq!(
        [classic.unaided.best(), classic.unaided.median()].map(seconds),
        [280, 360].map(Some)
    );
    assert_eq!((classic.unaided.trend(), classic.mistakes), (Some(-25), 5));
    assert_eq!([classic.aided.best(), killer.unaided.best()].map(seconds), [9, 5].map(Some));
}

#[test]
fn a_week_without_a_win_keeps_its_place() {
    let stats = Stats::of(&[win(1, 90), win(2, 50), win(8, 70), win(16, 40)], march(20));
    let weeks = stats.kinds[0].levels[1].unaided.weeks(3);
    let time = |seconds| Some(Duration::from_secs(seconds));
    assert_eq!(weeks, [(march(2), time(60)), (march(9), None), (march(16), time(40))]);
}

#[test]
fn the_table_keeps_every_column_for_as_long_as_it_can() {
    let stats = Stats::of(&[win(1, 90)], march(1));
    for (language, width) in Language::all().flat_map(|it| (20..80).map(move |width| (it, width))) {
        let table = stats.kinds[0].table(width, language);
        assert!(table.iter().all(|line| unicode_width::UnicodeWidthStr::width(&**line) <= width));
        assert!(width < 51 || table[2].split_whitespace().count() == 8, "{table:#?}");
    }
}

#[test]
fn the_next_thing_to_do_follows_the_players_last_games() {
    let mut game = game();
    solve_all_but(&mut game, 0, AIDS);
    let onward = |records: &[Record]| Standing::of(&game, records, march(9)).unwrap().onward;
    let kept = Record { rating: Some(Rating::new(12)), ..daily(9, Edition::Easy, 9) };
    let after = |times: [u64; 6]| [&[kept.clone()][..], &times.map(|it| win(9, it))].concat();

    assert_eq!(onward(&[win(9, 60)]), Onward::Daily(march(9), Edition::Medium));
    assert_eq!(onward(&after([90, 80, 70, 60, 95, 50])), Onward::Nudge(Nudge::Same));
    assert_eq!(onward(&after([90, 80, 70, 60, 55, 50])), Onward::Nudge(Nudge::Harder));
    assert_eq!(
        onward(&[5, 3, 4].map(|it| with_hints(it, win(9, 60)))),
        Onward::Nudge(Nudge::Easier)
    );
}

#[test]
fn steps_go_through_the_ratings_of_a_level_and_on_into_the_next() {
    let deal = |step: Nudge, from| step.deal(&Kind::CLASSIC, from, Seed(1), &Cancel::default());
    let climb =
        std::iter::successors(Some(Rating::new(25)), |&from| deal(Nudge::Harder, from)?.rating);
    let ratings: Vec<_> = climb.take_while(|rating| rating.level() < Level::Master).collect();
    assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
    for level in [Level::Hard, Level::Expert] {
        assert!(ratings.iter().filter(|it| it.level() == level).count() >= 4, "{ratings:?}");
    }
    let easier = deal(Nudge::Easier, Rating::new(40)).and_then(|it| it.rating).unwrap();
    assert_eq!(easier.level(), Level::Hard);
    assert_eq!(deal(Nudge::Harder, Rating::new(119)), None);

    let (kind, from) = (
        Kind::new(crate::board::Size::new(6).unwrap(), vec!["killer".to_owned()]),
        Rating::new(14),
    );
    let harder = Nudge::Harder.deal(&kind, from, Seed(1), &Cancel::default()).unwrap();
    assert!(Kind::of(harder.puzzle.rules()) == kind && harder.rating > Some(from));
}
