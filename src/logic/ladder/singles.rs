//! The lowest rungs, where nearly every digit is placed. They build no steps.

use super::Difficulty;
use crate::board::HouseKind::{Block, Column, Row};
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::pattern::{
    FULL_HOUSE, HIDDEN_SINGLE, IN_A_LINE, NAKED_SINGLE, alone_in, with_candidates,
};
use crate::logic::{Position, Rating};

/// Places singles of the easiest kind there is, if they come before every other rung.
///
/// Placing a single never spoils a step of these rungs, so among the kinds that rate no
/// higher than what the puzzle has already `earned`, the order is free: cheapest first.
pub(super) fn place(position: &mut Position, earned: Rating) -> Option<Difficulty> {
    if earned >= NAKED_SINGLE.rating && fill(position, with_candidates(position, 1)) {
        return Some(Difficulty::of(&NAKED_SINGLE));
    }
    if earned < HIDDEN_SINGLE.rating && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    if place_hidden(position, |places| alone_in(Block, places)) {
        return Some(Difficulty::of(&HIDDEN_SINGLE));
    }
    if earned < IN_A_LINE && fill_last_cells(position) {
        return Some(Difficulty::of(&FULL_HOUSE));
    }
    place_hidden(position, alone_in_a_line)
        .then_some(Difficulty { rating: IN_A_LINE, hardest: &HIDDEN_SINGLE })
}

fn alone_in_a_line(cells: CellSet) -> CellSet {
    alone_in(Row, cells) | alone_in(Column, cells)
}

fn fill_last_cells(position: &mut Position) -> bool {
    let empty = position.empty_cells();
    fill(position, alone_in(Block, empty) | alone_in_a_line(empty))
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
fn place_hidden(position: &mut Position, singles: impl Fn(CellSet) -> CellSet) -> bool {
    let before = position.empty_cells();
    for digit in Digit::all() {
        for cell in singles(position.places(digit)) {
            position.place(Candidate::new(cell, digit));
        }
    }
    position.empty_cells() != before
}
