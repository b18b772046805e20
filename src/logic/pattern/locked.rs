//! The search that naked and hidden subsets share: so many items with only so many options.
//!
//! If n cells of a house have n candidates between them, they use those digits up. If n digits have
//! n places between them, they use those cells up. It is one argument with cells and digits
//! swapped, so both are given here as bits: a house has at most 16 of either.

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::logic::{Flow, Position};

/// Some items, each with a bit for every option that it has: cells and their candidates, or
/// digits and their places.
pub(super) type Options = [u16; Digit::COUNT];

/// How many bits are set.
#[inline]
fn width(bits: u16) -> usize {
    DigitSet::from_bits(bits).len()
}

/// Those of `cells` whose places among them are the bits of `places`.
pub(super) fn cells_at(cells: &[Cell], places: u16) -> CellSet {
    (0..cells.len()).filter(|n| places >> n & 1 == 1).map(|n| cells[n]).collect()
}

/// Visits each choice of `size` of `cells` that have only `size` candidates between them.
#[inline]
pub(in crate::logic) fn each_naked(
    cells: &[Cell],
    position: &Position,
    size: usize,
    visit: &mut impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    // A cell with one candidate is a single, and some digit must be left over.
    let (mut options, mut pool, mut all) = (Options::default(), 0_u16, DigitSet::EMPTY);
    for (n, &cell) in cells.iter().enumerate() {
        let digits = position.candidates(cell);
        (options[n], all) = (digits.bits(), all | digits);
        pool |= u16::from((2..=size).contains(&digits.len())) << n;
    }
    if all.len() <= size {
        return Flow::Continue(());
    }
    each_locked(&options, pool, size, &mut |places, digits| {
        visit(cells_at(cells, places), DigitSet::from_bits(digits))
    })
}

/// Visits each choice of `size` items, from those in the bits of `pool`, that have `size` options
/// between them, as the bits of the items and of the options.
#[inline]
pub(super) fn each_locked(
    options: &Options,
    pool: u16,
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    Choice { options, size, chosen: 0, union: 0 }.extend(pool, size, visit)
}

/// The items that are `chosen` so far, and the `union` of their options.
#[derive(Clone, Copy)]
struct Choice<'a> {
    options: &'a Options,
    size: usize,
    chosen: u16,
    union: u16,
}

impl Choice<'_> {
    /// Adds `wanted` more items from `pool`, in rising order so that each choice comes once. The union
    /// only grows, so one that is too wide already is not extended.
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
