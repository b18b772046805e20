//! New puzzles by level, technique, symmetry and seed.

mod bank;
mod dig;
pub(crate) mod practice;
mod request;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use request::Request;
pub(crate) use symmetry::Symmetry;
pub(crate) use variant::{Dealer, Undealt};

use crate::logic::{Cancel, Difficulty, Level, Rating, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::Seed;

/// The classic puzzle that `ninefold generate --level LEVEL --seed SEED` prints.
pub(crate) fn generate(level: Level, seed: u64) -> Puzzle {
    fresh(level, Seed(seed).branch(0))
}

/// A rotationally symmetric puzzle of `level` for a new game, at once.
///
/// Easy and medium puzzles are made on the spot. Harder ones take many tries to find and longer
/// to rate, so they come from a bank, rearranged.
pub(crate) fn deal(level: Level, seed: Seed) -> (Puzzle, Difficulty) {
    bank::draw(level, seed).unwrap_or_else(|| {
        let puzzle = fresh(level, seed);
        let difficulty = rate_up_to(&puzzle, Rating::MAX, &Cancel::default());
        (puzzle, difficulty.expect("a puzzle of any level has an empty cell"))
    })
}

fn fresh(level: Level, seed: Seed) -> Puzzle {
    // Dozens of tries give every level, and a request makes thousands.
    Request::of_level(level).make(seed).expect("every level is common")
}
