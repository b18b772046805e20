//! Where the board lies among a drawing's cells, which may include margins for outside clues.

use crate::board::{Cell, Digit, Size};
use crate::format::error::Fault;
use crate::scene::Point;

/// Rows above and columns left of a cell of the drawing.
pub(super) type Place = (usize, usize);

#[derive(Clone, Copy)]
pub(super) struct Frame {
    corner: Place,
    pub(super) size: Size,
    /// The rows and columns of the board that the puzzle has. A puzzle that is not square, or has
    /// more digits than rows, is played in the corner of a larger board.
    pub(super) extent: Place,
}

impl Frame {
    /// `solved` has the places where the solution has a digit.
    pub(super) fn find(
        whole: Place,
        regions: &[Vec<Place>],
        solved: &[(Place, Digit)],
    ) -> Result<Self, Fault> {
        let of_regions = Size::all().filter_map(|size| {
            let fitting = regions.iter().filter(|region| region.len() == size.get());
            bounds(fitting.flatten().copied())
                .filter(|&(_, extent)| extent == (size.get(), size.get()))
        });
        let of_solution = bounds(solved.iter().map(|&(place, _)| place));
        let is_board = |&(_, (rows, columns)): &(Place, Place)| {
            rows == columns && solved.len() == rows * rows && rows >= Size::SMALLEST.get()
        };
        let (corner, extent) =
            of_regions.last().or(of_solution.filter(is_board)).unwrap_or(((0, 0), whole));
        let mut frame = Self { corner, size: Size::LARGEST, extent };
        let inside = solved.iter().filter(|(place, _)| frame.cell(*place).is_some());
        let highest = inside.map(|(_, digit)| usize::from(digit.get())).max().unwrap_or_default();
        let side = extent.0.max(extent.1).max(highest).max(Size::SMALLEST.get());
        frame.size = Size::new(side).ok_or(Fault::Size(side))?;
        Ok(frame)
    }

    pub(super) fn is_square(self) -> bool {
        self.extent == (self.size.get(), self.size.get())
    }

    pub(super) fn cell(self, (y, x): Place) -> Option<Cell> {
        let (y, x) = (y.checked_sub(self.corner.0)?, x.checked_sub(self.corner.1)?);
        let within = |line: usize, extent: usize| line < extent.min(self.size.get());
        (within(y, self.extent.0) && within(x, self.extent.1)).then(|| Cell::at(y, x))
    }

    pub(super) fn point(self, y: f32, x: f32) -> Point {
        Point::at(y - self.corner.0 as f32, x - self.corner.1 as f32)
    }
}

/// The corner and extent of the smallest rectangle round some places.
fn bounds(places: impl Iterator<Item = Place> + Clone) -> Option<(Place, Place)> {
    let (rows, columns) = (places.clone().map(|(y, _)| y), places.map(|(_, x)| x));
    let (top, left) = (rows.clone().min()?, columns.clone().min()?);
    Some(((top, left), (rows.max()? + 1 - top, columns.max()? + 1 - left)))
}
