//! An argument that a rule makes about one of its clues, in its own words.

use std::fmt;

use crate::board::{Candidate, CellSet};
use crate::text::Language;

/// Candidates that one clue rules out, and why. Hints and ratings take it as a step.
pub(crate) struct Deduction {
    id: &'static str,
    /// How hard it is to see, in tenths on the rating scale.
    pub(crate) tenths: u8,
    /// The cells that the argument is about.
    pub(crate) cells: CellSet,
    /// Those that are already gone do no harm.
    pub(crate) removes: Vec<Candidate>,
    words: Box<dyn Fn(Language) -> String + Send + Sync>,
}

impl Deduction {
    /// `id` is the key of its title in `named.deduction`. `words` gives the argument, and stops
    /// short of the instruction to remove.
    #[allow(dead_code)]
    pub(crate) fn new(
        id: &'static str,
        tenths: u8,
        cells: CellSet,
        removes: impl IntoIterator<Item = Candidate>,
        words: impl Fn(Language) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { id, tenths, cells, removes: removes.into_iter().collect(), words: Box::new(words) }
    }

    pub(crate) fn title(&self, language: Language) -> Option<&'static str> {
        language.named(&["deduction", self.id])
    }

    pub(crate) fn words(&self, language: Language) -> String {
        (self.words)(language)
    }
}

impl fmt::Debug for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {:?}", self.id, self.cells)
    }
}
