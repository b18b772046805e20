//! Sixteen positions, interleaved so that one vector holds the same cell of each.

use super::node::PADDED_CELLS;

pub(super) const LANES: usize = 16;

/// The set of all nine digits.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// A word for each lane.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(in crate::solve::classic) struct Words(pub(super) [u16; LANES]);

impl Words {
    pub(super) const ZERO: Self = Self([0; LANES]);
}

/// Some of the lanes. It iterates over their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct LaneSet(pub(super) u16);

impl LaneSet {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u16::MAX);

    /// The lanes numbered under `count`.
    pub(super) fn first(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u16)
    }

    pub(super) fn of(lane: usize) -> Self {
        Self(1 << lane)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn has(self, lane: usize) -> bool {
        self.and(Self::of(lane)) != Self::NONE
    }

    pub(super) fn size(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(lane as usize)
    }
}

/// What a box tells the other boxes of its band and stack. A triad is the three cells that a
/// box shares with a row or a column.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// The candidates of each of its three rows.
    pub(super) rows: [Words; 3],
    /// The candidates of each of its three columns.
    pub(super) columns: [Words; 3],
    /// Its cells' sets added as numbers. This falls whenever a candidate goes.
    pub(super) weight: Words,
}

pub(in crate::solve::classic) struct Board {
    pub(super) cells: [Words; PADDED_CELLS],
    pub(super) boxes: [Summary; 9],
}

impl Board {
    pub(super) const EMPTY: Self = Self {
        cells: [Words::ZERO; PADDED_CELLS],
        boxes: [Summary { rows: [Words::ZERO; 3], columns: [Words::ZERO; 3], weight: Words::ZERO };
            9],
    };
}
