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

use super::DeadlyPattern;
use super::escape::Way;
use super::loops::{Wanted, each_loop};
use crate::board::Cell;
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

pub(in crate::logic) static HIDDEN_RECTANGLE: Technique =
    Technique { id: "hidden-rectangle", rating: Rating::new(48), find };

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut steps = Vec::new();
    each_loop(
        position,
        &Wanted { lengths: 4..=4, exit_cells: 3, whole: false },
        &mut |cells, pair| {
            let deadly = DeadlyPattern::of_loop(cells, pair, position);
            let lines = |corner: Cell| {
                position.rules().row_of(corner).cells() | position.rules().column_of(corner).cells()
            };
            let exits = deadly.exit_cells();
            // With one exit cell it is a plain unique rectangle.
            let faces_a_pair = |&corner: &Cell| exits.len() > 1 && exits.is_subset(lines(corner));
            for corner in cells.iter().filter(faces_a_pair) {
                let confined =
                    |&digit: &_| (position.places(digit) & lines(corner)).is_subset(cells);
                steps.extend(pair.iter().filter(confined).filter_map(|digit| {
                    let way = Way::Corner { corner, digit };
                    deadly.step(way, &HIDDEN_RECTANGLE, HIDDEN_RECTANGLE.rating, position)
                }));
            }
        },
    );
    search.offer_easiest_first(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn a_confined_digit_clears_the_far_corner() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&HIDDEN_RECTANGLE, givens),
            "Hidden rectangle 4.8: Look at the cells that can only be 1 or 7. If r2c4, r2c5, r4c4 \
             and r4c5 held only 1 and 7, the two could be swapped for a second solution. In row 4 \
             and column 4, the 1 fits only in these cells. If r4c4 were 7, both corners next to \
             it would be 1, forcing that pattern. Remove 7 from r4c4."
        );
    }
}
