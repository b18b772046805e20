//! The backtracking engine: solve, count and judge a grid.
//!
//! Nearly all the work is done in `lanes`, sixteen grids at a time. The rare grid that resists
//! goes to the `wary` search, which is slower on average but has no slow tail.

mod cover;
mod lanes;
#[cfg(test)]
mod tests;
mod trace;
mod wary;

use crate::board::{Grid, Notes};
pub(crate) use trace::{Trace, TraceEvent};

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
    tally(grid, 2).verdict(grid)
}

/// The verdict on a grid whose empty cells may hold only their digits in `open`.
pub(crate) fn verdict_among(grid: &Grid, open: &Notes) -> Verdict {
    wary::tally_among(grid, open, 2).verdict(grid)
}

/// Whether naked and hidden singles alone finish a grid.
pub(crate) fn yields_to_singles(grid: &Grid) -> bool {
    cover::Cover::new(grid).is_some_and(|mut cover| {
        let cornered = cover.open().filter(|&(_, options)| options < 2);
        let mut cornered = cornered.map(|(demand, _)| demand).collect();
        cover.settle(&mut cornered).is_ok() && cover.grid().is_full()
    })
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
    tally(grid, 1).solutions().first().copied()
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

/// What a search found in one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// The number of solutions, up to the search's limit.
    pub(crate) count: u64,
    first: [Grid; 2],
}

impl Tally {
    const EMPTY: Self = Self { count: 0, first: [Grid::EMPTY; 2] };

    /// The solutions found first: two at most.
    #[inline]
    pub(crate) fn solutions(&self) -> &[Grid] {
        &self.first[..self.count.min(2) as usize]
    }

    /// The verdict on `grid`, if the search's limit was two or more.
    pub(crate) fn verdict(&self, grid: &Grid) -> Verdict {
        match *self.solutions() {
            [] if grid.clashes().next().is_some() => Verdict::Clash,
            [] => Verdict::None,
            [only] => Verdict::Unique(only),
            [one, other, ..] => Verdict::Multiple(one, other),
        }
    }

    /// Whether the next solution will be kept, and not only counted.
    #[inline]
    fn has_room(&self) -> bool {
        self.count < 2
    }

    #[inline]
    fn add(&mut self, solution: &[u8; 81]) {
        if self.has_room() {
            self.first[self.count as usize] = Grid::from_values(*solution);
        }
        self.count += 1;
    }
}

/// The solutions of each grid, up to `limit` apiece. Grids are searched side by side, so this
/// is several times faster than asking about one at a time.
///
/// With a limit of one, the solution found depends on the grid alone.
pub(crate) fn tally_each(grids: &[Grid], limit: u64) -> Vec<Tally> {
    if limit == 0 {
        return vec![Tally::EMPTY; grids.len()];
    }
    lanes::tally_each(lanes::best_kernel(), grids, limit)
}

fn tally(grid: &Grid, limit: u64) -> Tally {
    tally_each(std::slice::from_ref(grid), limit)[0]
}
