//! What every technique has.

use std::fmt;

use super::{Flow, Level, Position, Rating, Step, StepSearch};

use crate::rules::Known;
use crate::text::Language;

/// A way to find steps. Each is a `static` in its own file, and a line in the `catalogue`.
pub(crate) struct Technique {
    /// Lower case with hyphens. Scripts and saves rely on it.
    pub(crate) id: &'static str,
    /// The rating of its easiest form.
    pub(crate) rating: Rating,
    /// Offers the steps that it finds in a position, simplest first.
    pub(crate) find: fn(&Position, &mut StepSearch<'_>) -> Flow,
}

impl Technique {
    pub(crate) fn name(&self, language: Language) -> &'static str {
        language.named(&["technique", self.id, "name"]).unwrap_or(self.id)
    }

    /// What to look for, in a sentence.
    pub(crate) fn idea(&self, language: Language) -> &'static str {
        language.named(&["technique", self.id, "idea"]).unwrap_or_default()
    }

    /// Whether to look for it at all. Where rules are missing, the deep searches take long,
    /// and what they find seldom leads to a digit.
    pub(super) fn suits(&self, position: &Position) -> bool {
        match position.rules().known() {
            Known::Whole => true,
            Known::Part => self.rating.level() < Level::Master,
            Known::Nothing => false,
        }
    }

    /// Runs `search` to its end.
    pub(crate) fn steps(&self, position: &Position, mut search: StepSearch<'_>) -> Vec<Step> {
        if !self.suits(position) {
            return Vec::new();
        }
        // Whether it ran dry or was stopped, the steps found so far are sound.
        let _ = (self.find)(position, &mut search);
        search.into_steps()
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Technique {}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
