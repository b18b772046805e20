//! What the rules about a number outside the board share.

use crate::board::{Cell, Size};
use crate::rules::Clue;
use crate::scene::Margin;

/// The cells that a clue outside the board looks along, nearest first.
pub(crate) fn ray(size: Size, first: Cell, (down, across): (i8, i8)) -> Vec<Cell> {
    let next = |&cell: &Cell| size.step(cell, down.into(), across.into());
    std::iter::successors(Some(first), next).take(size.get()).collect()
}

/// Where a clue stands and which of `headings` it looks in, if its cells cross the whole board
/// in one of them.
pub(super) fn place_and_heading(
    clue: &Clue,
    size: Size,
    headings: [(i8, i8); 4],
) -> Option<(Margin, (i8, i8))> {
    let first = *clue.cells().first()?;
    let looks_in = |&(down, across): &(i8, i8)| {
        size.step(first, (-down).into(), (-across).into()).is_none()
            && ray(size, first, (down, across)) == clue.cells()
    };
    let (down, across) = headings.into_iter().find(looks_in)?;
    Some((Margin { y: first.y() as i8 - down, x: first.x() as i8 - across }, (down, across)))
}
