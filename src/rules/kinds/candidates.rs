//! Given candidates: a cell holds one of the digits printed in it. A Sukaku has no other clues.

use crate::board::{Cell, DigitSet, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::text::{Language, say};

/// A clue is one cell, and its digits in ascending order.
pub(crate) struct Candidates;

impl Candidates {
    #[cfg(test)]
    pub(crate) fn only(cell: Cell, digits: DigitSet) -> Clue {
        Clue::new(&Self, [cell], digits.iter().map(|digit| digit.get().into()))
    }

    fn of(clue: &Clue, size: Size) -> Option<(Cell, DigitSet)> {
        let [cell] = *clue.cells() else { return None };
        let digit = |&value: &u16| size.digit(value.try_into().ok()?);
        Some((cell, clue.values().iter().map(digit).collect::<Option<_>>()?))
    }
}

impl Rule for Candidates {
    fn id(&self) -> &'static str {
        "candidates"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        match Self::of(clue, board.size()) {
            Some((cell, digits)) if !digits.is_empty() => board.limit(cell, digits),
            _ => board.malformed(),
        }
    }

    fn printed(&self, clue: &Clue, size: Size) -> Option<(Cell, DigitSet)> {
        Self::of(clue, size)
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let digits = language.or(clue.values().iter().take(Size::LARGEST.get()));
        say!(language, candidates::given, digits, cell = language.and(clue.cells().first()))
    }
}
