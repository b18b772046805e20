//! A game looked back on: what justified each digit, the mistakes, and where the time went.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use super::{Found, Stage};
use crate::board::{Candidate, Grid};
use crate::game::{Aid, Cause, Edit, Event, Game, Move};
use crate::logic::{Cancel, Level, Position, Rating, Technique, way_to};
use crate::order::Order as _;
use crate::text::{Clock, Language, say};

/// A wait is a stall when it is this long, and this many times the game's usual wait.
const STALL: (Duration, u32) = (Duration::from_secs(15), 3);
/// The rating of a naked pair, which players see in puzzles that do not need one.
const PAIRS: Rating = Rating::new(30);

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) moments: Vec<Moment>,
    /// The techniques of the hints that were asked for.
    pub(crate) hinted: Vec<&'static Technique>,
    unaided: bool,
}

/// One digit being placed.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// The board just before.
    pub(crate) grid: Grid,
    pub(crate) placed: Candidate,
    /// The time since the digit before.
    pub(crate) wait: Duration,
    pub(crate) basis: Basis,
    /// If the player stalled here, the crux of the easiest way to a digit that there was.
    pub(crate) stall: Option<Found>,
}

/// What a digit was placed on the strength of.
#[derive(Clone, Debug)]
pub(crate) enum Basis {
    /// The crux of the easiest way to it then.
    Justified(Box<Found>),
    Hinted,
    /// Right, but nothing simple justified it: a guess, or deep reasoning.
    Leap,
    Mistake,
}

impl Review {
    pub(crate) fn of(game: &Game, cancel: &Cancel) -> Self {
        let (mut moments, mut positions, mut hinted) = (Vec::new(), Vec::new(), Vec::new());
        let (mut last, ceiling) = (Duration::ZERO, ceiling(game));
        // A digit may be entered again and again on the same board, and its search can be long.
        let mut justified = HashMap::new();
        for (logged, before) in game.history().take_while(|_| !cancel.is_cancelled()) {
            let (cause, edits) = match &logged.event {
                Event::Move(Move { cause: cause @ (Cause::Player | Cause::Hint), edits }) => {
                    (cause, edits)
                }
                Event::Aid(Aid::Hint(Some(id))) => {
                    hinted.extend(Technique::from_id(id));
                    continue;
                }
                Event::Finished(_) => break,
                _ => continue,
            };
            for &edit in edits {
                let Edit::Enter(placed) = edit else { continue };
                let mut grid = *before.grid();
                grid.set(placed.cell, None);
                // What the player struck needed reasons too, so only what hints gave is taken as known.
                let position = game.position_on(&before, &grid, before.accepted());
                let basis = match cause {
                    _ if game.puzzle().is_wrong(placed) => Basis::Mistake,
                    Cause::Hint => Basis::Hinted,
                    _ => (justified.entry((grid, *position.notes(), placed)))
                        .or_insert_with(|| justify(position, placed, ceiling, cancel))
                        .clone(),
                };
                let wait = logged.at.saturating_sub(std::mem::replace(&mut last, logged.at));
                moments.push(Moment { grid, placed, wait, basis, stall: None });
                positions.push(game.position_on(&before, &grid, &before.ruled_out()));
            }
        }
        let mut waits: Vec<_> = moments.iter().map(|moment| moment.wait).collect();
        waits.order();
        let usual = waits.get(waits.len() / 2).copied().unwrap_or_default();
        for (moment, position) in moments.iter_mut().zip(positions) {
            if moment.wait >= STALL.0.max(usual.saturating_mul(STALL.1)) {
                moment.stall = Found::next(position, game.puzzle(), cancel).map(Found::crux);
            }
        }
        Self { moments, hinted, unaided: game.finish().is_some_and(|finish| finish.unaided) }
    }

    /// The places of the moments where the player stalled, longest first.
    pub(crate) fn stalls(&self) -> Vec<usize> {
        let mut stalls: Vec<_> =
            (0..self.moments.len()).filter(|&n| self.moments[n].stall.is_some()).collect();
        stalls.order_by_key(|&n| Reverse(self.moments[n].wait));
        stalls
    }

    /// The first moment of each kind and how many there are, easiest first and mistakes last.
    pub(crate) fn tally(&self) -> Vec<(&Moment, usize)> {
        let mut moments: Vec<_> = self.moments.iter().collect();
        let order = |moment: &&Moment| match &moment.basis {
            Basis::Justified(found) => {
                (0, Some((found.step.technique.rating, found.step.technique())))
            }
            Basis::Hinted => (1, None),
            Basis::Leap => (2, None),
            Basis::Mistake => (3, None),
        };
        moments.order_by_key(order);
        moments.chunk_by(|a, b| order(a) == order(b)).map(|alike| (alike[0], alike.len())).collect()
    }

    /// The hardest technique that one of the player's own digits needed.
    pub(crate) fn hardest(&self) -> Option<&'static Technique> {
        let steps = self.moments.iter().filter_map(|moment| match &moment.basis {
            Basis::Justified(found) => Some(&found.step),
            _ => None,
        });
        steps.max_by_key(|step| step.rating()).map(|step| step.technique)
    }

    fn is_clean(&self) -> bool {
        self.unaided
            && self.moments.iter().all(|moment| matches!(moment.basis, Basis::Justified(_)))
    }

    pub(crate) fn advice(&self, language: Language) -> String {
        match self.to_practise() {
            Some(technique) => {
                say!(language, review::practise, technique = technique.name(language))
            }
            None if self.is_clean() => say!(language, review::nothing_to_practise),
            None => say!(language, review::nothing_singled_out),
        }
    }

    /// The technique that most often needed a hint or held the player up. Of equals, the harder.
    pub(crate) fn to_practise(&self) -> Option<&'static Technique> {
        let stalled = self.moments.iter().filter_map(|moment| moment.stall.as_ref());
        let mut trouble: Vec<_> =
            stalled.map(|found| found.step.technique).chain(self.hinted.iter().copied()).collect();
        trouble.order_by_key(|technique| technique.id);
        let worst = trouble.chunk_by(|a, b| a == b).max_by_key(|run| (run.len(), run[0].rating));
        worst.map(|run| run[0])
    }
}

