//! What kind of sudoku a game is, whatever its layout.

use crate::board::Size;
use crate::rules::{self, Rules, kinds};
use crate::text::Language;

const CLASSIC: &str = "classic";

/// A size and the ids of the rules beyond rows, columns and boxes. Times are compared within one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind {
    /// In alphabetical order. They are text, since a file may name rules that this release lacks.
    rules: Vec<String>,
    size: Size,
}

impl Kind {
    pub(crate) const CLASSIC: Self = Self { rules: Vec::new(), size: Size::NINE };

    pub(crate) fn of(rules: &Rules) -> Self {
        Self::new(rules.size(), rules.kinds().map(|rule| rule.id().to_owned()).collect())
    }

    pub(crate) fn new(size: Size, mut rules: Vec<String>) -> Self {
        rules.retain(|id| id != CLASSIC);
        rules.sort();
        Self { rules, size }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The ids of its rules, or just `classic`.
    pub(crate) fn ids(&self) -> Vec<String> {
        if self.rules.is_empty() { vec![CLASSIC.to_owned()] } else { self.rules.clone() }
    }

    /// "Killer X", "Jigsaw 6x6", "Classic"
    pub(crate) fn name(&self, language: Language) -> String {
        let known =
            rules::name(self.size, |rule| self.rules.iter().any(|id| id == rule.id()), language);
        let unknown = self.rules.iter().filter(|id| kinds::from_id(id).is_none()).cloned();
        unknown.chain([known]).collect::<Vec<_>>().join(" ")
    }
}
