//! Sets of cells.

use super::set_ops::bit_set;
use super::{Cell, House};

/// A set of cells, such as the places left for a digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet(u128);

bit_set!(CellSet(u128), Cell, 81, Cells);

impl CellSet {
    /// The cells that see every one of these.
    #[inline]
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |all, cell| all & cell.peers())
    }

    /// The houses that hold every one of these: row, column, then box.
    pub(crate) fn common_houses(self) -> impl Iterator<Item = House> {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.is_subset(house.cells()))
    }
}
