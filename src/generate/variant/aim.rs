//! A request, as the numbers that one try works to.

use std::ops::RangeInclusive;

use super::Dealer;
use crate::board::Size;
use crate::generate::{Request, Symmetry};
use crate::logic::{Level, Rating};
use crate::random::Random;

/// Harder puzzles than this take long to rate and to hint at, and are no pleasure.
const HARDEST: Rating = Rating::new(85);

pub(super) struct Aim {
    /// The level that the puzzle should look like.
    pub(super) level: Level,
    pub(super) ratings: RangeInclusive<Rating>,
    pub(super) symmetry: Symmetry,
    /// Every given goes that can, however hard that makes the puzzle.
    pub(super) minimal: bool,
    /// Givens are taken out at least until so few are left, if they can be.
    pub(super) enough_givens: usize,
    /// A proof of one solution that needs more guesses is taken as a sign of too hard a puzzle.
    pub(super) guesses: u64,
    /// After so many changes that were too hard, a puzzle that is hard enough is left as it is.
    pub(super) overshoots: usize,
    /// After so many the request is given up: a few seconds' work.
    pub(super) tries: usize,
}

impl Aim {
    pub(super) fn new(dealer: &Dealer, request: &Request, random: &mut Random) -> Self {
        let usual: Vec<_> = dealer.levels().into_iter().filter(|&it| it <= Level::Expert).collect();
        let asked = request.level.or(request.technique.map(|it| it.rating.level()));
        let level = asked.unwrap_or_else(|| usual[random.below(usual.len())]);
        let ratings = match (request.level, request.technique) {
            (None, None) if request.minimal => Rating::new(0)..=HARDEST,
            (None, Some(technique)) => technique.rating..=request.ceiling(),
            _ => level.ratings().start..=Request::of_level(level).ceiling().min(HARDEST),
        };
        let area = dealer.size.area();
        Self {
            level,
            ratings,
            symmetry: request.symmetry,
            minimal: request.minimal,
            enough_givens: if request.minimal {
                0
            } else {
                area * percent_given(dealer, level) / 100
            },
            guesses: if request.minimal { 100_000 } else { guesses(dealer, level) },
            overshoots: if request.minimal || level == Level::Easy { usize::MAX } else { 4 },
            tries: (4_000_000 / area.pow(2)).clamp(40, 3000),
        }
    }
}

/// Turning a puzzle down for its guesses is far quicker than for its rating, so this is kept low.
/// But the solver guesses where a player would add up, and more often on a large board.
fn guesses(dealer: &Dealer, level: Level) -> u64 {
    let is_usual = dealer.size <= Size::NINE && !dealer.has_cages();
    match level {
        Level::Hard if is_usual && dealer.has_clues() => 10,
        Level::Expert if is_usual && dealer.has_clues() => 20,
        Level::Expert if is_usual && !dealer.is_strict() => 3,
        _ => [20, 50, 100, 300, 1000, 3000][level as usize],
    }
}

/// Beginners like a well-filled grid. But a rule that a puzzle could be solved without is only
/// in the way, so each one takes the place of some givens.
fn percent_given(dealer: &Dealer, level: Level) -> usize {
    if dealer.has_clues() {
        return if level == Level::Easy { 20 } else { 0 };
    }
    let plain = match level {
        Level::Easy => 47,
        Level::Medium => 38,
        _ => 36,
    };
    // A larger board needs more of its cells given.
    let plain = plain + dealer.size.get().saturating_sub(9) * 3 / 2;
    dealer.makers.iter().fold(plain, |percent, _| percent * 5 / 6)
}
