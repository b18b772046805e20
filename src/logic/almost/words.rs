//! How sets are named and drawn in an explanation.

use super::index::Als;
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::{Marks, Role, Slide, letters};
use crate::order::Order as _;
use crate::scene::Link;
use crate::text::{Language, say};

/// The letter by which the text calls the set that has `n` others before it.
pub(super) fn letter(n: usize) -> char {
    letters::letter(n).unwrap_or('?')
}

/// "b r1c1/r1c2", for the set that has `n` others before it.
pub(super) fn name(n: usize, set: &Als) -> String {
    letters::lettered(set.cells, n)
}

/// Points at the houses of some sets.
pub(super) fn look_at<'a>(sets: impl IntoIterator<Item = &'a Als>, language: Language) -> Slide {
    let mut houses: Vec<_> = sets.into_iter().map(|set| set.house).collect();
    houses.order();
    houses.dedup();
    Slide {
        text: say!(language, almost::look, houses = language.houses(houses.iter().copied())),
        marks: Marks::default().houses(houses, Role::Area),
    }
}

/// Draws sets so that neighbours differ, and letters them in order.
pub(super) fn draw<'a>(sets: impl IntoIterator<Item = &'a Als>) -> Marks {
    sets.into_iter().enumerate().fold(Marks::default(), |marks, (n, set)| {
        marks.cells(set.cells, [Role::Base, Role::Cover][n % 2]).labelled(set.cells, letter(n))
    })
}

/// The weak link by which `digit` in some cells rules it out of others.
pub(super) fn arrow(digit: Digit, from: CellSet, to: CellSet) -> Option<Link> {
    let at = |cells: CellSet| Some(Candidate::new(cells.first()?, digit));
    Some(Link { from: at(from)?, to: at(to)?, strong: false })
}
