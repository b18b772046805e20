//! How long the public `hint` takes.

use std::time::{Duration, Instant};

use ninefold::{Cell, Puzzle, hint};

use crate::bands::Band;

/// Prints percentiles of the time for a hint over the puzzles of a band.
pub fn report(band: &Band) {
    let mut times: Vec<_> = band.puzzles.iter().flat_map(times).collect();
    times.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{}: {} hints, median {median:.1?}, 99% within {high:.1?}, longest {most:.1?}",
        band.name,
        times.len()
    );
}

/// Plays a puzzle by its hints. A grid holds no eliminations, so after a hint that places
/// nothing, the cell that it narrowed is filled from the solution.
fn times(puzzle: &Puzzle) -> Vec<Duration> {
    let mut grid = *puzzle.givens();
    let next = || {
        let start = Instant::now();
        let step = hint(puzzle, &grid)?;
        let time = start.elapsed();
        let cell: Cell = step.placements().iter().chain(step.eliminations()).next()?.cell;
        grid.set(cell, puzzle.solution().get(cell));
        Some(time)
    };
    std::iter::from_fn(next).collect()
}
