//! Which cells of a set touch along an edge.

use super::{CellSet, Size};

impl CellSet {
    /// The other cells that share an edge with one of these, on the largest board.
    pub(crate) fn fringe(self) -> Self {
        self.iter().fold(Self::EMPTY, |all, cell| all | Size::LARGEST.neighbours(cell)) - self
    }

    /// Its connected parts, in the order of their first cells.
    pub(crate) fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut piece = Self::of(self.first()?);
            while piece.fringe().intersects(self) {
                piece |= piece.fringe() & self;
            }
            self -= piece;
            Some(piece)
        })
    }
}
