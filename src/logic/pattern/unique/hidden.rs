//! Hidden rectangle.
//!
//! ```text
//! 12  . . | 12+ . .
//! 12+ - - | 12+ - -      - has no 1, nor has the rest of that corner's column
//! ```
//!
//! One corner has just the two digits, and the row and column of the opposite corner have one
//! of them only inside the rectangle. Giving that corner the other digit would force a
//! pattern that can be swapped.

use super::Trap;
use super::escape::{Way, offer_sorted};
use super::loops::{Wanted, each_loop};
use crate::board::Cell;
use crate::logic::{Flow, Position, Rating, Search, Technique};

pub(in crate::logic) static HIDDEN_RECTANGLE: Technique =
    Technique { id: "hidden-rectangle", rating: Rating::new(48), find };

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut steps = Vec::new();
    each_loop(
        position,
        &Wanted { lengths: 4..=4, exit_cells: 3, whole: false },
        &mut |cells, pair| {
            let trap = Trap::of_loop(cells, pair, position);
            let lines = |corner: Cell| corner.row().cells() | corner.column().cells();
            let exits = trap.exit_cells();
            // With one exit cell it is a plain unique rectangle.
            let faces_a_pair = |&corner: &Cell| exits.len() > 1 && exits.is_subset(lines(corner));
            for corner in exits.iter().filter(faces_a_pair) {
                let confined =
                    |&digit: &_| (position.places(digit) & lines(corner)).is_subset(cells);
                steps.extend(pair.iter().filter(confined).filter_map(|digit| {
                    let way = Way::Corner { corner, digit };
                    trap.step(way, &HIDDEN_RECTANGLE, HIDDEN_RECTANGLE.rating, position)
                }));
            }
        },
    );
    offer_sorted(steps, search)
}
