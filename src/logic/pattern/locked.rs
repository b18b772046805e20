//! The search that naked and hidden subsets share: so many items with only so many options.

use crate::board::{CellSet, House};
use crate::logic::Flow;

/// Visits each choice of `size` of the nine `options` whose union has `size` bits, as the
/// bits of the chosen indices and that union. Items with a single option take no part.
pub(super) fn each_locked(
    options: [u16; 9],
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |index: &usize| (2..=size).contains(&(options[*index].count_ones() as usize));
    let pool = (0..9).filter(fits).fold(0, |pool, index| pool | 1 << index);
    Choice { options: &options, size, chosen: 0, union: 0 }.extend(pool, size, visit)
}

#[derive(Clone, Copy)]
struct Choice<'a> {
    options: &'a [u16; 9],
    size: usize,
    chosen: u16,
    union: u16,
}

impl Choice<'_> {
    fn extend(
        self,
        mut pool: u16,
        wanted: usize,
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        while pool.count_ones() as usize >= wanted {
            let index = pool.trailing_zeros() as usize;
            pool &= pool - 1;
            let (chosen, union) = (self.chosen | 1 << index, self.union | self.options[index]);
            let width = union.count_ones() as usize;
            if wanted == 1 && width == self.size {
                visit(chosen, union)?;
            } else if wanted > 1 && width <= self.size {
                Self { chosen, union, ..self }.extend(pool, wanted - 1, visit)?;
            }
        }
        Flow::Continue(())
    }
}

/// The cells of `house` whose places in it are the bits of `places`.
pub(super) fn cells_at(house: House, places: u16) -> CellSet {
    (0..9).filter(|n| places >> n & 1 == 1).map(|n| house.cell(n)).collect()
}
