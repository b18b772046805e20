//! Places on a board, to the nearest half cell.

use crate::board::Cell;
use crate::scene::Backdrop;

/// Half cells down and across from the board's top left corner: odd in the middle of a cell, and
/// even on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) y: isize,
    pub(super) x: isize,
}

impl Spot {
    pub(super) fn centre(cell: Cell) -> Self {
        Self { y: 2 * cell.y() as isize + 1, x: 2 * cell.x() as isize + 1 }
    }

    pub(super) fn is_centre(self) -> bool {
        self.y & self.x & 1 == 1
    }

    /// The cell that it is in the middle of.
    pub(super) fn cell(self, backdrop: &Backdrop) -> Option<Cell> {
        backdrop.cell(self.y.div_euclid(2), self.x.div_euclid(2)).filter(|_| self.is_centre())
    }

    pub(super) fn is_outside(self, side: usize) -> bool {
        [self.y, self.x].iter().any(|halves| !(0..=2 * side as isize).contains(halves))
    }

    /// The way to `other`, as a king would step.
    pub(super) fn towards(self, other: Self) -> (isize, isize) {
        ((other.y - self.y).signum(), (other.x - self.x).signum())
    }

    /// Every spot on the way through `turns`.
    pub(super) fn trail(turns: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut spots: Vec<Self> = Vec::new();
        for turn in turns {
            while spots.last() != Some(&turn) {
                let last = *spots.last().unwrap_or(&turn);
                let (down, across) = last.towards(turn);
                spots.push(Self { y: last.y + down, x: last.x + across });
            }
        }
        spots
    }
}
