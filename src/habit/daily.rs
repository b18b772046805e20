//! The daily puzzles: the same for everyone on a date, with no network.
//!
//! The banks, the choice from them and the shuffles are frozen, and so are the ratings that stand
//! in the banks. Changing any of them would give players on different releases different puzzles.

use jiff::civil::{Date, date};

use crate::board::{Cell, Shuffle};
use crate::format::share;
use crate::game::{Edition, Game, Opening, Origin, Outcome};
use crate::logic::Rating;
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::rules::{Clue, Rules};
use crate::text::{Clock, Language, say};

const A_MONDAY: Date = date(2024, 1, 1);

/// Each line is a puzzle and its rating in tenths. The challenges come in whole weeks, Monday first.
fn bank(edition: Edition) -> &'static str {
    match edition {
        Edition::Easy => include_str!("../../assets/daily/easy.txt"),
        Edition::Medium => include_str!("../../assets/daily/medium.txt"),
        Edition::Hard => include_str!("../../assets/daily/hard.txt"),
        Edition::Expert => include_str!("../../assets/daily/expert.txt"),
        Edition::Killer => include_str!("../../assets/daily/killer.txt"),
        Edition::Challenge => include_str!("../../assets/daily/challenge.txt"),
    }
}

/// A day's puzzle as the bank has it.
struct Banked {
    puzzle: &'static str,
    rating: Rating,
    /// How many times the bank has been gone through.
    lap: i64,
}

impl Banked {
    fn of(day: Date, edition: Edition) -> Self {
        let (days, mut lines) = (i64::from((day - A_MONDAY).get_days()), bank(edition).lines());
        let length = lines.clone().count() as i64;
        let line = lines.nth(days.rem_euclid(length) as usize).and_then(|it| it.split_once(' '));
        let read = line.and_then(|(puzzle, tenths)| Some((puzzle, tenths.parse().ok()?)));
        let (puzzle, tenths) = read.expect("a test reads every line of every bank");
        Self { puzzle, rating: Rating::new(tenths), lap: days.div_euclid(length) }
    }
}

pub(crate) fn rating(day: Date, edition: Edition) -> Rating {
    Banked::of(day, edition).rating
}

pub(crate) fn opening(day: Date, edition: Edition) -> Opening {
    let Banked { puzzle, rating, lap } = Banked::of(day, edition);
    let puzzle =
        if edition == Edition::Killer { killer(puzzle, lap) } else { classic(puzzle, day) };
    let puzzle = puzzle.expect("a test opens every puzzle of every bank");
    Opening { puzzle, origin: Origin::Daily(day, edition), rating: Some(rating), edits: Vec::new() }
}

fn classic(givens: &str, day: Date) -> Option<Puzzle> {
    let number =
        i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    let shuffle = Shuffle::rotational(&mut Random::new(Seed(number as u64)));
    Puzzle::classic(shuffle.grid(&givens.parse().ok()?)).ok()
}

/// One of the sixteen forms of a Killer without givens, for each lap in turn.
///
/// Cages must stay in one piece, so rows cannot trade places. But the board can be turned and
/// mirrored, and each digit d can become 10 - d, which makes the sum s of n cells 10n - s.
fn killer(code: &str, lap: i64) -> Option<Puzzle> {
    let (rules, givens) = share::decode(code)?;
    let [complemented, transposed, flipped, mirrored] = [0, 1, 2, 3].map(|bit| lap >> bit & 1 == 1);
    let moved = |cell: &Cell| {
        let y = if flipped { 8 - cell.y() } else { cell.y() };
        let x = if mirrored { 8 - cell.x() } else { cell.x() };
        if transposed { Cell::at(x, y) } else { Cell::at(y, x) }
    };
    let cage = |cage: &Clue| {
        let sum =
            |&sum: &u16| if complemented { 10 * cage.cells().len() as u16 - sum } else { sum };
        Clue::new(cage.rule(), cage.cells().iter().map(moved), cage.values().iter().map(sum))
    };
    Puzzle::new(Rules::new(rules.size(), rules.clues().iter().map(cage)), givens).ok()
}

