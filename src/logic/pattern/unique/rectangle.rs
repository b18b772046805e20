//! Unique rectangles and longer unique loops.
//!
//! ```text
//! 12 . . | 12  . .
//! 12 . . | 127 . .
//! ```
//!
//! If four cells in two rows, two columns and two boxes held only two digits, swapping the
//! digits would give a second solution. So one of the cells takes something else, and the same
//! goes for a longer loop.

use super::Trap;
use super::escape::{Way, offer_sorted};
use super::loops::{Wanted, each_loop};
use crate::board::{Cell, DigitSet};
use crate::logic::{Flow, Position, Rating, Search, Step, Technique};

pub(in crate::logic) static UNIQUE_RECTANGLE: Technique =
    Technique { id: "unique-rectangle", rating: Rating::new(45), find: rectangles };

pub(in crate::logic) static UNIQUE_LOOP: Technique = Technique {
    id: "unique-loop",
    rating: Rating::new(46),
    find: |position, search| loops_from(6, position, search),
};

/// Two cells for each of the nine copies of a digit.
const LONGEST: usize = 18;

fn rectangles(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut steps = Vec::new();
    each_loop(
        position,
        &Wanted { lengths: 4..=4, exit_cells: 2, whole: false },
        &mut |cells, pair| {
            let trap = Trap::of_loop(cells, pair, position);
            let ways = trap.ways(position).into_iter().chain(diagonals(&trap, pair, position));
            steps.extend(ways.filter_map(|way| step(&trap, way, position)));
        },
    );
    offer_sorted(steps, search)
}

/// The loops of the rating scale: of any length, and with no candidate of theirs missing.
pub(in crate::logic) fn whole_loops(position: &Position, search: &mut Search<'_>) -> Flow {
    loops_from(4, position, search)
}

fn loops_from(shortest: usize, position: &Position, search: &mut Search<'_>) -> Flow {
    let mut steps = Vec::new();
    let wanted = Wanted { lengths: shortest..=LONGEST, exit_cells: 2, whole: true };
    each_loop(position, &wanted, &mut |cells, pair| {
        let trap = Trap::of_loop(cells, pair, position);
        steps.extend(trap.ways(position).into_iter().filter_map(|way| step(&trap, way, position)));
    });
    offer_sorted(steps, search)
}

fn step(trap: &Trap, way: Way, position: &Position) -> Option<Step> {
    let (technique, tenths) = match trap.cells.len() {
        4 => (&UNIQUE_RECTANGLE, 0),
        6 => (&UNIQUE_LOOP, 0),
        8 => (&UNIQUE_LOOP, 1),
        _ => (&UNIQUE_LOOP, 4),
    };
    trap.step(way, technique, technique.rating.plus(tenths), position)
}

/// Type 6: with exits in opposite corners, a digit that both rows, or both columns, have only
/// in the rectangle.
fn diagonals(trap: &Trap, pair: DigitSet, position: &Position) -> Vec<Way> {
    let corners: Vec<_> = trap.exit_cells().iter().collect();
    let [one, other] = corners[..] else { return Vec::new() };
    if one.y() == other.y() || one.x() == other.x() {
        return Vec::new();
    }
    let sides = [Cell::row, Cell::column].map(|line| [line(one), line(other)]);
    let way = |digit| {
        let outside = position.places(digit) - trap.cells;
        let houses = *sides.iter().find(|[a, b]| !outside.intersects(a.cells() | b.cells()))?;
        Some(Way::Diagonal { houses, digit })
    };
    pair.iter().filter_map(way).collect()
}
