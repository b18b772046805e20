//! Where a board stands in a picture, and how large.

use zeno::Point;

use crate::board::Cell;
use crate::picture::figure::Area;
use crate::scene::Backdrop;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    /// The top left corner of the first cell.
    corner: Point,
    /// The side of a cell.
    pub(super) cell: f32,
    /// Whether lengths are pixels, so that straight lines must keep to whole ones.
    pub(super) crisp: bool,
}

impl Frame {
    /// The largest that shows all of an [`extent`](super::extent()), in the middle of `room`, in points.
    pub(crate) fn fit(extent: Area, room: Area) -> Self {
        let cell = (room.width() / extent.width()).min(room.height() / extent.height());
        Self { corner: room.at(0.5, 0.5) - extent.at(0.5, 0.5) * cell, cell, crisp: false }
    }

    /// The same in pixels, where all cells must be equal to the pixel.
    pub(crate) fn fit_pixels(extent: Area, room: Area) -> Self {
        let cell = Self::fit(extent, room).cell.floor().max(1.0);
        let corner = room.at(0.5, 0.5) - extent.at(0.5, 0.5) * cell;
        Self { corner: Point::new(corner.x.round(), corner.y.round()), cell, crisp: true }
    }

    /// The point so many cells across and down.
    pub(in crate::picture) fn at(&self, across: f32, down: f32) -> Point {
        self.corner + Point::new(across, down) * self.cell
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        self.area(cell).at(0.5, 0.5)
    }

    pub(super) fn area(&self, cell: Cell) -> Area {
        let corner = self.at(cell.x() as f32, cell.y() as f32);
        Area {
            left: corner.x,
            top: corner.y,
            right: corner.x + self.cell,
            bottom: corner.y + self.cell,
        }
    }

    pub(super) fn cell_at(&self, point: Point, backdrop: &Backdrop) -> Option<Cell> {
        let place = ((point - self.corner) / self.cell).floor();
        backdrop.cell(place.y as isize, place.x as isize)
    }

    /// A share of a cell's side, for something with straight edges.
    pub(super) fn length(&self, share: f32) -> f32 {
        self.snap(share * self.cell).max(if self.crisp { 1.0 } else { 0.0 })
    }

    /// A share of a cell's side, for the width of a curve.
    pub(super) fn weight(&self, share: f32) -> f32 {
        (share * self.cell).max(if self.crisp { 1.0 } else { 0.0 })
    }

    pub(super) fn snap(&self, length: f32) -> f32 {
        if self.crisp { length.round() } else { length }
    }

    /// A straight line along an axis, with square ends.
    pub(super) fn bar(&self, from: Point, to: Point, width: f32) -> Area {
        let start = |one: f32, other: f32| self.snap(one.min(other) - width / 2.0);
        let end = |one: f32, other: f32| self.snap(one.max(other) - width / 2.0) + width;
        Area {
            left: start(from.x, to.x),
            top: start(from.y, to.y),
            right: end(from.x, to.x),
            bottom: end(from.y, to.y),
        }
    }
}
