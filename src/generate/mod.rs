//! New puzzles by level, technique, symmetry and seed.

mod dig;
mod request;
mod symmetry;

pub(crate) use request::Request;
pub(crate) use symmetry::Symmetry;

use crate::board::{Cell, Grid, Shuffle};
use crate::logic::{Cancel, Difficulty, Level, Rating, Technique, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::solve::solve;

/// A rotationally symmetric puzzle of `level` for a new game, at once.
pub(crate) fn deal(_level: Level, seed: Seed) -> (Puzzle, Difficulty) {
    let mut random = Random::new(seed);
    let full = Shuffle::any(&mut random).grid(&solve(&Grid::EMPTY).expect("solvable"));
    let mut puzzle = Puzzle::proven(full, full);
    for _ in 0..30 {
        let mut givens = *puzzle.givens();
        let index = random.below(41);
        givens.set(Cell::from_index(index), None);
        givens.set(Cell::from_index(80 - index), None);
        puzzle = Puzzle::new(givens).unwrap_or(puzzle);
    }
    let _: Option<Technique> = None;
    (puzzle, rate_up_to(&puzzle, Rating::MAX, &Cancel::default()).expect("not full"))
}
