//! The lowest rungs, where nearly every digit is placed. They build no steps.

use super::Difficulty;
use crate::board::{Candidate, CellSet, House};
use crate::logic::pattern::{FULL_HOUSE, HIDDEN_SINGLE, IN_A_LINE, NAKED_SINGLE};
use crate::logic::{Position, Rating};

/// Places singles of the easiest kind there is, if they come before every other rung.
///
/// Placing a single never spoils a step of these rungs, so among the kinds that rate no
/// higher than what the puzzle has already `earned`, the order is free: cheapest first.
pub(super) fn place(position: &mut Position, earned: Rating) -> Option<Difficulty> {
    if earned >= NAKED_SINGLE.rating && fill(position, position.with_candidates(1)) {
        return Some(Difficulty::of(&NAKED_SINGLE));
    }
    if let Some(placed) = place_in_regions(position, earned) {
        return Some(placed);
    }
    if earned < IN_A_LINE && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    place_hidden(position, |house| !house.is_region())
        .then_some(Difficulty { rating: IN_A_LINE, hardest: &HIDDEN_SINGLE })
}

/// The same for the two kinds that are easier than a hidden single in a line.
#[inline]
pub(super) fn place_in_regions(position: &mut Position, earned: Rating) -> Option<Difficulty> {
    if earned < HIDDEN_SINGLE.rating && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    place_hidden(position, House::is_region).then(|| Difficulty::of(&HIDDEN_SINGLE))
}

fn fill_last_cells(position: &mut Position) -> bool {
    let mut last = CellSet::EMPTY;
    for house in position.rules().houses() {
        if let Some(cell) = (position.empty_cells() & house.cells()).sole() {
            last.insert(cell);
        }
    }
    fill(position, last)
}

/// Gives each of `cells` its one candidate. Says whether there were any.
fn fill(position: &mut Position, cells: CellSet) -> bool {
    for cell in cells {
        if let Some(digit) = position.candidates(cell).first() {
            position.place(Candidate::new(cell, digit));
        }
    }
    !cells.is_empty()
}

/// Places the digits that have one place left in a house that is `wanted`. Says whether there
/// were any.
fn place_hidden(position: &mut Position, wanted: impl Fn(House) -> bool) -> bool {
    let (rules, before) = (position.rules().clone(), position.empty_cells());
    for (&house, cells) in rules.listed_houses() {
        if wanted(house) {
            let (once, twice) = position.once_and_twice(cells);
            for digit in once - twice {
                if let Some(cell) = (position.places(digit) & house.cells()).first() {
                    position.place(Candidate::new(cell, digit));
                }
            }
        }
    }
    position.empty_cells() != before
}
