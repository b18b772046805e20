//! Hints, ratings and new puzzles for classic sudoku.

use super::{Candidate, Grid, Puzzle};
use crate::board;
use crate::logic::{self, Cancel, Level, Position, Rating};

/// One deduction: the digits it places and the candidates it eliminates.
#[derive(Clone, Debug)]
pub struct Step {
    technique: &'static str,
    rating: Rating,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

impl Step {
    /// The id of its technique, such as `x-wing`.
    pub fn technique(&self) -> &'static str {
        self.technique
    }

    /// How hard it is to find.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it eliminates, row by row.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }
}

/// The step that a person would find most easily in `grid`, a game of `puzzle` in progress.
///
/// Every digit that the placed ones allow counts as a candidate. Entries that differ from the
/// solution count as blanks, so the step is always true. There is none once `grid` is solved.
///
/// ```
/// use ninefold::{Puzzle, hint};
///
/// // The example in Wikipedia's article on sudoku.
/// let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = Puzzle::new(givens.parse()?)?;
/// let step = hint(&puzzle, puzzle.givens()).unwrap();
/// assert_eq!(step.technique(), "hidden-single");
///
/// let placed = step.placements()[0];
/// assert_eq!(puzzle.solution().get(placed.cell), Some(placed.digit));
/// assert!(hint(&puzzle, puzzle.solution()).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(puzzle: &Puzzle, grid: &Grid) -> Option<Step> {
    let (puzzle, grid) = (puzzle.with_rules(), board::Grid::from(grid.0));
    let right = grid.without(grid.differences(puzzle.solution()));
    let position = Position::new(&puzzle).advanced_to(&right, &puzzle.rules().allowed(&right));
    let step = logic::next_step(&position, &puzzle, &Cancel::default())?;
    Some(Step {
        technique: step.technique(),
        rating: step.rating(),
        placements: step.placements().iter().map(Candidate::of).collect(),
        eliminations: step.eliminations().iter().map(Candidate::of).collect(),
    })
}

/// The rating of a puzzle's hardest step. A puzzle with no empty cell has none.
///
/// ```
/// use ninefold::{Level, Puzzle, rate};
///
/// // The example in Wikipedia's article on sudoku.
/// let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let rating = rate(&Puzzle::new(givens.parse()?)?).unwrap();
/// assert_eq!((rating.to_string().as_str(), rating.level()), ("1.2", Level::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle) -> Option<Rating> {
    logic::rate(&puzzle.with_rules())
}

/// A new puzzle of `level`, with rotationally symmetric givens.
///
/// Within a release, a seed gives the same puzzle on every platform: the one that
/// `ninefold generate --level LEVEL --seed SEED` prints.
///
/// ```
/// use ninefold::{Level, generate, rate};
///
/// let puzzle = generate(Level::Hard, 7);
/// assert_eq!(rate(&puzzle).map(|rating| rating.level()), Some(Level::Hard));
/// assert_eq!(generate(Level::Hard, 7), puzzle);
/// ```
pub fn generate(level: Level, seed: u64) -> Puzzle {
    Puzzle::of(&crate::generate::generate(level, seed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Digit};

    #[test]
    fn wrong_entries_count_as_blanks() {
        let puzzle = generate(Level::Easy, 0);
        let cell = Cell::all().find(|&cell| puzzle.givens().get(cell).is_none()).unwrap();
        let mut grid = *puzzle.solution();
        grid.set(cell, Digit::all().find(|&digit| Some(digit) != puzzle.solution().get(cell)));
        let placed = hint(&puzzle, &grid).unwrap().placements()[0];
        assert_eq!((placed.cell, Some(placed.digit)), (cell, puzzle.solution().get(cell)));

        assert!(hint(&puzzle, &"1".repeat(81).parse().unwrap()).is_some());
    }
}
