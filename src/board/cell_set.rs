//! Sets of cells.

use super::Cell;
use super::set_ops::set_ops;

const WORDS: usize = Cell::SLOTS / 64;

/// A set of cells, such as the places left for a digit.
#[derive(Clone, Copy, Default, Eq, PartialOrd, Ord)]
#[repr(align(16))]
pub(crate) struct CellSet([u64; WORDS]);

macro_rules! combine {
    ($one:expr, $other:expr, |$a:ident, $b:ident| $result:expr) => {{
        #[inline(always)]
        const fn word($a: u64, $b: u64) -> u64 {
            $result
        }
        let ([a, b, c, d], [e, f, g, h]) = ($one.0, $other.0);
        CellSet([word(a, e), word(b, f), word(c, g), word(d, h)])
    }};
}

set_ops!(CellSet, Cell, Cells, combine);

/// Loading a whole set is quicker than setting one word of it, which stalls the vector
/// operation that reads it next.
static SINGLETONS: [CellSet; Cell::SLOTS] = {
    let mut table = [CellSet::EMPTY; Cell::SLOTS];
    let mut slot = 0;
    while slot < Cell::SLOTS {
        table[slot].0[slot / 64] = 1 << (slot % 64);
        slot += 1;
    }
    table
};

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    /// The set of one member.
    #[inline]
    pub(crate) const fn of(cell: Cell) -> Self {
        SINGLETONS[cell.slot()]
    }

    /// So many rows and columns of cells, down and to the right from `corner`.
    pub(crate) const fn rectangle(corner: Cell, height: usize, width: usize) -> Self {
        let (mut cells, mut y) = (Self::EMPTY, corner.y());
        while y < corner.y() + height {
            let slot = Cell::at(y, corner.x()).slot();
            cells.0[slot / 64] |= ((1 << width) - 1) << (slot % 64);
            y += 1;
        }
        cells
    }

    /// For each row, a bit for each of its members, the leftmost lowest.
    #[inline]
    pub(crate) fn rows(self) -> [u16; Cell::STRIDE] {
        crate::array::from_fn(|y| (self.0[y / 4] >> (y % 4 * Cell::STRIDE)) as u16)
    }

    /// The reverse of [`Self::rows`].
    #[inline]
    pub(crate) fn from_rows(rows: [u16; Cell::STRIDE]) -> Self {
        let row = |y: usize| u64::from(rows[y]) << (y % 4 * Cell::STRIDE);
        let word = |y: usize| row(y) | row(y + 1) | row(y + 2) | row(y + 3);
        Self([word(0), word(4), word(8), word(12)])
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        // Without an instruction for counting, it pays to lay sparse words over each other: a
        // carry-save adder leaves ones and twos. The last word is for the largest boards only.
        let (ones, twos) = (a ^ b ^ c, (a & b) | (c & (a ^ b)));
        (ones.count_ones() + 2 * twos.count_ones() + if d == 0 { 0 } else { d.count_ones() })
            as usize
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline]
    pub(crate) const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.slot() / 64] >> (cell.slot() % 64) & 1 == 1
    }

    /// Its member, if it has exactly one.
    #[inline]
    pub(crate) fn sole(self) -> Option<Cell> {
        // One member leaves one bit when the words are laid over each other. Several can too,
        // if they lie in the same place of different words, but then the sum carries.
        let [a, b, c, d] = self.0;
        let any = a | b | c | d;
        let sum = a.wrapping_add(b).wrapping_add(c).wrapping_add(d);
        let is_one_bit = any & any.wrapping_sub(1) == 0 && any != 0;
        if !is_one_bit || sum != any {
            return None;
        }
        self.first().filter(|&cell| self.without(cell).is_empty())
    }

    /// Its members in reading order.
    #[inline]
    pub(crate) const fn iter(self) -> Cells {
        Cells { words: self.0, first_slot: 0 }
    }
}

impl PartialEq for CellSet {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl std::hash::Hash for CellSet {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

#[derive(Clone)]
pub(crate) struct Cells {
    /// The members not yet visited. Words move down as they are used up, which keeps them in
    /// registers.
    words: [u64; WORDS],
    first_slot: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.words[0] == 0 {
            let [_, b, c, d] = self.words;
            if b | c | d == 0 {
                return None;
            }
            (self.words, self.first_slot) = ([b, c, d, 0], self.first_slot + 64);
        }
        let slot = self.first_slot + self.words[0].trailing_zeros() as usize;
        self.words[0] &= self.words[0] - 1;
        Some(Cell::from_slot(slot))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = CellSet(self.words).len();
        (left, Some(left))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::{Random, Seed};

    #[test]
    fn it_behaves_as_an_ordered_set() {
        let mut random = Random::new(Seed(1));
        for members in (0..5).cycle().take(2000) {
            // Slots 64 apart are the hard case for `sole`.
            let mut any_cell = || Cell::from_slot(random.below(4) * 64 + [0, 63][random.below(2)]);
            let model: BTreeSet<_> = (0..members).map(|_| any_cell()).collect();
            let set: CellSet = model.iter().copied().collect();
            assert!(set.iter().eq(model.iter().copied()));
            assert_eq!(set.len(), model.len());
            assert_eq!(set.sole(), model.first().copied().filter(|_| model.len() == 1));
            assert_eq!(CellSet::from_rows(set.rows()), set);
        }
    }
}
