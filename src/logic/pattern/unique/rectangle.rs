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

use super::DeadlyPattern;
use super::escape::Way;
use super::loops::{Wanted, each_loop};
use crate::board::DigitSet;
use crate::logic::{Flow, Position, Rating, Step, StepSearch, Technique};
use crate::rules::Rules;

pub(in crate::logic) static UNIQUE_RECTANGLE: Technique =
    Technique { id: "unique-rectangle", rating: Rating::new(45), find: rectangles };

pub(in crate::logic) static UNIQUE_LOOP: Technique = Technique {
    id: "unique-loop",
    rating: Rating::new(46),
    find: |position, search| loops_from(6, position, search),
};

/// Two cells for each copy of a digit on a 9x9 board.
const LONGEST: usize = 18;

fn rectangles(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut steps = Vec::new();
    each_loop(
        position,
        &Wanted { lengths: 4..=4, exit_cells: 2, whole: false },
        &mut |cells, pair| {
            let deadly = DeadlyPattern::of_loop(cells, pair, position);
            let ways = deadly.ways(position).into_iter().chain(diagonals(&deadly, pair, position));
            steps.extend(ways.filter_map(|way| step(&deadly, way, position)));
        },
    );
    search.offer_easiest_first(steps)
}

/// The loops of the rating scale: of any length, and with no candidate of theirs missing.
pub(in crate::logic) fn whole_loops(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    loops_from(4, position, search)
}

fn loops_from(shortest: usize, position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut steps = Vec::new();
    let wanted = Wanted { lengths: shortest..=LONGEST, exit_cells: 2, whole: true };
    each_loop(position, &wanted, &mut |cells, pair| {
        let deadly = DeadlyPattern::of_loop(cells, pair, position);
        steps.extend(
            deadly.ways(position).into_iter().filter_map(|way| step(&deadly, way, position)),
        );
    });
    search.offer_easiest_first(steps)
}

fn step(deadly: &DeadlyPattern, way: Way, position: &Position) -> Option<Step> {
    let (technique, tenths) = match deadly.cells.len() {
        4 => (&UNIQUE_RECTANGLE, 0),
        6 => (&UNIQUE_LOOP, 0),
        8 => (&UNIQUE_LOOP, 1),
        _ => (&UNIQUE_LOOP, 4),
    };
    deadly.step(way, technique, technique.rating.plus(tenths), position)
}

/// Type 6: with exits in opposite corners, a digit that both rows, or both columns, have only
/// in the rectangle.
fn diagonals(deadly: &DeadlyPattern, pair: DigitSet, position: &Position) -> Vec<Way> {
    let corners: Vec<_> = deadly.exit_cells().iter().collect();
    let [one, other] = corners[..] else { return Vec::new() };
    if one.y() == other.y() || one.x() == other.x() {
        return Vec::new();
    }
    let sides = [Rules::row_of, Rules::column_of]
        .map(|line| [one, other].map(|it| line(position.rules(), it)));
    let way = |digit| {
        let outside = position.places(digit) - deadly.cells;
        let houses = *sides.iter().find(|[a, b]| !outside.intersects(a.cells() | b.cells()))?;
        Some(Way::Diagonal { houses, digit })
    };
    pair.iter().filter_map(way).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn type_1_has_extras_in_one_cell() {
        let givens =
            "9.3.6.......3...7..15..2..68.....9.5..69..14.47............1.......3.5...8.....6.";
        assert_eq!(
            told(&UNIQUE_RECTANGLE, givens),
            "Unique rectangle type 1 4.5: Look at the cells that can only be 3 or 5. If r5c1, \
             r5c2, r7c1 and r7c2 held only 3 and 5, the two could be swapped for a second \
             solution. This puzzle has exactly one, so r5c2 must be 2. Remove 3 and 5 from r5c2."
        );
    }

    #[test]
    fn type_2_has_one_extra_digit() {
        let givens =
            "...4.8...93......74.8.....53.6.19....7.6.....8..2....4...3.2.......5......5....92";
        assert_eq!(
            told(&UNIQUE_RECTANGLE, givens),
            "Unique rectangle type 2 4.5: Look at the cells that can only be 4 or 8. If r2c7, \
             r2c8, r8c7 and r8c8 held only 4 and 8, the two could be swapped for a second \
             solution. So r8c7 or r8c8 must be 7, and a cell that sees each of them cannot be 7. \
             Remove 7 from r7c7, r7c8, r8c1, r8c4 and r8c6."
        );
    }

    #[test]
    fn type_3_forms_a_naked_subset() {
        let givens =
            ".......27...6.3..9...4......1.2...7.2..87.3....5..9.....3......1..38...44..7.5..2";
        assert_eq!(
            told(&UNIQUE_RECTANGLE, givens),
            "Unique rectangle type 3 4.6: Look at the cells that can only be 4 or 6. If r4c3, \
             r4c6, r5c3 and r5c6 held only 4 and 6, the two could be swapped for a second \
             solution. So r4c3 or r5c3 must be 8 or 9. Together with r9c3, that uses up 8 and 9 \
             in column 3. Remove 8 from r2c3 and r3c3."
        );
    }

    #[test]
    fn type_3_is_told_as_a_hidden_subset_when_that_is_smaller() {
        let givens =
            "4.....2...95..1..........46....7.9.........6.9632..5....4...6.9.......52.32..741.";
        assert_eq!(
            told(&UNIQUE_RECTANGLE, givens),
            "Unique rectangle type 3 4.5: Look at the cells that can only be 4 or 6. If r2c4, \
             r2c5, r8c4 and r8c5 held only 4 and 6, the two could be swapped for a second \
             solution. So r8c4 or r8c5 must be 1, 3 or 8. Then 4 and 6 only fit into row 8 if \
             they also fill r8c6. Remove 3 and 8 from r8c6."
        );
    }

    #[test]
    fn type_4_has_a_conjugate_pair() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&UNIQUE_RECTANGLE, givens),
            "Unique rectangle type 4 4.5: Look at the cells that can only be 1 or 7. If r2c4, \
             r2c5, r4c4 and r4c5 held only 1 and 7, the two could be swapped for a second \
             solution. In row 4, the 1 must be in r4c4 or r4c5, so the other of the two must be \
             2, 4 or 6. Remove 7 from r4c4 and r4c5."
        );
    }

    #[test]
    fn type_6_has_a_diagonal() {
        let givens =
            "13......7....4.96..96.....2.7.12..8.....5.....8.6..1..5.......4....37..1.2....39.";
        assert_eq!(
            told(&UNIQUE_RECTANGLE, givens),
            "Unique rectangle type 6 4.5: Look at the cells that can only be 5 or 9. If r4c3, \
             r4c9, r6c3 and r6c9 held only 5 and 9, the two could be swapped for a second \
             solution. In rows 4 and 6, the 5 fits only in these cells, so it takes two opposite \
             corners. Putting it in r4c9 or r6c3 would force that pattern. Remove 5 from r4c9 and \
             r6c3."
        );
    }

    #[test]
    fn a_loop_of_six() {
        let givens =
            "...5.9....4...312.....4.....2...4..85...6.9.14...5..6...9...5.........72.7...8..3";
        assert_eq!(
            told(&UNIQUE_LOOP, givens),
            "Unique loop type 1 4.6: Look at the cells that can only be 4 or 6. If r1c7, r1c9, \
             r7c4, r7c9, r9c4 and r9c7 held only 4 and 6, the two could be swapped for a second \
             solution. This puzzle has exactly one, so r7c4 must be 2. Remove 4 and 6 from r7c4."
        );
    }
}
