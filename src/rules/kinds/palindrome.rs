//! Palindromes: a line reads the same from either end.

use super::lines;
use crate::board::{Cell, Size};
use crate::rules::{Clue, ClueInPlay, Declaration, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::{Language, say};

/// A clue is a path.
pub(super) struct Palindrome;

/// Each cell of the first half, with the one as far from the other end.
fn twins(cells: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().copied().zip(cells.iter().copied().rev()).take(cells.len() / 2)
}

impl Rule for Palindrome {
    fn id(&self) -> &'static str {
        "palindrome"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        twins(cells).for_each(|(one, other)| board.relate(one, other, |a, b| a == b));
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Band, Hue::Grey, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        play.place_partners(demand);
        play.need_partners(("twins", 14), demand);
    }

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        play.combine_sight(demand);
    }
}

fn demand(clue: &Clue, [one, other]: [Cell; 2], language: Language) -> String {
    say!(language, palindrome::alike, one, other, clue = clue.name(language))
}
