//! Rearrangements of a 9x9 grid that keep the classic rules, and so keep a puzzle's solutions and difficulty.

use super::{Cell, ClassicGrid, Digit, Grid};
use crate::random::Random;

/// A relabelling of the digits together with a reordering of the cells.
#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    transposed: bool,
    digits: [Digit; 9],
}

impl Shuffle {
    /// Any of the 1.2 trillion rearrangements.
    pub(crate) fn any(random: &mut Random) -> Self {
        Self::with_lines(random, |random| {
            let bands = three_in_any_order(random);
            let within = [(); 3].map(|()| three_in_any_order(random));
            std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
        })
    }

    /// A rearrangement after which rotationally symmetric givens are still so.
    ///
    /// Daily puzzles are dealt with it: what it draws from `random` must never change.
    pub(crate) fn rotational(random: &mut Random) -> Self {
        Self::with_lines(random, |random| {
            let outer_band = random.below(2) * 6;
            let [a, b, c] = three_in_any_order(random).map(|line| outer_band + line);
            let d = 3 + random.below(2) * 2;
            [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
        })
    }

    fn with_lines(random: &mut Random, lines: impl Fn(&mut Random) -> [usize; 9]) -> Self {
        let (rows, columns) = (lines(random), lines(random));
        let transposed = random.below(2) == 1;
        let mut digits = std::array::from_fn(Digit::from_index);
        random.shuffle(&mut digits);
        Self { rows, columns, transposed, digits }
    }

    /// Where `cell` goes.
    pub(crate) fn cell(&self, cell: Cell) -> Cell {
        let (y, x) = (self.rows[cell.y()], self.columns[cell.x()]);
        if self.transposed { Cell::at(x, y) } else { Cell::at(y, x) }
    }

    /// What `digit` becomes.
    pub(crate) fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    /// For a 9x9 grid.
    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        ClassicGrid::of(grid).map_or(*grid, |packed| self.packed(&packed).into())
    }

    pub(crate) fn packed(&self, grid: &ClassicGrid) -> ClassicGrid {
        let mut shuffled = ClassicGrid::EMPTY;
        for placed in grid.placed() {
            shuffled.set(self.cell(placed.cell), Some(self.digit(placed.digit)));
        }
        shuffled
    }
}

fn three_in_any_order(random: &mut Random) -> [usize; 3] {
    let mut order = [0, 1, 2];
    random.shuffle(&mut order);
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::random::Seed;
    use crate::rules::Rules;

    #[test]
    fn shuffles_keep_who_sees_whom() {
        let (mut random, rules) = (Random::new(Seed(1)), Rules::classic());
        for make in [Shuffle::any, Shuffle::rotational].repeat(20) {
            let shuffle = make(&mut random);
            for cell in Size::NINE.cells() {
                let moved = rules.peers(cell).iter().map(|peer| shuffle.cell(peer)).collect();
                assert_eq!(rules.peers(shuffle.cell(cell)), moved);
            }
        }
    }

    #[test]
    fn rotational_shuffles_keep_opposite_cells_opposite() {
        let opposite = |cell: Cell| Cell::at(8 - cell.y(), 8 - cell.x());
        let mut random = Random::new(Seed(2));
        for _ in 0..40 {
            let shuffle = Shuffle::rotational(&mut random);
            for cell in Size::NINE.cells() {
                assert_eq!(shuffle.cell(opposite(cell)), opposite(shuffle.cell(cell)));
            }
        }
    }
}
