//! Hints in the games that are dealt.

use crate::board::Size;
use crate::generate::Dealer;
use crate::logic::{Cancel, Level, Position, path};
use crate::random::Seed;

/// Plays a game of each kind and level by its hints, and says how many games that was.
fn play(side: usize, hardest: Level) -> usize {
    let (cancel, size, mut games) = (Cancel::default(), Size::new(side).unwrap(), 0);
    for dealer in Dealer::rules().filter_map(|rule| Dealer::new(size, [rule.id()]).ok()) {
        let levels = dealer.levels().into_iter().filter(|&level| level <= hardest);
        for (puzzle, _) in levels.filter_map(|level| dealer.deal(level, Seed(0), &cancel)) {
            let mut position = Position::new(&puzzle);
            for step in path(position.clone(), &puzzle, &cancel) {
                assert_ne!(step.technique(), "reveal", "{:?}", puzzle.rules());
                position.apply(&step);
            }
            assert_eq!(position.grid(), puzzle.solution());
            games += 1;
        }
    }
    games
}

#[test]
fn small_games_of_every_kind_are_finished_by_explained_steps() {
    assert!(play(4, Level::Medium) > 10);
}

#[test]
#[ignore = "takes a minute"]
fn so_are_full_sized_ones_at_every_level() {
    assert!(play(9, Level::Extreme) > 50);
}
