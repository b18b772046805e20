//! The search that naked and hidden subsets share: so many items with only so many options.

use crate::board::{Cell, CellSet, House};
use crate::logic::{Flow, Position};

/// Nine items, each with a bit for every option that it has: cells and their candidates, or
/// digits and their places.
type Options = [u16; 9];

static CELLS: [[Cell; 9]; 27] = {
    let mut table = [[Cell::FIRST; 9]; 27];
    let mut n = 0;
    while n < 27 * 9 {
        table[n / 9][n % 9] = House::from_index(n / 9).cell(n % 9);
        n += 1;
    }
    table
};

/// How many of nine bits are set. The baseline x86-64 has no instruction for it.
#[inline]
fn width(bits: u16) -> usize {
    static WIDTHS: [u8; 512] = {
        let mut table = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            table[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        table
    };
    usize::from(WIDTHS[usize::from(bits) % 512])
}

/// The candidates of each cell of `house`.
#[inline]
pub(super) fn candidates_along(house: House, position: &Position) -> Options {
    CELLS[house.index()].map(|cell| position.candidates(cell).bits())
}

/// For each option, the items that have it.
#[inline]
pub(super) fn transposed(options: Options) -> Options {
    /// Bit `n` of the index, moved to the foot of the `n`th field of nine bits.
    static SPREAD: [u128; 512] = {
        let mut table = [0; 512];
        let mut bits = 1;
        while bits < 512 {
            table[bits] = table[bits / 2] << 9 | bits as u128 & 1;
            bits += 1;
        }
        table
    };
    let fields = options.iter().rfold(0, |all, &bits| all << 1 | SPREAD[usize::from(bits) % 512]);
    std::array::from_fn(|n| (fields >> (9 * n)) as u16 % 512)
}

/// The cells of `house` whose places in it are the bits of `places`.
pub(super) fn cells_at(house: House, places: u16) -> CellSet {
    (0..9).filter(|n| places >> n & 1 == 1).map(|n| CELLS[house.index()][n]).collect()
}

/// Visits each choice of `size` items that have `size` options between them, as the bits of the
/// items and of the options. Items with one option take no part, and some must be left over.
#[inline]
pub(super) fn each_locked(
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
