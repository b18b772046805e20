//! What every technique has.

use std::fmt;

use super::catalogue::{CATALOGUE, Rung};
use super::{Flow, Level, Position, Rating, Search, Step};
use crate::order::Order as _;
use crate::rules::Known;
use crate::text::Language;

/// A way to find steps. Each is a `static` in its own file, and a line in the `catalogue`.
pub(crate) struct Technique {
    /// Lower case with hyphens. Scripts and saves rely on it.
    pub(crate) id: &'static str,
    /// The rating of its easiest form.
    pub(crate) rating: Rating,
    /// Offers the steps that it finds in a position, simplest first.
    pub(crate) find: fn(&Position, &mut Search<'_>) -> Flow,
}

impl Technique {
    /// Every technique that deduces, lowest rated first.
    pub(crate) fn all() -> Vec<&'static Self> {
        let mut all: Vec<_> = CATALOGUE.iter().map(|listing| listing.technique).collect();
        all.order_by_key(|technique| technique.rating);
        all
    }

    pub(crate) fn from_id(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().map(|listing| listing.technique).find(|technique| technique.id == id)
    }

    /// Whether it can apply on a board that has only rows, columns and boxes.
    pub(crate) fn is_classic(&self) -> bool {
        let own = CATALOGUE.iter().find(|listing| listing.technique == self);
        !own.is_some_and(|listing| matches!(listing.rung, Some(Rung::Variant(_))))
    }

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
    pub(crate) fn steps(&self, position: &Position, mut search: Search<'_>) -> Vec<Step> {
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
