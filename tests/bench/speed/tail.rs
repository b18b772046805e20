//! The slowest verdict on a single grid, as the game asks for one.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::{Grid, verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::sets::{self, Set};

const SPARSE_GRIDS: usize = 1_000_000;

pub fn report(awkward: Option<&Path>) -> Result<()> {
    println!("\nThe slowest verdict\n");
    let lines = awkward.map_or_else(|| Ok(sets::extreme()), sets::read)?;
    let label = format!("{} grids in 100 shuffles", lines.len());
    slowest(&label, Set::new("awkward", &lines, 100)?.lines.into_iter())?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let label = format!("{SPARSE_GRIDS} random grids of 5 to 25 givens");
    slowest(&label, (0..SPARSE_GRIDS).map(|_| sparse(&mut random)))
}

fn slowest(label: &str, lines: impl Iterator<Item = String>) -> Result<()> {
    let (mut worst, mut total, mut count) = ((Duration::ZERO, Grid::EMPTY), Duration::ZERO, 0);
    for line in lines {
        let grid = line.parse()?;
        let mut took = time(&grid);
        if took > worst.0 {
            // The process may have been interrupted, so a new record has to be repeated.
            took = (0..4).map(|_| time(&grid)).fold(took, Duration::min);
            worst = worst.max((took, grid));
        }
        (total, count) = (total + took, count + 1);
    }
    println!("- {label}: mean {:.0?}, worst {:.2?} on {}", total / count, worst.0, worst.1);
    Ok(())
}

fn time(grid: &Grid) -> Duration {
    let start = Instant::now();
    black_box(verdict(black_box(grid)));
    start.elapsed()
}

/// Random digits in random cells, with no clash.
fn sparse(random: &mut Xoshiro256PlusPlus) -> String {
    let mut cells = ['.'; 81];
    let mut taken = [[false; 9]; 27];
    let mut wanted = random.random_range(5..=25);
    while wanted > 0 {
        let [y, x, digit] = [(); 3].map(|()| random.random_range(0..9_usize));
        let houses = [y, 9 + x, 18 + y / 3 * 3 + x / 3];
        if cells[y * 9 + x] == '.' && houses.iter().all(|&house| !taken[house][digit]) {
            houses.iter().for_each(|&house| taken[house][digit] = true);
            cells[y * 9 + x] = char::from(b'1' + digit as u8);
            wanted -= 1;
        }
    }
    cells.iter().collect()
}
