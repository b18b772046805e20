//! How sets are named and drawn in an explanation.

use super::index::Als;
use crate::board::{CellSet, DigitSet};
use crate::logic::{Marks, Position, Role, Slide};
use crate::text::{Language, say};

/// The letter by which the text calls the set that has `n` others before it.
pub(super) fn letter(n: usize) -> char {
    char::from(b'A' + n as u8)
}

/// A set's cells by name or, where that would crowd the panel, by number and house.
pub(super) fn briefly(set: &Als, language: Language) -> String {
    match set.cells.len() {
        ..=3 => language.and(set.cells),
        size => say!(language, almost::cells_of, size, house = language.house(set.house)),
    }
}

/// Points at the houses of some sets.
pub(super) fn look_at<'a>(sets: impl IntoIterator<Item = &'a Als>, language: Language) -> Slide {
    let mut houses: Vec<_> = sets.into_iter().map(|set| set.house).collect();
    houses.sort();
    houses.dedup();
    Slide {
        text: say!(language, almost::look, houses = language.houses(houses.iter().copied())),
        marks: Marks::default().houses(houses, Role::Area),
    }
}

/// Draws sets so that neighbours differ.
pub(super) fn draw<'a>(sets: impl IntoIterator<Item = &'a Als>) -> Marks {
    let roles = [Role::Base, Role::Cover].into_iter().cycle();
    sets.into_iter()
        .zip(roles)
        .fold(Marks::default(), |marks, (set, role)| marks.cells(set.cells, role))
}

/// Marks each of `digits` wherever `cells` have it.
pub(super) fn mark(
    marks: Marks,
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
    role: Role,
) -> Marks {
    digits
        .iter()
        .fold(marks, |marks, digit| marks.digit(digit, position.places(digit) & cells, role))
}
