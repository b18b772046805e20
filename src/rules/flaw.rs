//! What can be wrong with the clues themselves, whatever the digits.

use crate::board::CellSet;
use crate::text::Language;

/// Such as cages that overlap, or a region of the wrong size.
pub(crate) struct Flaw {
    /// Where it is.
    pub(crate) cells: CellSet,
    pub(super) words: Box<dyn Fn(Language) -> String + Send + Sync>,
}

impl Flaw {
    /// A whole sentence.
    pub(crate) fn describe(&self, language: Language) -> String {
        (self.words)(language)
    }
}
