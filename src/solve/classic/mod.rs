//! The engine for classic 9x9.
//!
//! Nearly all the work is done in `lanes`, sixteen grids at a time. The rare grid that resists
//! goes to the `weighted` search, which is slower on average but has no slow tail.

mod cover;
mod lanes;
#[cfg(test)]
mod tests;
mod weighted;

use crate::board::ClassicGrid;

pub(crate) type Tally = super::Tally<ClassicGrid>;

impl Tally {
    const EMPTY: Self = Self::new(ClassicGrid::EMPTY);

    #[inline]
    fn add_values(&mut self, solution: &[u8; 81]) {
        self.add(|| ClassicGrid::from_values(*solution));
    }
}

/// The solutions of each grid, up to `limit` apiece. Grids are searched side by side, so this
/// is several times faster than asking about one at a time.
///
/// With a limit of one, the solution found depends on the grid alone.
pub(crate) fn tally_each(grids: &[ClassicGrid], limit: u64) -> Vec<Tally> {
    if limit == 0 {
        return vec![Tally::EMPTY; grids.len()];
    }
    lanes::tally_each(lanes::best_kernel(), grids, limit)
}

/// Whether naked and hidden singles alone finish a grid.
pub(crate) fn yields_to_singles(grid: &ClassicGrid) -> bool {
    cover::Cover::new(grid).is_some_and(|mut cover| {
        let cornered = cover.open().filter(|&(_, options)| options < 2);
        let mut cornered = cornered.map(|(demand, _)| demand).collect();
        cover.settle(&mut cornered).is_ok() && cover.grid().is_full()
    })
}