/// A finished daily in one line, to send to friends. It gives nothing of the puzzle away.
pub(crate) fn result_line(game: &Game, language: Language) -> Option<String> {
    let (&Origin::Daily(day, edition), Some(finish)) = (game.origin(), game.finish()) else {
        return None;
    };
    let help = match finish.outcome {
        Outcome::AutoSolved => say!(language, result::auto_solved),
        Outcome::Won if finish.unaided => say!(language, result::unaided),
        Outcome::Won if finish.hints > 0 => say!(language, result::hints, count = finish.hints),
        Outcome::Won => say!(language, result::aided),
    };
    let level = match edition {
        Edition::Challenge => rating(day, edition).level().name(language).to_owned(),
        _ => edition.title(language),
    };
    Some(say!(language, result::line, day, level, time = Clock(finish.time), help))
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;

    #[test]
    fn every_week_of_challenges_is_proper_and_gets_harder() {
        let days = bank(Edition::Challenge).lines().count();
        assert_eq!(days % 7, 0);
        for monday in A_MONDAY.series(1.week()).take(days / 7) {
            let rating = |day| opening(day, Edition::Challenge).rating;
            let week: Vec<_> = monday.series(1.day()).take(7).map(rating).collect();
            assert!(week.is_sorted_by(|a, b| a < b), "{monday}: {week:?}");
        }
    }

    #[test]
    fn every_daily_of_a_level_is_proper_and_filed_under_that_level() {
        for edition in Edition::ALL.into_iter().take(4) {
            for day in A_MONDAY.series(1.day()).take(bank(edition).lines().count()) {
                assert_eq!(opening(day, edition).rating.unwrap().level().id(), edition.id());
            }
        }
    }

    #[test]
    fn every_killer_is_proper_and_has_sixteen_forms() {
        let length = bank(Edition::Killer).lines().count();
        let killer = |day| opening(day, Edition::Killer).puzzle;
        for puzzle in A_MONDAY.series(1.day()).take(length).map(killer) {
            assert!(puzzle.givens().filled().is_empty());
        }
        let forms = A_MONDAY.series((length as i64).days()).take(16).map(killer);
        let solutions: std::collections::HashSet<_> =
            forms.map(|it| it.solution().to_string()).collect();
        assert_eq!(solutions.len(), 16);
    }

    /// Or else winning one would give the next away.
    #[test]
    fn no_two_classic_puzzles_of_the_banks_have_one_solution() {
        let banks = Edition::ALL.into_iter().filter(|&it| it != Edition::Killer).map(bank);
        let mut seen = std::collections::HashSet::new();
        for line in banks.flat_map(str::lines) {
            let puzzle = Puzzle::classic(line[..81].parse().unwrap()).unwrap();
            assert!(seen.insert(puzzle.solution().to_string()), "{line}");
        }
    }

    /// The fixture is never rewritten: players have been given these puzzles.
    #[test]
    fn a_date_always_gives_the_same_puzzles() {
        let pinned = include_str!("../../tests/fixtures/dailies.tsv");
        for line in pinned.lines() {
            let [day, edition, code] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let puzzle = opening(day.parse().unwrap(), Edition::from_id(edition).unwrap()).puzzle;
            assert_eq!(
                share::decode(code),
                Some((puzzle.rules().clone(), *puzzle.givens())),
                "{line}"
            );
        }
        assert_eq!(pinned.lines().count(), 21 * Edition::ALL.len());
    }

    #[test]
    fn a_date_always_gives_the_same_challenge() {
        let days = [date(2026, 12, 25), date(1999, 1, 3), date(2031, 2, 28), Date::MIN, Date::MAX];
        let puzzles = days.map(|day| opening(day, Edition::Challenge).puzzle.givens().to_string());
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
}
