//! Odd and even: a circle holds an odd digit, and a square an even one.

use super::turns::Class;
use crate::board::{Cell, Digit, Size};
use crate::rules::{Clue, ClueInPlay, Declaration, Rule};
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

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        let [odd, even] = parities(play.position.rules().size());
        play.count_class(
            if play.clue.values() == [1] { odd } else { even },
            |clue, [cell, _], language| match clue.values() {
                [1] => say!(language, odd_even::is_odd, cell),
                _ => say!(language, odd_even::is_even, cell),
            },
        );
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cell = language.and(clue.cells().first());
        match clue.values() {
            [1] => say!(language, odd_even::odd, cell),
            _ => say!(language, odd_even::even, cell),
        }
    }
}

/// The odd digits, and the even ones.
pub(super) fn parities(size: Size) -> [Class; 2] {
    [("odd", 0), ("even", 1)]
        .map(|(name, n)| (name, size.digits().iter().skip(n).step_by(2).collect()))
}
