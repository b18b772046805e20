//! The lowest rungs, where nearly every digit is placed. They build no steps.

use super::Difficulty;
use crate::board::{Candidate, CellSet};
use crate::logic::pattern::{FULL_HOUSE, HIDDEN_SINGLE, IN_A_LINE, NAKED_SINGLE};
use crate::logic::{Position, Rating};
use crate::rules::Rules;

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
    place_hidden(position, Rules::alone_elsewhere)
        .then_some(Difficulty { rating: IN_A_LINE, hardest: &HIDDEN_SINGLE })
}

/// The same for the two kinds that are easier than a hidden single in a line.
#[inline]
pub(super) fn place_in_regions(position: &mut Position, earned: Rating) -> Option<Difficulty> {
    if earned < HIDDEN_SINGLE.rating && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    place_hidden(position, Rules::alone_in_a_region).then(|| Difficulty::of(&HIDDEN_SINGLE))
}

fn fill_last_cells(position: &mut Position) -> bool {
    let (rules, empty) = (position.rules(), position.empty_cells());
    fill(position, rules.alone_in_a_region(empty) | rules.alone_elsewhere(empty))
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

/// Places each digit where `singles` picks from its places. Says whether it picked any.
fn place_hidden(position: &mut Position, singles: impl Fn(&Rules, CellSet) -> CellSet) -> bool {
    let before = position.empty_cells();
    for digit in position.digits() {
        for cell in singles(position.rules(), position.places(digit)) {
            position.place(Candidate::new(cell, digit));
        }
    }
    position.empty_cells() != before
}
