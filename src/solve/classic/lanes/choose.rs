//! Where to guess: in a cell with few candidates whose digit will have much effect.
//!
//! Among the cells with the fewest candidates, one scores for each candidate left in its three
//! houses, and for each time that a guess in it has failed at once. Such a cell is close to a
//! contradiction, and is likely to be so in the neighbouring branches too.

#![allow(clippy::needless_range_loop, reason = "iterator adapters would be closures: see Vector")]

use super::board::{Board, LaneSet, Words};
use super::vector::Vector;

/// One point of score. The bits below it hold the cell's column, so one maximum finds both.
pub(super) const POINT: u16 = 16;

/// The points that a cell loses for each candidate beyond its first. Scores wrap below zero, so
/// a solved cell, which loses none, comes last.
const PENALTY: u16 = 384;

/// The credit for one failed guess.
const CREDIT: u16 = 8 * POINT;

/// The most credit that, with the points of three blank houses, stays under the penalty.
const TOP_CREDIT: u16 = (PENALTY - 27 * 8 - 1) * POINT;

/// For each lane, the index of the best cell.
#[inline(always)]
pub(super) fn best_cells<V: Vector>(board: &Board, scores: &mut Scores) -> Words {
    let zero = V::splat(0);
    let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
    for y in 0..9 {
        for stack in 0..3 {
            let mut triad = zero;
            for x in stack * 3..stack * 3 + 3 {
                let spare = V::load(&board.cells[y * 9 + x]).rest().points();
                scores.spare[y * 9 + x] = spare.words();
                (triad, columns[x]) = (triad.plus(spare), columns[x].plus(spare));
            }
            rows[y] = rows[y].plus(triad);
            boxes[y / 3 * 3 + stack] = boxes[y / 3 * 3 + stack].plus(triad);
        }
    }
    for x in 0..9 {
        columns[x] = columns[x].plus(V::splat(x as u16));
    }
    let (mut best, mut best_row) = (zero, zero);
    for y in 0..9 {
        let mut best_here = zero;
        for x in 0..9 {
            let houses = rows[y].plus(boxes[y / 3 * 3 + x / 3]).plus(columns[x]);
            let penalty = V::load(&scores.spare[y * 9 + x]).times(V::splat(PENALTY.wrapping_neg()));
            let credit = V::load(&scores.credit[y * 9 + x]);
            best_here = best_here.max(houses.plus(penalty).plus(credit));
        }
        best = best.max(best_here);
        best_row = best_row.max(V::splat(y as u16 * 9).and(best.equals(best_here)));
    }
    best_row.plus(best.and(V::splat(POINT - 1))).words()
}

/// The parts of the score of each cell in each lane.
pub(in crate::solve::classic) struct Scores {
    /// A point for each candidate beyond the first, worked out afresh for every choice.
    spare: [Words; 81],
    /// The points earned by failed guesses.
    credit: [Words; 81],
    /// The lanes that have any credit.
    credited: LaneSet,
}

impl Scores {
    pub(super) const NONE: Self =
        Self { spare: [Words::ZERO; 81], credit: [Words::ZERO; 81], credited: LaneSet::NONE };

    /// Notes that a guess in `cell` failed with no further guess.
    #[inline]
    pub(super) fn credit(&mut self, lane: usize, cell: usize) {
        let credit = &mut self.credit[cell].0[lane];
        *credit = (*credit + CREDIT).min(TOP_CREDIT);
        self.credited = self.credited.or(LaneSet::of(lane));
    }

    pub(super) fn clear(&mut self, lane: usize) {
        if self.credited.has(lane) {
            self.credit.iter_mut().for_each(|credit| credit.0[lane] = 0);
            self.credited = self.credited.without(LaneSet::of(lane));
        }
    }
}
