//! Reading, solving and judging classic grids.

use super::Grid;
use crate::format::{self, ReadError};
use crate::puzzle::{self, PuzzleError};
use crate::rules::Rules;
use crate::solve::{self, classic};

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one: a proper puzzle, with its solution.
    Unique(Grid),
    /// Several, and two of them.
    Multiple(Grid, Grid),
    /// None, although no two digits clash.
    None,
    /// None, because a digit stands twice in a row, column or box.
    Clash,
}

/// Tells whether a grid has one solution, several or none.
///
/// ```
/// use ninefold::{Grid, Verdict, verdict};
///
/// assert!(matches!(verdict(&Grid::EMPTY), Verdict::Multiple(one, other) if one != other));
/// let two_ones: Grid = format!("{:.<81}", "11").parse()?;
/// assert_eq!(verdict(&two_ones), Verdict::Clash);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn verdict(grid: &Grid) -> Verdict {
    let tally = tally(grid, 2);
    match *tally.solutions() {
        [] if tally.verdict(&Rules::classic(), &grid.0) == solve::Verdict::Clash => Verdict::Clash,
        [] => Verdict::None,
        [only] => Verdict::Unique(Grid(only)),
        [one, other, ..] => Verdict::Multiple(Grid(one), Grid(other)),
    }
}

/// Any solution of a grid, without proving that it is the only one.
///
/// ```
/// use ninefold::{Grid, solve};
///
/// let grid: Grid = format!("{:.<81}", "123456789").parse()?;
/// let solution = solve(&grid).unwrap().to_string();
/// assert!(solution.starts_with("123456789") && !solution.contains('.'));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve(grid: &Grid) -> Option<Grid> {
    tally(grid, 1).solutions().first().copied().map(Grid)
}

/// The number of solutions of a grid, up to `limit`.
///
/// ```
/// use ninefold::{Grid, count, solve};
///
/// assert_eq!(count(&Grid::EMPTY, 1000), 1000);
/// assert_eq!(count(&solve(&Grid::EMPTY).unwrap(), 1000), 1);
/// ```
pub fn count(grid: &Grid, limit: u64) -> u64 {
    tally(grid, limit).count
}

fn tally(grid: &Grid, limit: u64) -> classic::Tally {
    classic::tally_each(&[grid.0], limit)[0]
}

/// Givens that are proven to have exactly one solution.
///
/// ```
/// use ninefold::{Grid, Puzzle, PuzzleError};
///
/// // From Wikipedia's article on sudoku.
/// let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = Puzzle::new(givens.parse()?)?;
/// assert!(puzzle.solution().to_string().starts_with("534678912"));
/// assert_eq!(Puzzle::new(Grid::EMPTY), Err(PuzzleError::Multiple));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Solves `givens` and proves that the solution is the only one.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        puzzle::Puzzle::classic(givens.0.into()).map(|puzzle| Self::of(&puzzle))
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The finished grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// For a puzzle that is known to be classic.
    pub(super) fn of(puzzle: &puzzle::Puzzle) -> Self {
        Self { givens: Grid::of(puzzle.givens()), solution: Grid::of(puzzle.solution()) }
    }

    pub(super) fn with_rules(&self) -> puzzle::Puzzle {
        puzzle::Puzzle::proven(Rules::classic(), self.givens.0.into(), self.solution.0.into())
    }
}

/// The givens of every puzzle in a file's content, whatever its format and encoding.
///
/// ```
/// let text = "Grid 01
///     003020600\n900305001\n001806400\n008102900\n700000008
///     006708200\n002609500\n800203009\n005010300";
/// let grids = ninefold::read(text.as_bytes())?;
/// assert!(grids[0].to_string().starts_with("..3.2.6..9..3.5..1"));
///
/// let error = ninefold::read(text.replace("700000008", "70000008").as_bytes()).unwrap_err();
/// assert_eq!(error.to_string(), "line 6: row 5 has 8 cells, not 9");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
///
/// If the content holds no puzzle, or any that cannot be read with certainty.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, ReadError> {
    Ok(format::read_classic(bytes)?.iter().map(Grid::of).collect())
}
