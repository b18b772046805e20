//! The kernel for any processor: plain arrays, which the compiler vectorises as far as it can.

use crate::array::from_fn;

use super::board::{Board, LANES, LaneSet, Words};
use super::sweep::{self, Outcome};
use super::vector::Vector;
use super::{Kernel, Node, Scores, choose};
use crate::board::ClassicGrid;

pub(in crate::solve::classic) struct Portable;

impl Kernel for Portable {
    fn load(&self, board: &mut Board, grids: &[ClassicGrid; LANES]) {
        for (cell, sets) in board.cells[..81].iter_mut().enumerate() {
            *sets = Words(from_fn(|lane| 1 << grids[lane].values()[cell] >> 1));
        }
        sweep::pencil_in::<Words>(board);
    }

    fn read(&self, board: &Board, digits: &mut [[u8; 81]; LANES]) {
        for (cell, sets) in board.cells[..81].iter().enumerate() {
            for (digits, set) in digits.iter_mut().zip(sets.0) {
                digits[cell] = set.trailing_zeros() as u8 + 1;
            }
        }
    }

    fn gather(&self, board: &mut Board, nodes: &[Node; LANES]) {
        for (cell, sets) in board.cells.iter_mut().enumerate() {
            *sets = Words(from_fn(|lane| nodes[lane].0[cell]));
        }
        sweep::summarise::<Words>(board);
    }

    fn scatter(&self, board: &Board, nodes: &mut [Node; LANES]) {
        for (cell, sets) in board.cells.iter().enumerate() {
            for (node, set) in nodes.iter_mut().zip(sets.0) {
                node.0[cell] = set;
            }
        }
    }

    fn sweep(&self, board: &mut Board, fewest_changes: u16) -> Outcome {
        sweep::sweep::<Words>(board, fewest_changes)
    }

    fn choose(&self, board: &Board, scores: &mut Scores) -> Words {
        choose::best_cells::<Words>(board, scores)
    }
}

/// Defines methods of two vectors by what they do in one lane.
macro_rules! lane_by_lane {
    ($($name:ident: |$a:ident, $b:ident| $word:expr;)*) => {$(
        #[inline]
        fn $name(mut self, other: Self) -> Self {
            for lane in 0..LANES {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                self.0[lane] = $word;
            }
            self
        }
    )*};
}

impl Vector for Words {
    #[inline]
    fn splat(word: u16) -> Self {
        Self([word; LANES])
    }

    #[inline]
    fn load(words: &Words) -> Self {
        *words
    }

    #[inline]
    fn words(self) -> Words {
        self
    }

    lane_by_lane! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        without: |a, b| a & !b;
        plus: |a, b| a.wrapping_add(b);
        times: |a, b| a.wrapping_mul(b);
        min: |a, b| a.min(b);
        max: |a, b| a.max(b);
        equals: |a, b| if a == b { u16::MAX } else { 0 };
        only_if: |a, b| if b == 0 { 0 } else { a };
    }

    #[inline]
    fn points(self) -> Self {
        Self(from_fn(|lane| self.0[lane].count_ones() as u16 * choose::POINT))
    }

    #[inline]
    fn lanes(self) -> LaneSet {
        LaneSet((0..LANES).fold(0, |set, lane| set | self.0[lane] & 1 << lane))
    }
}
