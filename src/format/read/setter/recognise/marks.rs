//! A drawing's shapes in terms of cells.

use super::tone::Tone;
use crate::board::{Cell, CellSet, Size};
use crate::format::CLUE_LENGTH;
use crate::scene::{Drawing, Figure, Point, Shape};

/// How far from a centre, an edge or a corner a mark may lie and still be on it.
const SLACK: f32 = 0.2;

/// A place, in cells down and across from the board's top left corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot(pub(super) f32, pub(super) f32);

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self(point.y.cells(), point.x.cells())
    }
}

impl Spot {
    pub(super) fn distance(self, other: Self) -> f32 {
        (self.0 - other.0).hypot(self.1 - other.1)
    }

    /// The row and column that it lies in, which may be off the board.
    pub(super) fn place(self) -> (isize, isize) {
        (self.0.floor() as isize, self.1.floor() as isize)
    }

    pub(super) fn cell(self, size: Size) -> Option<Cell> {
        size.step(Cell::FIRST, self.place().0, self.place().1)
    }

    /// How far it is from the middle of its cell, in the direction in which that is farther.
    fn offset(self) -> f32 {
        (self.0.rem_euclid(1.0) - 0.5).abs().max((self.1.rem_euclid(1.0) - 0.5).abs())
    }

    /// The cells that meet here: one at a centre, two on an edge and four at a corner.
    pub(super) fn touching(self, size: Size) -> CellSet {
        let steps = [(-SLACK, -SLACK), (-SLACK, SLACK), (SLACK, -SLACK), (SLACK, SLACK)];
        let cells = steps.map(|(down, across)| Self(self.0 + down, self.1 + across).cell(size));
        cells.into_iter().collect::<Option<_>>().unwrap_or_default()
    }
}

#[derive(Clone)]
pub(super) struct Path {
    /// Its number among the shapes.
    pub(super) at: usize,
    pub(super) ends: [Spot; 2],
    /// The cells that it runs through, or none if it does not keep to the middles of cells.
    pub(super) cells: Vec<Cell>,
    pub(super) is_headed: bool,
    pub(super) tone: Tone,
    /// In tenths of a cell.
    pub(super) weight: i16,
}

impl Path {
    pub(super) fn of(size: Size, at: usize, shape: &Shape) -> Option<Self> {
        let Shape::Free(Drawing {
            figure: Figure::Path { points, headed }, stroke, thickness, ..
        }) = shape
        else {
            return None;
        };
        let spots: Vec<Spot> = points.iter().map(|&point| point.into()).collect();
        Some(Self {
            at,
            ends: [*spots.first()?, *spots.last()?],
            cells: cells_along(size, &spots).unwrap_or_default(),
            is_headed: *headed,
            tone: Tone::of(*stroke),
            weight: thickness.0 / 100,
        })
    }
}

fn cells_along(size: Size, spots: &[Spot]) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = Vec::new();
    // A line that keeps to one side of its cells may turn only on their edges.
    let with_middle = |pair: &[Spot]| {
        let middle = Spot((pair[0].0 + pair[1].0) / 2.0, (pair[0].1 + pair[1].1) / 2.0);
        let is_across = pair.iter().all(|end| end.offset() > 0.48 && end.distance(middle) < 0.6);
        [Some(middle).filter(|_| is_across), Some(pair[1])]
    };
    let rest = spots.windows(2).flat_map(with_middle).flatten();
    let spots: Vec<_> = spots.first().copied().into_iter().chain(rest).collect();
    // A line may stop at the rim of a ring, and a curve passes between the middles of cells.
    let is_end = |at: usize| at == 0 || at + 1 == spots.len();
    let stops = spots
        .iter()
        .enumerate()
        .filter(|&(at, spot)| spot.offset() < if is_end(at) { 0.48 } else { 0.36 });
    for (_, spot) in stops.take(10 * CLUE_LENGTH) {
        let to = spot.cell(size)?;
        while let Some(&from) = cells.last().filter(|&&from| from != to) {
            let (down, across) =
                (to.y() as isize - from.y() as isize, to.x() as isize - from.x() as isize);
            let is_straight = down == 0 || across == 0 || down.abs() == across.abs();
            cells.push(if is_straight {
                size.step(from, down.signum(), across.signum())?
            } else {
                to
            });
        }
        if cells.is_empty() {
            cells.push(to);
        }
    }
    (cells.len() <= CLUE_LENGTH).then_some(cells)
}

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) at: usize,
    pub(super) centre: Spot,
    pub(super) height: f32,
    pub(super) width: f32,
    pub(super) is_round: bool,
    pub(super) is_turned: bool,
    pub(super) fill: Tone,
    pub(super) rim: Tone,
}

