//! Ready-rated puzzles of the levels that take too long to make while a player waits.
//!
//! A bank is the output of `ninefold rate`. `assets/bank/README.md` says how to make them again.

use crate::board::Shuffle;
use crate::logic::{Difficulty, Level, Rating, Technique};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};

/// A puzzle from the bank of `level`, if it has one, with its cells and digits rearranged.
pub(super) fn draw(level: Level, seed: Seed) -> Option<(Puzzle, Difficulty)> {
    let lines: Vec<_> = text(level).lines().collect();
    let mut random = Random::new(seed);
    let (puzzle, difficulty) = parse(lines.get(random.below(lines.len()))?)?;
    let shuffle = Shuffle::rotational(&mut random);
    let (givens, solution) = (shuffle.grid(puzzle.givens()), shuffle.grid(puzzle.solution()));
    Some((Puzzle::proven(puzzle.rules().clone(), givens, solution), difficulty))
}

fn text(level: Level) -> &'static str {
    match level {
        Level::Easy | Level::Medium => "",
        Level::Hard => include_str!("../../assets/bank/hard.tsv"),
        Level::Expert => include_str!("../../assets/bank/expert.tsv"),
        Level::Master => include_str!("../../assets/bank/master.tsv"),
        Level::Extreme => include_str!("../../assets/bank/extreme.tsv"),
    }
}

fn parse(line: &str) -> Option<(Puzzle, Difficulty)> {
    let [givens, rating, _level, hardest] = *line.split('\t').collect::<Vec<_>>() else {
        return None;
    };
    let rating = Rating::new(rating.replace('.', "").parse().ok()?);
    let difficulty = Difficulty { rating, hardest: Technique::from_id(hardest)? };
    Some((Puzzle::classic(givens.parse().ok()?).ok()?, difficulty))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Symmetry;
    use crate::generate::tests::has_symmetry;

    #[test]
    fn every_banked_puzzle_is_proper_symmetric_and_filed_under_its_level() {
        for level in Level::ALL.into_iter().filter(|&level| level >= Level::Hard) {
            assert!(text(level).lines().count() >= 400);
            for line in text(level).lines() {
                let (puzzle, difficulty) = parse(line).expect(line);
                assert!(has_symmetry(&puzzle, Symmetry::Rotational), "{line}");
                assert_eq!(difficulty.rating.level(), level, "{line}");
            }
        }
    }
}