/// The hardest step that the player is credited with. Whoever fills an easy puzzle out of order has
/// looked ahead, and has not found the Swordfish that would also have given the digit.
fn ceiling(game: &Game) -> Rating {
    let level = game.rating().map_or(Level::Expert, |rating| rating.level().min(Level::Expert));
    level.hardest().max(PAIRS)
}

/// The crux of the cheapest way to `placed`, if any up to `ceiling` gets there.
fn justify(position: Position, placed: Candidate, ceiling: Rating, cancel: &Cancel) -> Basis {
    let way = way_to(placed, &position, ceiling, cancel);
    way.map_or(Basis::Leap, |step| Basis::Justified(Box::new(Found { step, position }.crux())))
}

impl Basis {
    pub(crate) fn name(&self, language: Language) -> String {
        match self {
            Self::Justified(found) => found.step.technique.name(language).to_owned(),
            Self::Hinted => say!(language, review::hinted),
            Self::Leap => say!(language, review::leap),
            Self::Mistake => say!(language, review::mistake),
        }
    }

    /// The argument for the digit, or why there is none.
    pub(crate) fn remark(&self, language: Language) -> String {
        match self {
            Self::Justified(found) => found.slide(Stage::Pattern, language).text,
            Self::Hinted => say!(language, review::hinted_remark),
            Self::Leap => say!(language, review::leap_remark),
            Self::Mistake => say!(language, review::mistake_remark),
        }
    }
}

impl Moment {
    /// "5 in r3c7, after 00:12"
    pub(crate) fn heading(&self, language: Language) -> String {
        let Candidate { cell, digit } = self.placed;
        say!(language, review::moment, cell, digit, wait = Clock(self.wait))
    }

    /// How long the player stalled here, if they did, and what was there to be seen.
    pub(crate) fn describe_stall(&self, language: Language) -> Option<String> {
        let step = &self.stall.as_ref()?.step;
        let (technique, result) = (step.title(language), step.instruction(language));
        Some(say!(
            language,
            review::stall,
            wait = Clock(self.wait),
            cell = self.placed.cell,
            technique,
            result
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{AIDS, enter, game, opening, solve_all_but};

    #[test]
    fn each_digit_is_told_apart_and_a_stall_names_what_was_there() {
        let mut game = game();
        enter(&mut game, "r1c2", 9);
        game.undo();
        game.pass_time(Duration::from_secs(90));
        enter(&mut game, "r3c7", 5);
        game.reveal(crate::game::tests::cell("r1c2"), AIDS);
        solve_all_but(&mut game, 0, AIDS);

        let review = Review::of(&game, &Cancel::default());
        let names: Vec<_> =
            review.moments.iter().map(|moment| moment.basis.name(Language::ENGLISH)).collect();
        assert_eq!(names[..3], ["Mistake", "Hidden single", "From a hint"]);
        assert_eq!(review.stalls(), [1]);
        assert_eq!(review.to_practise().map(|technique| technique.id), Some("hidden-single"));
        assert_eq!(review.tally().iter().map(|(_, count)| count).sum::<usize>(), 50);
    }

    #[test]
    fn a_stall_is_put_down_to_the_step_that_stood_before_the_digit() {
        let givens =
            ".....473...7...5......5742..3.9...8.4...3...6.8...2.5..6937......4...8...514.....";
        let (mut game, cancel) =
            (Game::new(opening(givens), jiff::Timestamp::UNIX_EPOCH), Cancel::default());
        for _ in 0..22 {
            let found = Found::next(game.position(), game.puzzle(), &cancel).unwrap();
            game.take(&found.step, AIDS);
        }
        game.pass_time(Duration::from_secs(90));
        enter(&mut game, "r7c1", 8);
        let last = Review::of(&game, &cancel).moments.pop().unwrap();
        assert_eq!(last.basis.name(Language::ENGLISH), "W-Wing");
        assert_eq!(last.stall.unwrap().step.technique(), "w-wing");
    }

    #[test]
    fn an_easy_puzzle_filled_in_reading_order_takes_no_fish() {
        let day = jiff::civil::date(2026, 12, 30);
        let opening = crate::habit::daily::opening(day, crate::game::Edition::Easy);
        let mut game = Game::new(opening, jiff::Timestamp::UNIX_EPOCH);
        solve_all_but(&mut game, 0, AIDS);
        assert!(Review::of(&game, &Cancel::default()).hardest().unwrap().rating <= PAIRS);
    }

    #[test]
    fn a_right_digit_with_no_simple_reason_is_a_leap() {
        // Arto Inkala's puzzle of 2012, where nothing simple applies at the start.
        let givens =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
        let mut game = Game::new(opening(givens), jiff::Timestamp::UNIX_EPOCH);
        enter(&mut game, "r1c2", 1);
        assert!(matches!(Review::of(&game, &Cancel::default()).moments[0].basis, Basis::Leap));
        assert!(
            !Review::of(&game, &Cancel::default()).advice(Language::ENGLISH).contains("harder")
        );
    }
}
