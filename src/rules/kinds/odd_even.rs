//! Odd and even: a circle holds an odd digit, and a square an even one.

use crate::board::{Cell, Digit, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{CellMark, Shape};
use crate::text::{Language, say};

/// A clue is one cell, and what is left of its digit on dividing by two.
pub(crate) struct OddEven;

impl OddEven {
    /// The mark for a cell that holds `digit`.
    pub(crate) fn like(cell: Cell, digit: Digit) -> Clue {
        Clue::new(&Self, [cell], [parity(digit)])
    }
}

fn parity(digit: Digit) -> u16 {
    u16::from(digit.get()) % 2
}

impl Rule for OddEven {
    fn id(&self) -> &'static str {
        "odd-even"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let (&[cell], &[wanted @ (0 | 1)]) = (clue.cells(), clue.values()) else {
            return board.malformed();
        };
        let digits = board.size().digits().iter();
        board.limit(cell, digits.filter(|&digit| parity(digit) == wanted).collect());
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        let mark = if clue.values() == [1] { CellMark::Circle } else { CellMark::Square };
        Vec::from_iter(clue.cells().first().map(|&cell| Shape::Mark { cell, mark }))
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cell = language.and(clue.cells().first());
        match clue.values() {
            [1] => say!(language, odd_even::odd, cell),
            _ => say!(language, odd_even::even, cell),
        }
    }
}
