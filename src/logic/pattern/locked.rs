//! The search that naked and hidden subsets share: so many items with only so many options.

use crate::board::{CellSet, Digit, DigitSet};
use crate::logic::{Flow, Position};

/// Some items, each with a bit for every option that it has: cells and their candidates, or
/// digits and their places.
type Options = [u16; Digit::COUNT];

#[inline]
fn width(bits: u16) -> usize {
    DigitSet::from_bits(bits).len()
}

/// The candidates of each of `cells`, in reading order.
#[inline]
pub(in crate::logic) fn candidates_along(cells: CellSet, position: &Position) -> Options {
    let mut options = Options::default();
    for (own, cell) in options.iter_mut().zip(cells) {
        *own = position.candidates(cell).bits();
    }
    options
}

/// For each option, the items that have it.
#[inline]
pub(super) fn transposed(options: Options) -> Options {
    /// For each byte, a word for each of its bits: all ones if that is set.
    static SPREAD: [[u16; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut n = 0;
        while n < 256 * 8 {
            table[n / 8][n % 8] = if (n / 8) >> (n % 8) & 1 == 1 { u16::MAX } else { 0 };
            n += 1;
        }
        table
    };
    let mut items = Options::default();
    for (item, bits) in options.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
        let spread = bits.to_le_bytes().map(|byte| SPREAD[usize::from(byte)]);
        for (all, has) in items.iter_mut().zip(spread.as_flattened()) {
            *all |= has & 1 << item;
        }
    }
    items
}

/// Those of `cells` whose places among them are the bits of `places`.
pub(in crate::logic) fn cells_at(cells: CellSet, places: u16) -> CellSet {
    cells.iter().enumerate().filter(|(n, _)| places >> n & 1 == 1).map(|(_, cell)| cell).collect()
}

/// Visits each choice of `size` items that have `size` options between them, as the bits of the
/// items and of the options. Items with one option take no part, and some must be left over.
#[inline]
pub(in crate::logic) fn each_locked(
    options: Options,
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let (mut pool, mut all) = (0, 0);
    for (index, &bits) in options.iter().enumerate() {
        pool |= u16::from((2..=size).contains(&width(bits))) << index;
        all |= bits;
    }
    if width(pool) < size || width(all) <= size {
        return Flow::Continue(());
    }
    Choice { options: &options, size, chosen: 0, union: 0 }.extend(pool, size, visit)
}

#[derive(Clone, Copy)]
struct Choice<'a> {
    options: &'a Options,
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
        while width(pool) >= wanted {
            let index = pool.trailing_zeros() as usize;
            pool &= pool - 1;
            let (chosen, union) = (self.chosen | 1 << index, self.union | self.options[index]);
            if wanted == 1 && width(union) == self.size {
                visit(chosen, union)?;
            } else if wanted > 1 && width(union) <= self.size {
                Self { chosen, union, ..self }.extend(pool, wanted - 1, visit)?;
            }
        }
        Flow::Continue(())
    }
}
