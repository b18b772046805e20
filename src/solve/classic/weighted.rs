//! A search with no slow tail, because it learns where the trouble is.
//!
//! A sparse grid can hide a small contradiction, such as three digits that need the same two
//! cells. A search that guesses elsewhere meets it again under every guess, for seconds. This one
//! counts how often each demand has been a dead end and branches where that count is highest for
//! the number of options (the "dom/wdeg" rule of constraint solvers), so it soon goes straight
//! to the contradiction.

use super::Tally;
use super::cover::{Cover, Demand};
use crate::board::ClassicGrid;

/// The solutions of `grid`, up to `limit`.
pub(super) fn tally(grid: &ClassicGrid, limit: u64) -> Tally {
    let mut search = WeightedSearch {
        tally: Tally::EMPTY,
        limit,
        blame: [1; Demand::COUNT],
        cornered: Vec::new(),
    };
    if let Some(cover) = Cover::new(grid) {
        search.explore(&cover);
    }
    search.tally
}

struct WeightedSearch {
    tally: Tally,
    limit: u64,
    blame: [u64; Demand::COUNT],
    cornered: Vec<Demand>,
}

impl WeightedSearch {
    fn explore(&mut self, cover: &Cover) {
        let Some(demand) = self.most_troubled(cover) else {
            return self.tally.add_values(cover.grid().values());
        };
        for guess in cover.options(demand) {
            let mut next = cover.clone();
            next.place(guess, |demand| self.cornered.push(demand));
            match next.settle(&mut self.cornered) {
                Ok(()) => self.explore(&next),
                Err(dead_end) => {
                    self.blame[dead_end.index()] += 1;
                    self.blame[demand.index()] += 1;
                }
            }
            if self.tally.count >= self.limit {
                return;
            }
        }
    }

    /// The open demand with the most blame for each option beyond its first.
    fn most_troubled(&self, cover: &Cover) -> Option<Demand> {
        let mut best = None;
        let (mut most_blame, mut fewest) = (0, 1);
        for (demand, options) in cover.open() {
            let (blame, spare) = (self.blame[demand.index()], u64::from(options.saturating_sub(1)));
            if spare == 0 {
                return Some(demand);
            }
            if blame * fewest > most_blame * spare {
                (best, most_blame, fewest) = (Some(demand), blame, spare);
            }
        }
        best
    }
}
