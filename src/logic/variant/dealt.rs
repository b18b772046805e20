//! Hints in the games that are dealt.

use std::time::{Duration, Instant};

use crate::board::Size;
use crate::generate::Dealer;
use crate::logic::{Cancel, Level, Position, next_step};
use crate::order::Order as _;
use crate::random::Seed;

/// Plays games of each kind by their hints, each asked for afresh, and says how long each took.
fn play(side: usize, hardest: Level, games: u64) -> Vec<(&'static str, Vec<Duration>)> {
    let cancel = Cancel::default();
    let dealers = Dealer::rules()
        .filter_map(|rule| Some((rule.id(), Dealer::new(Size::new(side)?, [rule.id()]).ok()?)));
    let play = |(id, dealer): (_, Dealer)| {
        let mut times = Vec::new();
        for level in dealer.levels().into_iter().filter(|&level| level <= hardest) {
            for (puzzle, _) in (0..games).filter_map(|n| dealer.deal(level, Seed(n), &cancel)) {
                let (mut position, mut start) = (Position::new(&puzzle), Instant::now());
                while let Some(step) = next_step(&position, &puzzle, &cancel) {
                    times.push(start.elapsed());
                    assert_ne!(
                        step.technique(),
                        "reveal",
                        "{} of {:?}",
                        position.grid(),
                        puzzle.rules()
                    );
                    position.apply(&step);
                    start = Instant::now();
                }
                assert_eq!(position.grid(), puzzle.solution());
            }
        }
        (id, times)
    };
    dealers.map(play).collect()
}

#[test]
fn small_games_of_every_kind_are_finished_by_explained_steps() {
    assert!(play(4, Level::Medium, 1).iter().filter(|(_, times)| !times.is_empty()).count() > 10);
}

#[test]
#[ignore = "it takes a minute when optimised, and prints how long hints take"]
fn so_are_full_sized_ones_at_every_level() {
    for (id, mut times) in play(9, Level::Extreme, 2) {
        times.order();
        let [median, high, most] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!(
            "{id}: {} hints, median {median:.1?}, 99% within {high:.1?}, longest {most:.1?}",
            times.len()
        );
    }
}
