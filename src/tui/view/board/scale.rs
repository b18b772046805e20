//! The sizes that a board is drawn at, and where its cells and lines then fall.

use super::primitives::Primitives;
use super::spot::Spot;
use crate::board::Cell;
use crate::scene::Backdrop;

/// The size of a cell in characters, and what parts it from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) ruling: Ruling,
}

/// Where there is room for a line, besides along the walls that cross the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ruling {
    Nowhere,
    /// Between columns. Rows are parted by an underline.
    Columns,
    /// Round every cell, so that a clue can stand on any edge.
    Lattice,
}

impl Scale {
    /// The best first.
    pub(super) const ALL: [Self; 17] = {
        const fn scale(width: u16, height: u16, ruling: Ruling) -> Scale {
            Scale { width, height, ruling }
        }
        use Ruling::{Columns, Lattice, Nowhere};
        [
            scale(11, 5, Lattice),
            scale(11, 5, Columns),
            scale(9, 4, Lattice),
            scale(9, 3, Columns),
            scale(7, 3, Lattice),
            scale(7, 3, Columns),
            scale(5, 2, Lattice),
            scale(5, 2, Columns),
            scale(5, 1, Lattice),
            scale(4, 1, Lattice),
            scale(3, 1, Lattice),
            scale(5, 1, Columns),
            scale(4, 1, Columns),
            scale(3, 1, Columns),
            scale(3, 1, Nowhere),
            scale(2, 1, Columns),
            scale(2, 1, Nowhere),
        ]
    };
}

/// What runs through one column or row of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Track {
    /// The cells with so many before them.
    Cell(isize),
    /// The line before those cells.
    Line(isize),
    Margin,
}

impl Track {
    /// The rows or columns of cells that it touches, which may be beyond the edge.
    pub(super) fn touches(self) -> [isize; 2] {
        match self {
            Self::Cell(n) => [n, n],
            Self::Line(n) => [n - 1, n],
            Self::Margin => [-1, -1],
        }
    }
}

/// A board's columns of characters, or its rows.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub(super) tracks: Vec<Track>,
    starts: Vec<u16>,
    cell: u16,
}

impl Axis {
    /// `pad` is space before each line but the first, to match that before a narrow cell's digit.
    fn new(
        side: usize,
        cell: u16,
        pad: u16,
        margins: [u16; 2],
        ruled: impl Fn(isize) -> bool,
    ) -> Self {
        let (mut tracks, mut starts) = (vec![Track::Margin; margins[0].into()], Vec::new());
        tracks.push(Track::Line(0));
        for n in 0..side as isize {
            starts.push(tracks.len() as u16);
            tracks.extend((0..cell).map(|_| Track::Cell(n)));
            if ruled(n + 1) {
                tracks.extend((0..pad).map(|_| Track::Margin).chain([Track::Line(n + 1)]));
            }
        }
        tracks.extend((0..margins[1]).map(|_| Track::Margin));
        Self { tracks, starts, cell }
    }

    pub(super) fn length(&self) -> u16 {
        self.tracks.len() as u16
    }

    pub(super) fn start(&self, n: usize) -> u16 {
        self.starts[n]
    }

    /// Where the line before the cell with `n` before it runs, if it has room.
    pub(super) fn line(&self, n: isize) -> Option<u16> {
        self.tracks.iter().position(|&track| track == Track::Line(n)).map(|at| at as u16)
    }

    /// Where so many half cells from the first line lead. `middle` is that of a cell.
    fn place(&self, halves: isize, middle: u16) -> Option<u16> {
        match usize::try_from(halves).ok()? {
            even if even % 2 == 0 => self.line(halves / 2),
            odd => Some(self.starts.get(odd / 2)? + middle.min(self.cell - 1)),
        }
    }
}

/// A board at one scale.
#[derive(Clone, Debug)]
pub(super) struct Geometry {
    pub(super) scale: Scale,
    pub(super) across: Axis,
    pub(super) down: Axis,
}

impl Geometry {
    pub(super) fn new(backdrop: &Backdrop, primitives: &Primitives, scale: Scale) -> Self {
        let side = backdrop.side();
        let pad = u16::from(scale.width == 2 && scale.ruling == Ruling::Nowhere);
        let (beside, over) = primitives.margins(side);
        let across = Axis::new(side, scale.width, pad, beside, |n| {
            scale.ruling >= Ruling::Columns || walled(backdrop, |along| (along, n), (0, 1))
        });
        let down = Axis::new(side, scale.height, 0, over, |n| {
            scale.ruling == Ruling::Lattice || walled(backdrop, |along| (n, along), (1, 0))
        });
        Self { scale, across, down }
    }

    /// Its width and height, with the clues in its margins.
    pub(super) fn size(&self) -> (u16, u16) {
        (self.across.length(), self.down.length())
    }

    /// Whether every wall has room for a line.
    pub(super) fn shows_walls(&self, backdrop: &Backdrop) -> bool {
        backdrop.cells().all(|cell| {
            let (y, x) = (cell.y() as isize, cell.x() as isize);
            let open = |y, x| !backdrop.is_wall(Some(cell), backdrop.cell(y, x));
            (self.down.line(y).is_some() || open(y - 1, x))
                && (self.across.line(x).is_some() || open(y, x - 1))
        })
    }

    /// The top left character of a cell.
    pub(super) fn origin(&self, cell: Cell) -> (u16, u16) {
        (self.across.start(cell.x()), self.down.start(cell.y()))
    }

    /// The character at a spot on the board, unless that is on a line with no room.
    pub(super) fn place(&self, spot: Spot) -> Option<(u16, u16)> {
        let Scale { width, height, .. } = self.scale;
        Some((self.across.place(spot.x, width / 2)?, self.down.place(spot.y, (height - 1) / 2)?))
    }
}

/// Whether a wall runs all the way along a row or column of cells, on the side `back` from them.
fn walled(backdrop: &Backdrop, at: impl Fn(isize) -> (isize, isize), back: (isize, isize)) -> bool {
    (0..backdrop.side() as isize)
        .map(at)
        .all(|(y, x)| backdrop.is_wall(backdrop.cell(y, x), backdrop.cell(y - back.0, x - back.1)))
}
