//! Counting to two in nine houses at once.

use crate::board::{CellSet, HouseKind};

/// For each cell, whether a run of cells that starts there holds at least one member of a
/// set, and whether it holds at least two.
#[derive(Clone, Copy)]
struct Tally {
    once: u128,
    twice: u128,
}

impl Tally {
    /// Adds to each run the two that start `stride` and twice `stride` cells later.
    #[inline]
    fn tripled(self, stride: u32) -> Self {
        let [a, b, c] = [0, 1, 2].map(|n| self.once >> (n * stride));
        let within = self.twice | self.twice >> stride | self.twice >> (2 * stride);
        Self { once: a | b | c, twice: within | (a & b) | (c & (a | b)) }
    }
}

/// Nine cells as three runs of three, by the distance within a run and between runs.
const fn nine_cells([near, far]: [u32; 2]) -> u128 {
    (1 | 1 << near | 1 << (2 * near)) * (1 | 1 << far | 1 << (2 * far))
}

/// The members of `cells` that have no other member in their house of this kind.
#[inline]
pub(in crate::logic) fn alone_in(kind: HouseKind, cells: CellSet) -> CellSet {
    let (shape, first_cells) = match kind {
        HouseKind::Row => ([1, 3], [9, 27]),
        HouseKind::Column => ([9, 27], [1, 3]),
        HouseKind::Block => ([1, 9], [3, 27]),
    };
    let tally = Tally { once: cells.bits(), twice: 0 }.tripled(shape[0]).tripled(shape[1]);
    // Multiplying stamps a whole house on each first cell. Houses of a kind never overlap,
    // so nothing carries.
    cells - CellSet::from_bits((tally.twice & nine_cells(first_cells)) * nine_cells(shape))
}

/// For each crossing of a box with a line of this kind that holds any of `cells`, its first cell.
#[inline]
pub(super) fn crossings(line: HouseKind, cells: CellSet) -> CellSet {
    let (stride, first_cells) = match line {
        HouseKind::Row => (1, nine_cells([9, 27]) * 0b001_001_001),
        _ => (9, nine_cells([3, 27]) * 0b111),
    };
    CellSet::from_bits(Tally { once: cells.bits(), twice: 0 }.tripled(stride).once & first_cells)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::random::{Random, Seed};

    #[test]
    fn it_agrees_with_counting_house_by_house() {
        let mut random = Random::new(Seed(1));
        for density in (2..12).cycle().take(300) {
            let cells: CellSet = Cell::all().filter(|_| random.below(density) == 0).collect();
            for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Block] {
                let counted = kind.houses().filter_map(|house| (cells & house.cells()).sole());
                assert_eq!(alone_in(kind, cells), counted.collect());
            }
        }
    }
}
