//! Finding the cells that are alone in their house, for all the houses of a kind at once.
//!
//! Nearly every digit that a rating places is found here, so rows, columns and boxes are done
//! on the bits of whole rows.

use super::Rules;
use crate::board::{CellSet, House};

/// The columns that any of `rows` has a bit in, and those that several have.
#[inline]
fn once_and_twice(rows: &[u16]) -> (u16, u16) {
    rows.iter().fold((0, 0), |(once, twice), row| (once | row, twice | (once & row)))
}

#[inline]
fn has_several(bits: u16) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

#[inline]
fn alone_in_any(houses: &[House], cells: CellSet) -> CellSet {
    houses.iter().filter_map(|house| (cells & house.cells()).sole()).collect()
}

impl Rules {
    /// The members of `cells` that have no other member in their box or region.
    #[inline]
    pub(crate) fn alone_in_a_region(&self, cells: CellSet) -> CellSet {
        let Some((height, width)) = self.0.box_shape else {
            return alone_in_any(self.regions(), cells);
        };
        let mut rows = cells.rows();
        for band in rows[..self.size().get()].chunks_exact_mut(height) {
            let (once, twice) = once_and_twice(band);
            // A band has as many boxes as rows.
            let boxes = (0..height).map(|n| ((1 << width) - 1) << (n * width));
            let is_crowded = |&columns: &u16| has_several(once & columns) | (twice & columns != 0);
            let crowded = boxes.map(|it| if is_crowded(&it) { it } else { 0 }).sum::<u16>();
            band.iter_mut().for_each(|row| *row &= !crowded);
        }
        CellSet::from_rows(rows)
    }

    /// The members of `cells` that have no other member in some house that is not a region.
    #[inline]
    pub(crate) fn alone_elsewhere(&self, cells: CellSet) -> CellSet {
        let rows = cells.rows();
        let (_, twice) = once_and_twice(&rows);
        let in_a_line = rows.map(|row| if has_several(row) { row & !twice } else { row });
        CellSet::from_rows(in_a_line) | alone_in_any(self.extra_houses(), cells)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::random::{Random, Seed};
    use crate::rules::Rule;
    use crate::rules::kinds::Diagonal;

    #[test]
    fn it_agrees_with_counting_house_by_house() {
        let mut random = Random::new(Seed(1));
        for (size, density) in Size::all().cycle().zip((2..20).cycle()).take(500) {
            let rules = Rules::new(size, Diagonal.everywhere(size).unwrap());
            let cells = size.cells().iter().filter(|_| random.below(density) == 0).collect();
            let (regions, others): (Vec<_>, Vec<_>) =
                rules.houses().iter().partition(|house| house.is_region());
            assert_eq!(rules.alone_in_a_region(cells), alone_in_any(&regions, cells));
            assert_eq!(rules.alone_elsewhere(cells), alone_in_any(&others, cells));
        }
    }
}
