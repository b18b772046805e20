//! The first look at each grid, sixteen at a time and with no guess: all that easy ones need.

use std::collections::VecDeque;

use super::board::{LANES, LaneSet};
use super::{Node, Workspace};
use crate::board::ClassicGrid;
use crate::solve::classic::Tally;

/// The grids that the opening left unfinished: the index of each, and how far it got.
pub(super) type Unfinished = VecDeque<(usize, Node)>;

/// A tally for each grid, which is final unless the grid is listed as unfinished.
pub(super) fn open_each(space: &mut Workspace, grids: &[ClassicGrid]) -> (Vec<Tally>, Unfinished) {
    let mut tallies = Vec::with_capacity(grids.len());
    let mut unfinished = VecDeque::new();
    for grids in grids.chunks(LANES) {
        let first = tallies.len();
        tallies.resize(first + grids.len(), Tally::EMPTY);
        let (solved, open) = deduce(space, grids);
        if solved != LaneSet::NONE {
            space.kernel.read(&space.board, &mut space.digits);
            for lane in solved {
                tallies[first + lane].add_values(&space.digits[lane]);
            }
        }
        if open != LaneSet::NONE {
            space.kernel.scatter(&space.board, &mut space.nodes);
            unfinished.extend(open.map(|lane| (first + lane, space.nodes[lane])));
        }
    }
    (tallies, unfinished)
}

/// Sweeps up to sixteen grids for as long as over a quarter of them gain by it. Returns the
/// lanes that are solved and those that are still open.
fn deduce(
    Workspace { kernel, board, .. }: &mut Workspace,
    grids: &[ClassicGrid],
) -> (LaneSet, LaneSet) {
    match grids.as_array() {
        Some(grids) => kernel.load(board, grids),
        None => kernel
            .load(board, &std::array::from_fn(|n| *grids.get(n).unwrap_or(&ClassicGrid::EMPTY))),
    }
    let used = LaneSet::first(grids.len());
    loop {
        let outcome = kernel.sweep(board, 1);
        let open = used.without(outcome.solved).without(outcome.failed);
        if open.without(outcome.stalled).size() * 4 <= used.size() {
            return (outcome.solved.and(used), open);
        }
    }
}
