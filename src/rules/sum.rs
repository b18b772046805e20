//! Cells whose digits must add up to a total.

use super::{Constraint, Impossible, combinations};
use crate::board::{Cell, CellSet, Digit, DigitSet, Notes};

/// The digits of some cells, each times its weight, add up to `total`.
///
/// A cage has weights of 1. An arrow has -1 for its bulb, and a total of 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    /// No cell stands twice.
    pub(crate) terms: Vec<(Cell, i32)>,
    pub(crate) total: i32,
    /// Whether the weights are all 1 and no digit may repeat.
    pub(crate) is_cage: bool,
}

impl Sum {
    /// Different digits in `cells` make `total`.
    pub(crate) fn cage(cells: CellSet, total: u16) -> Self {
        let terms = cells.iter().map(|cell| (cell, 1)).collect();
        Self { terms, total: total.into(), is_cage: true }
    }

    /// The combinations of a cage for which each cell has a digit and each digit a cell.
    pub(crate) fn open_combinations(&self, open: &Notes) -> Vec<DigitSet> {
        let each = || self.terms.iter().map(|&(cell, _)| open[cell]);
        let settled: DigitSet = each().filter_map(DigitSet::sole).collect();
        let digits = each().fold(DigitSet::EMPTY, DigitSet::union);
        let all = combinations(digits, self.terms.len(), self.total);
        all.filter(|&it| settled.is_subset(it) && each().all(|own| own.intersects(it))).collect()
    }

    /// The least and the most that a term can come to.
    fn range(open: &Notes, (cell, weight): (Cell, i32)) -> (i32, i32) {
        let worth = |digit: Option<Digit>| digit.map_or(0, |digit| weight * i32::from(digit.get()));
        let (low, high) = (worth(open[cell].first()), worth(open[cell].last()));
        (low.min(high), low.max(high))
    }
}

impl Constraint for Sum {
    fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    fn required(&self, open: &Notes) -> DigitSet {
        let all = self.is_cage.then(|| self.open_combinations(open)).into_iter().flatten();
        all.reduce(|a, b| a & b).unwrap_or_default()
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let usable = self.is_cage.then(|| {
            self.open_combinations(open).into_iter().fold(DigitSet::EMPTY, DigitSet::union)
        });
        let ranges = self.terms.iter().map(|&term| Self::range(open, term));
        let (least, most) = ranges.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
        for &(cell, weight) in &self.terms {
            // The other terms must be able to make up the rest.
            let (low, high) = Self::range(open, (cell, weight));
            let share = self.total - (most - high)..=self.total - (least - low);
            let fits = |digit: &Digit| share.contains(&(weight * i32::from(digit.get())));
            let left: DigitSet =
                usable.map_or(open[cell], |it| it & open[cell]).iter().filter(fits).collect();
            left.first().ok_or(Impossible)?;
            open[cell] = left;
        }
        Ok(())
    }
}
