//! Jigsaw pieces, made from boxes by trading cells between neighbours.

use crate::board::{Cell, CellSet, Grid, Size};
use crate::generate::Symmetry;
use crate::random::Random;
use crate::rules::Rules;
use crate::rules::kinds::Jigsaw;

/// Regions that are each in one piece, and compact.
#[derive(Clone)]
pub(super) struct Pieces {
    size: Size,
    all: Vec<CellSet>,
}

impl Pieces {
    pub(super) fn boxes(size: Size) -> Self {
        Self { size, all: size.boxes().collect() }
    }

    /// `others`, with these pieces in place of the boxes.
    pub(super) fn under(&self, others: &Rules) -> Rules {
        others.with(self.all.iter().copied().map(Jigsaw::region))
    }

    /// Whether so few pieces are still boxes that the board looks like a jigsaw.
    pub(super) fn are_irregular(&self) -> bool {
        self.size.boxes().filter(|it| self.all.contains(it)).count() <= self.all.len() / 8
    }

    /// Trades cells freely, keeping `symmetry`. No grid may fit the result.
    pub(super) fn reshape(&mut self, symmetry: Symmetry, random: &mut Random) {
        for _ in 0..self.size.area() {
            let Some((given, taken)) = self.any_trade(random, |_, _| true) else { continue };
            let [given_too, taken_too] = [given, taken].map(|it| symmetry.partner(it, self.size));
            let mut traded = self.clone();
            traded.trade(given, taken);
            let cells: CellSet = [given, taken, given_too, taken_too].into_iter().collect();
            if cells.len() == 4 {
                traded.trade(given_too, taken_too);
            }
            let image =
                |piece: &CellSet| piece.iter().map(|it| symmetry.partner(it, self.size)).collect();
            let mut changed = traded.all.iter().filter(|piece| !self.all.contains(piece));
            let keeps_symmetry =
                |piece| symmetry == Symmetry::Diagonal || traded.all.contains(&image(piece));
            if changed.all(|piece| self.is_shapely(*piece) && keeps_symmetry(piece)) {
                *self = traded;
            }
        }
    }

    /// Trades only cells that have the same digit in `solution`, which therefore still fits.
    pub(super) fn reshape_around(&mut self, solution: &Grid, random: &mut Random) {
        for _ in 0..self.size.area() {
            if let Some((given, taken)) =
                self.any_trade(random, |a, b| solution.get(a) == solution.get(b))
            {
                self.trade(given, taken);
                if ![given, taken].iter().all(|&cell| self.is_shapely(self.all[self.holder(cell)]))
                {
                    self.trade(given, taken);
                }
            }
        }
    }

    fn holder(&self, cell: Cell) -> usize {
        self.all.iter().position(|piece| piece.contains(cell)).unwrap_or_default()
    }

    /// A cell on the edge of a piece, and one of the piece beyond that touches the first piece.
    fn any_trade(
        &self,
        random: &mut Random,
        may: impl Fn(Cell, Cell) -> bool,
    ) -> Option<(Cell, Cell)> {
        let mut any = |cells: CellSet| cells.iter().nth(random.below(cells.len()));
        let given = any(self.size.cells())?;
        let own = self.all[self.holder(given)];
        let other = self.all[self.holder(any(self.size.neighbours(given) - own)?)];
        let touching = other & own.without(given).fringe();
        Some((given, any(touching.iter().filter(|&it| may(given, it)).collect())?))
    }

    fn trade(&mut self, one: Cell, other: Cell) {
        for piece in [one, other].map(|cell| self.holder(cell)) {
            self.all[piece] ^= CellSet::of(one).with(other);
        }
    }

    /// Whether `piece` hangs together, and is neither a stripe nor a snake.
    fn is_shapely(&self, piece: CellSet) -> bool {
        let rows = piece.rows();
        let height = rows.iter().filter(|&&row| row != 0).count();
        let width = rows.iter().fold(0, |all, row| all | row).count_ones() as usize;
        let across = rows.iter().map(|row| (row & row >> 1).count_ones());
        let down = rows.windows(2).map(|pair| (pair[0] & pair[1]).count_ones());
        // A snake has one join fewer than it has cells, and each block of 2x2 adds one.
        let joins = across.chain(down).sum::<u32>() as usize;
        let side = self.size.get();
        let (blocks, longest) = match side {
            ..6 => (0, 3),
            6..8 => (0, 4),
            8..12 => (1, 5),
            12..16 => (3, 6),
            _ => (5, 7),
        };
        joins + 1 >= side + blocks && height.max(width) <= longest && piece.pieces().count() == 1
    }
}
