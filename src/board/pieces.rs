//! Which cells of a set touch along an edge.

use super::CellSet;

impl CellSet {
    /// The other cells that share an edge with one of these, on the largest board.
    pub(crate) fn fringe(self) -> Self {
        let rows = self.rows();
        let row = |y: usize| rows.get(y).copied().unwrap_or(0);
        let beside = |y: usize| row(y) << 1 | row(y) >> 1 | row(y + 1) | row(y.wrapping_sub(1));
        Self::from_rows(crate::array::from_fn(beside)) - self
    }

    /// Its connected parts, in the order of their first cells.
    pub(crate) fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut piece = Self::of(self.first()?);
            while let more = piece.fringe() & self
                && !more.is_empty()
            {
                piece |= more;
            }
            self -= piece;
            Some(piece)
        })
    }
}
