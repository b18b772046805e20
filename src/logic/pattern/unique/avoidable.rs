//! Avoidable rectangle.
//!
//! ```text
//! (1) . . | (2) . .      (1) and (2) are placed, not given
//! (2) . . | 17  . .
//! ```
//!
//! Two digits on the diagonals of a rectangle in two boxes could be swapped, unless one of
//! them is a given. So the corners that are still empty cannot complete such a rectangle.

use super::escape::Way;
use super::{DeadlyPattern, Kind};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::open::in_cell;
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

pub(in crate::logic) static AVOIDABLE_RECTANGLE: Technique =
    Technique { id: "avoidable-rectangle", rating: Rating::new(47), find };

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    if !position.allows_uniqueness() {
        return Flow::Continue(());
    }
    let mut steps = Vec::new();
    for deadly in rectangles(position).filter_map(|corners| deadly(corners, position)) {
        let is_plain = |way: &Way| matches!(way, Way::OneCell | Way::OneDigit(_));
        steps.extend(deadly.ways(position).into_iter().filter(is_plain).filter_map(|way| {
            deadly.step(way, &AVOIDABLE_RECTANGLE, AVOIDABLE_RECTANGLE.rating, position)
        }));
    }
    search.offer_easiest_first(steps)
}

/// The rectangles without a given whose diagonals could trade digits, because every house has a
/// corner of both or of neither. The corners go clockwise.
fn rectangles(position: &Position) -> impl Iterator<Item = [Cell; 4]> {
    let cells = position.rules().cells() - position.givens();
    let diagonals = cells.iter().flat_map(move |a| cells.iter().map(move |c| (a, c)));
    diagonals
        .filter(|(a, c)| a.y() < c.y() && a.x() < c.x())
        .map(|(a, c)| [a, Cell::at(a.y(), c.x()), c, Cell::at(c.y(), a.x())])
        .filter(move |&[_, b, _, d]| cells.contains(b) && cells.contains(d))
        .filter(|&corners| {
            let mut houses = corners.into_iter().flat_map(|corner| position.houses_of(corner));
            houses.all(|house| matches!(corners.map(|it| house.contains(it)), [a, b, c, d] if a != c && b != d))
        })
}

/// A rectangle as a deadly pattern, if each diagonal has a placed digit and could be all of it.
fn deadly(corners: [Cell; 4], position: &Position) -> Option<DeadlyPattern> {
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
    Some(DeadlyPattern { kind, cells: CellSet::from_iter(corners), exits })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::{all_steps, told_in};
    use crate::puzzle::Puzzle;

    /// A puzzle, and its position with three corners of a rectangle filled in.
    fn three_corners() -> (Puzzle, Position) {
        let givens =
            "8.....6...7....9...25.4.13....47....5.8.637...31.2.....84......3..9...45........6";
        let puzzle = Puzzle::classic(givens.parse().unwrap()).unwrap();
        let mut position = Position::new(&puzzle);
        for cell in ["r1c4", "r1c6", "r9c4"].into_iter().filter_map(Cell::parse) {
            position.place(Candidate::new(cell, puzzle.solution().get(cell).unwrap()));
        }
        (puzzle, position)
    }

    #[test]
    fn the_fourth_corner_cannot_complete_it() {
        assert_eq!(
            told_in(&AVOIDABLE_RECTANGLE, &three_corners().1),
            "Avoidable rectangle type 1 4.7: Look at where you have placed 2 and 7. None of r1c4, \
             r1c6, r9c4 and r9c6 is a given. If they ended up as 2 and 7, the two could be \
             swapped for a second solution. This puzzle has exactly one, so r9c6 must be 1, 4, 5 \
             or 8. Remove 7 from r9c6."
        );
    }

    #[test]
    fn givens_cannot_be_swapped() {
        let (puzzle, position) = three_corners();
        let all_given =
            Puzzle::proven(puzzle.rules().clone(), *position.grid(), *puzzle.solution());
        assert!(all_steps(&AVOIDABLE_RECTANGLE, &Position::new(&all_given)).is_empty());
    }
}
