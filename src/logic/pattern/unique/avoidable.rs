//! Avoidable rectangle.
//!
//! ```text
//! (1) . . | (2) . .      (1) and (2) are placed, not given
//! (2) . . | 17  . .
//! ```
//!
//! Two digits on the diagonals of a rectangle in two boxes could be swapped, unless one of
//! them is a given. So the corners that are still empty cannot complete such a rectangle.

use super::escape::{Way, offer_sorted};
use super::{Kind, Trap};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::pattern::cells::in_cell;
use crate::logic::{Flow, Position, Rating, Search, Technique};

pub(in crate::logic) static AVOIDABLE_RECTANGLE: Technique =
    Technique { id: "avoidable-rectangle", rating: Rating::new(47), find };

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    if !position.is_unique() {
        return Flow::Continue(());
    }
    let mut steps = Vec::new();
    for trap in rectangles(!position.givens()).filter_map(|corners| trap(corners, position)) {
        let is_plain = |way: &Way| matches!(way, Way::OneCell | Way::OneDigit(_));
        steps.extend(trap.ways(position).into_iter().filter(is_plain).filter_map(|way| {
            trap.step(way, &AVOIDABLE_RECTANGLE, AVOIDABLE_RECTANGLE.rating, position)
        }));
    }
    offer_sorted(steps, search)
}

/// The rectangles of `cells` that lie in two boxes, each with its corners clockwise.
fn rectangles(cells: CellSet) -> impl Iterator<Item = [Cell; 4]> {
    let diagonals = cells.iter().flat_map(move |a| cells.iter().map(move |c| (a, c)));
    diagonals
        .filter(|(a, c)| a.y() < c.y() && a.x() < c.x())
        .map(|(a, c)| [a, Cell::at(a.y(), c.x()), c, Cell::at(c.y(), a.x())])
        .filter(move |&[_, b, _, d]| cells.contains(b) && cells.contains(d))
        .filter(|[a, b, _, d]| (a.block() == b.block()) != (a.block() == d.block()))
}

/// The trap that a rectangle is, if each diagonal has a placed digit and could be all of it.
fn trap(corners: [Cell; 4], position: &Position) -> Option<Trap> {
    let placed = |n: usize| position.grid().get(corners[n]);
    let digits = [placed(0).or(placed(2))?, placed(1).or(placed(3))?];
    let mut exits = Vec::new();
    for (n, cell) in corners.into_iter().enumerate() {
        let digit = digits[n % 2];
        if placed(n) != Some(digit) && !position.is_open(Candidate::new(cell, digit)) {
            return None;
        }
        exits.extend(in_cell(cell, position.candidates(cell).without(digit)));
    }
    let kind = Kind::Avoidable(DigitSet::from_iter(digits));
    Some(Trap { kind, cells: CellSet::from_iter(corners), exits })
}
