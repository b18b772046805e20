//! The board before anything is written on it.

use super::{Hue, Shape};
use crate::board::{Cell, CellSet, Size};

/// What the rules print: the cells, the walls between regions, and the clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backdrop {
    pub(crate) size: Size,
    /// Boxes or jigsaw pieces. A heavy line runs round each, and round the board.
    pub(crate) regions: Vec<CellSet>,
    /// A later shape covers an earlier one.
    pub(crate) shapes: Vec<Shape>,
}

impl Backdrop {
    /// The number of cells along a side.
    pub(crate) fn side(&self) -> usize {
        self.size.get()
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size.cells().into_iter()
    }

    /// The cell so many rows down and columns across, if that is on the board.
    pub(crate) fn cell(&self, y: isize, x: isize) -> Option<Cell> {
        let inside = |n| usize::try_from(n).ok().filter(|&n| n < self.side());
        Some(Cell::at(inside(y)?, inside(x)?))
    }

    /// Whether it has boxes and nothing else.
    pub(crate) fn is_plain(&self) -> bool {
        self.shapes.is_empty() && self.is_boxed()
    }

    /// Whether all its regions are rectangles.
    pub(crate) fn is_boxed(&self) -> bool {
        self.regions.iter().copied().all(Self::is_rectangle)
    }

    pub(crate) fn is_rectangle(cells: CellSet) -> bool {
        let span = |of: fn(Cell) -> usize| {
            let all = cells.iter().map(of);
            all.clone().max().zip(all.min()).map_or(0, |(last, first)| last + 1 - first)
        };
        span(Cell::y) * span(Cell::x) == cells.len()
    }

    /// Outlines every shading, for where their looks must not tell of one another.
    pub(crate) fn with_shades_outlined(mut self) -> Self {
        let outline = |shape: &Shape| match *shape {
            Shape::Shade { cells, .. } => Some(Shape::Cage { cells, label: String::new() }),
            _ => None,
        };
        self.shapes.extend(self.shapes.iter().filter_map(outline).collect::<Vec<_>>());
        self
    }

    /// Outlines each shading that touches another of its hue, so that the two do not read as one.
    /// Those as large as a row are houses, whose hue pairs them with nothing, so it changes too.
    pub(crate) fn with_shades_apart(mut self) -> Self {
        let shade = |shape: &Shape| match *shape {
            Shape::Shade { cells, hue } => Some((cells, hue)),
            _ => None,
        };
        let shades: Vec<_> = self.shapes.iter().filter_map(shade).collect();
        let touches = |&&(cells, hue): &&(CellSet, Hue)| {
            let mut others = shades.iter().filter(|&&(other, its)| other != cells && its == hue);
            others.any(|&(other, _)| other.intersects(cells | cells.fringe()))
        };
        let touching: Vec<_> = shades.iter().filter(touches).map(|&(cells, _)| cells).collect();
        for (piece, own) in Hue::apart(&touching) {
            for shape in self.shapes.iter_mut().filter(|_| piece.len() == self.size.get()) {
                if let Shape::Shade { cells, hue } = shape
                    && *cells == piece
                {
                    *hue = own;
                }
            }
            self.shapes.push(Shape::Cage { cells: piece, label: String::new() });
        }
        self
    }

    /// Whether a heavy line parts two neighbours. `None` is a place beyond the edge.
    pub(crate) fn is_wall(&self, one: Option<Cell>, other: Option<Cell>) -> bool {
        let region = |cell| self.regions.iter().position(|region| region.contains(cell));
        one.map(region) != other.map(region)
    }
}
