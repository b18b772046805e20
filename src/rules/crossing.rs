//! Where two houses overlap.

use super::Rules;
use crate::board::{Cell, CellSet, House};
use crate::order::Order as _;

/// Two houses that share at least two cells, such as a row and a box.
pub(crate) struct Crossing {
    /// In the order of [`Rules::houses`].
    pub(crate) houses: [House; 2],
    pub(crate) shared: Vec<Cell>,
    /// The other cells of each house.
    pub(crate) rests: [CellSet; 2],
}

impl Rules {
    /// Those of rows first, then those of columns, each in reading order.
    pub(crate) fn crossings(&self) -> &[Crossing] {
        self.0.crossings.get_or_init(|| {
            let mut all = Vec::new();
            for (n, &one) in self.houses().iter().enumerate() {
                for &other in &self.houses()[(n + 1).max(self.lines().len())..] {
                    let shared = one.cells() & other.cells();
                    if shared.len() > 1 {
                        let houses = [one, other];
                        let rests = houses.map(|it| it.cells() - shared);
                        all.push(Crossing { houses, shared: shared.iter().collect(), rests });
                    }
                }
            }
            all.order_by_key(|crossing| (crossing.houses[0].kind(), crossing.shared[0]));
            all
        })
    }
}
