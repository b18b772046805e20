//! The arguments that a rule makes about one of its clues, in its own words.

use std::fmt;

use super::{Clue, ClueId, Position};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::text::{Language, say};

/// Writes an argument, given the clue that it is about. It stops short of the instruction to
/// place or remove.
pub(crate) trait Words: Fn(&Clue, Language) -> String + Send + Sync + 'static {}

impl<F: Fn(&Clue, Language) -> String + Send + Sync + 'static> Words for F {}

/// What an argument is called, how hard it is to see, and what it is about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    /// The key of its title in `named.deduction`.
    pub(crate) id: &'static str,
    /// In tenths on the rating scale.
    pub(crate) tenths: u8,
    pub(crate) cells: CellSet,
    /// The candidates of those cells that it turns on.
    pub(crate) digits: DigitSet,
    pub(crate) house: Option<House>,
}

impl Argument {
    pub(crate) fn new(id: &'static str, tenths: u8, cells: CellSet) -> Self {
        Self { id, tenths, cells, digits: DigitSet::EMPTY, house: None }
    }

    pub(crate) fn about(self, digits: DigitSet) -> Self {
        Self { digits, ..self }
    }

    pub(crate) fn within(self, house: House) -> Self {
        Self { house: Some(house), ..self }
    }
}

/// What one clue places or rules out, and why. Hints and ratings take it as a step.
pub(crate) struct Deduction {
    pub(crate) clue: ClueId,
    pub(crate) argument: Argument,
    pub(crate) places: Option<Candidate>,
    pub(crate) removes: Vec<Candidate>,
    pub(crate) words: Box<dyn Words>,
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} of {:?}", self.argument, self.clue)
    }
}

/// One well-formed clue in one position, and what its rule has shown about it.
pub(crate) struct ClueInPlay<'a> {
    pub(crate) id: ClueId,
    pub(crate) clue: &'a Clue,
    pub(crate) position: &'a Position,
    /// The cells that the clue bears on, or those of them that may have news.
    pub(crate) scope: CellSet,
    pub(crate) found: &'a mut Vec<Deduction>,
}

impl ClueInPlay<'_> {
    /// The highest digit.
    pub(crate) fn side(&self) -> i32 {
        self.position.rules().size().get() as i32
    }

    /// Argues that each of some cells keeps only some digits, and says whether that is news.
    pub(crate) fn keep(
        &mut self,
        argument: Argument,
        kept: impl IntoIterator<Item = (Cell, DigitSet)>,
        words: impl Words,
    ) -> bool {
        let mut removes = Vec::new();
        for (cell, digits) in kept {
            let lost = self.position.candidates(cell) - digits;
            removes.extend(lost.iter().map(|digit| Candidate::new(cell, digit)));
        }
        let is_news = !removes.is_empty();
        if is_news {
            let (clue, words) = (self.id, Box::new(words));
            self.found.push(Deduction { clue, argument, places: None, removes, words });
        }
        is_news
    }

    /// The same, where all of `cells` keep the same `digits`.
    pub(crate) fn keep_in(
        &mut self,
        argument: Argument,
        (cells, digits): (CellSet, DigitSet),
        words: impl Words,
    ) -> bool {
        self.keep(argument, cells.iter().map(|cell| (cell, digits)), words)
    }

    pub(crate) fn place(&mut self, argument: Argument, placed: Candidate, words: impl Words) {
        let (clue, places, words) = (self.id, Some(placed), Box::new(words));
        self.found.push(Deduction { clue, argument, places, removes: Vec::new(), words });
    }

    /// One of `cells` holds `digit`, as `why` says. So it goes in its only place there, or leaves
    /// every cell that sees all of its places, which is harder to see.
    pub(crate) fn must_hold(
        &mut self,
        tenths: u8,
        (digit, cells): (Digit, CellSet),
        why: impl Words,
    ) {
        const FOR_POINTING: u8 = 4;
        let position = self.position;
        let places = position.places(digit) & cells;
        if places.is_empty() || cells.iter().any(|it| position.grid().get(it) == Some(digit)) {
            return;
        }
        let words = move |clue: &Clue, language: Language| {
            let (count, places) = (places.len(), language.or(places));
            language.paragraph([
                why(clue, language),
                say!(language, argue::hosts, count, digit, places),
            ])
        };
        let argument = |id, tenths| Argument::new(id, tenths, cells).about(DigitSet::of(digit));
        if let Some(cell) = places.sole() {
            self.place(argument("only-place", tenths), Candidate::new(cell, digit), words);
        } else {
            let seeing = position.common_peers(places) & position.places(digit);
            let others = position.rules().digits().without(digit);
            self.keep_in(argument("must-hold", tenths + FOR_POINTING), (seeing, others), words);
        }
    }
}
