//! The fast engine: sixteen grids at once, one in each 16-bit lane of a vector.
//!
//! ```text
//!             lane 0      lane 1             lane 15
//!          +-----------+-----------+-- ~ --+-----------+
//!   r1c1   | 000010110 | 100000000 |       | 011000001 |   one vector for each cell,
//!   r1c2   | 000000001 | 001100100 |       | 011000000 |   one bit for each candidate
//!    ...   |           |           |       |           |
//!   r9c9   | 110000000 | 000000010 |       | 000111000 |
//!          +-----------+-----------+-- ~ --+-----------+
//! ```
//!
//! Which cell sees which is a matter of addresses alone, so deduction needs no shuffle, table or
//! branch, and every instruction works on all sixteen grids. Only guessing and backtracking
//! treat a lane by itself.
//!
//! `sweep` deduces and `choose` picks where to guess. Both are written once, for any `Vector`, so
//! all processors take the same steps to the same answers. `opening` and `search` keep the lanes
//! busy.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod choose;
mod node;
mod opening;
mod portable;
mod search;
mod sweep;
mod trail;
mod vector;

use super::Tally;
use crate::board::ClassicGrid;
use board::{Board, LANES, Words};
use choose::Scores;
use node::Node;
pub(super) use portable::Portable;
use sweep::Outcome;

/// The steps that work on all lanes at once, compiled for one instruction set.
pub(super) trait Kernel: Sync {
    /// Starts a grid in each lane.
    fn load(&self, board: &mut Board, grids: &[ClassicGrid; LANES]);

    /// The digits in each lane. Those of a lane that is not solved mean nothing.
    fn read(&self, board: &Board, digits: &mut [[u8; 81]; LANES]);

    /// Puts a position in each lane.
    fn gather(&self, board: &mut Board, nodes: &[Node; LANES]);

    /// Takes the position out of each lane.
    fn scatter(&self, board: &Board, nodes: &mut [Node; LANES]);

    /// Deduces in every box once. A lane stalls unless `fewest_changes` boxes changed.
    fn sweep(&self, board: &mut Board, fewest_changes: u16) -> Outcome;

    /// For each lane, the index of the best cell to guess in.
    fn choose(&self, board: &Board, scores: &mut Scores) -> Words;
}

/// The sixteen lanes in each of their three layouts, and the kernel that works on them.
struct Workspace {
    kernel: &'static dyn Kernel,
    board: Board,
    nodes: [Node; LANES],
    digits: [[u8; 81]; LANES],
}

/// The solutions of each grid, up to `limit` apiece, which must be at least one.
pub(super) fn tally_each(
    kernel: &'static dyn Kernel,
    grids: &[ClassicGrid],
    limit: u64,
) -> Vec<Tally> {
    let (board, nodes, digits) = (Board::EMPTY, [Node::EMPTY; LANES], [[0; 81]; LANES]);
    let mut space = Workspace { kernel, board, nodes, digits };
    let (mut tallies, unfinished) = opening::open_each(&mut space, grids);
    if !unfinished.is_empty() {
        search::finish(&mut space, grids, limit, &mut tallies, unfinished);
    }
    tallies
}

/// The fastest kernel that this processor can run.
pub(super) fn best_kernel() -> &'static dyn Kernel {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::detect() {
        return kernel;
    }
    &Portable
}
