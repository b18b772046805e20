//! The rules: no digit twice in a row, column or box.

use super::{Cell, CellSet, Digit, Grid, House};

/// A digit that stands more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clash {
    pub(crate) house: House,
    pub(crate) digit: Digit,
    pub(crate) cells: CellSet,
}

impl Grid {
    /// Every broken rule, by digit and then by house.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> + '_ {
        Digit::all().flat_map(|digit| {
            let holders = self.cells_of(digit);
            House::all()
                .map(move |house| Clash { house, digit, cells: holders & house.cells() })
                .filter(|clash| clash.cells.len() > 1)
        })
    }

    /// The cells that take part in a clash.
    pub(crate) fn clashing(&self) -> CellSet {
        self.clashes().fold(CellSet::EMPTY, |all, clash| all | clash.cells)
    }

    /// The peers of `cell` that hold the same digit as it does.
    pub(crate) fn clashing_with(&self, cell: Cell) -> CellSet {
        self.get(cell).map_or(CellSet::EMPTY, |digit| self.cells_of(digit) & cell.peers())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_equal_digits_clash_exactly_when_they_share_a_house() {
        for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
            let pair = CellSet::of(a).with(b);
            let grid = Grid::from_fn(|cell| Digit::new(5).filter(|_| pair.contains(cell)));
            let same_box = (a.y() / 3, a.x() / 3) == (b.y() / 3, b.x() / 3);
            let breaks_a_rule = a != b && (a.y() == b.y() || a.x() == b.x() || same_box);
            assert_eq!(grid.clashing(), if breaks_a_rule { pair } else { CellSet::EMPTY });
        }
    }
}
