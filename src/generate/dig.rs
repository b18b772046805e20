//! Making puzzles by digging givens out of full grids, many side by side.

use super::Symmetry;
use crate::board::{Cell, ClassicGrid, Digit, Shuffle, Size};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::rules::Rules;
use crate::solve::classic::tally_each;

/// A puzzle for each seed, which depends on that seed alone.
///
/// Each pair of partners is tried once, in random order, and stays out if the solution is still
/// unique. Digging stops at `enough` givens; if it never gets there, the puzzle is minimal.
pub(super) fn dig_each(seeds: &[Seed], symmetry: Symmetry, enough: usize) -> Vec<Puzzle> {
    let mut randoms: Vec<_> = seeds.iter().map(|&seed| Random::new(seed)).collect();
    let leaders: Vec<_> = symmetry.leaders(Size::NINE).collect();
    let mut attempts: Vec<_> = (full_grids(&mut randoms).into_iter().zip(&mut randoms))
        .map(|(solution, random)| {
            let mut order = leaders.clone();
            random.shuffle(&mut order);
            Attempt { solution, givens: solution, left: 81, order }
        })
        .collect();
    for round in 0..leaders.len() {
        let mut open: Vec<_> =
            attempts.iter_mut().filter(|attempt| attempt.left > enough).collect();
        let trials: Vec<_> = open.iter().map(|attempt| attempt.without(round, symmetry)).collect();
        for ((attempt, trial), tally) in open.iter_mut().zip(&trials).zip(tally_each(&trials, 2)) {
            if tally.count == 1 {
                attempt.givens = *trial;
                attempt.left = trial.values().iter().filter(|&&value| value != 0).count();
            }
        }
    }
    let puzzle = |attempt: &Attempt| {
        Puzzle::proven(Rules::classic(), attempt.givens.into(), attempt.solution.into())
    };
    attempts.iter().map(puzzle).collect()
}

/// A puzzle in the making.
struct Attempt {
    solution: ClassicGrid,
    givens: ClassicGrid,
    /// The number of givens.
    left: usize,
    order: Vec<Cell>,
}

impl Attempt {
    fn without(&self, round: usize, symmetry: Symmetry) -> ClassicGrid {
        let mut trial = self.givens;
        trial.set(self.order[round], None);
        trial.set(symmetry.partner(self.order[round], Size::NINE), None);
        trial
    }
}

/// A full grid from each source of randomness.
///
/// The three boxes of a diagonal share no line, so any digits in them can be completed. The
/// shuffle hides which cells the solver filled.
fn full_grids(randoms: &mut [Random]) -> Vec<ClassicGrid> {
    let starts: Vec<_> = randoms.iter_mut().map(diagonal_boxes).collect();
    (tally_each(&starts, 1).iter().zip(randoms))
        .map(|(tally, random)| Shuffle::any(random).packed(&tally.solutions()[0]))
        .collect()
}

fn diagonal_boxes(random: &mut Random) -> ClassicGrid {
    let mut grid = ClassicGrid::EMPTY;
    let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
    for block in Size::NINE.boxes().step_by(4) {
        random.shuffle(&mut digits);
        for (cell, digit) in block.iter().zip(digits) {
            grid.set(cell, Some(digit));
        }
    }
    grid
}