impl Patch {
    pub(super) fn of(at: usize, shape: &Shape) -> Option<Self> {
        let Shape::Free(Drawing { figure, stroke, fill, .. }) = shape else { return None };
        if let Figure::Path { points, headed: false } = figure {
            return Self::within(at, points, Tone::of(*fill), Tone::of(*stroke));
        }
        let Figure::Patch { centre, mut width, mut height, round, degrees } = *figure else {
            return None;
        };
        if degrees.rem_euclid(180) == 90 {
            (width, height) = (height, width);
        }
        Some(Self {
            at,
            centre: centre.into(),
            height: height.cells(),
            width: width.cells(),
            is_round: round,
            is_turned: degrees % 90 != 0,
            fill: Tone::of(*fill),
            rim: Tone::of(*stroke),
        })
    }

    /// A dot, a bulb or a square that is drawn as its outline.
    fn within(at: usize, points: &[Point], fill: Tone, rim: Tone) -> Option<Self> {
        let spots = points.iter().map(|&point| Spot::from(point));
        let low = spots.clone().reduce(|a, b| Spot(a.0.min(b.0), a.1.min(b.1)))?;
        let high = spots.clone().reduce(|a, b| Spot(a.0.max(b.0), a.1.max(b.1)))?;
        let (height, width) = (high.0 - low.0, high.1 - low.1);
        let gap = spots.clone().next()?.distance(spots.clone().next_back()?);
        let is_small = (0.15..0.98).contains(&width) && (height - width).abs() < 0.1;
        let centre = Spot(low.0 + height / 2.0, low.1 + width / 2.0);
        let (is_round, is_turned) = (points.len() > 8, false);
        (is_small && points.len() > 4 && gap < 0.05).then_some(Self {
            at,
            centre,
            height,
            width,
            is_round,
            is_turned,
            fill,
            rim,
        })
    }

    /// The cells whose middles it covers.
    pub(super) fn cells(&self, size: Size) -> CellSet {
        let is_within = |line: usize, centre: f32, length: f32| {
            (line as f32 + 0.5 - centre).abs() < length / 2.0 - 0.1
        };
        let covers = |cell: &Cell| {
            is_within(cell.y(), self.centre.0, self.height)
                && is_within(cell.x(), self.centre.1, self.width)
        };
        size.cells().iter().filter(covers).collect()
    }

    /// Whether it is a circle or a pill that a digit fits in.
    pub(super) fn is_bulb(&self) -> bool {
        self.is_round && (0.45..1.05).contains(&self.width.min(self.height)) && self.can_be_seen()
    }

    pub(super) fn can_be_seen(&self) -> bool {
        !self.fill.is_white() || !self.rim.is_white()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub(super) at: usize,
    pub(super) centre: Spot,
    pub(super) text: &'a str,
}

impl<'a> Label<'a> {
    pub(super) fn of(at: usize, shape: &'a Shape) -> Option<Self> {
        let Shape::Free(Drawing { figure: Figure::Text { centre, text, .. }, .. }) = shape else {
            return None;
        };
        Some(Self { at, centre: (*centre).into(), text: text.trim() })
    }
}
