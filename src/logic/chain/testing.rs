//! Puzzles and positions for the tests of chains.

use crate::board::{Cell, Grid, Shuffle};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::solve::solve;

/// A minimal puzzle.
pub(super) fn random_puzzle(random: &mut Random) -> Puzzle {
    let full = Shuffle::any(random).grid(&solve(&Grid::EMPTY).unwrap());
    let mut cells: Vec<_> = Cell::all().collect();
    random.shuffle(&mut cells);
    cells.into_iter().fold(Puzzle::proven(full, full), |puzzle, cell| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        Puzzle::new(givens).unwrap_or(puzzle)
    })
}
