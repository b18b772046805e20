//! What kind of sudoku a game is, whatever its layout.

use crate::board::Size;
use crate::generate::{Dealer, Undealt};
use crate::order::Order as _;
use crate::rules::{self, Known, Rule, Rules, kinds};
use crate::text::{Language, say};

const CLASSIC: &str = "classic";
/// Stands for the rules that are not known, so that such games are not compared with others.
const AS_DRAWN: &str = "as-drawn";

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
        let unknown = (rules.known() != Known::Whole).then_some(AS_DRAWN);
        let ids = rules.kinds().map(|rule| rule.id()).chain(unknown);
        Self::new(rules.size(), ids.map(str::to_owned).collect())
    }

    pub(crate) fn new(size: Size, mut rules: Vec<String>) -> Self {
        rules.retain(|id| id != CLASSIC);
        rules.order();
        rules.dedup();
        Self { rules, size }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn dealer(&self) -> Result<Dealer, Undealt> {
        Dealer::new(self.size, &self.rules)
    }

    /// Whether it has rows, columns and boxes alone, at any size.
    pub(crate) fn is_plain(&self) -> bool {
        self.rules.is_empty()
    }

    pub(crate) fn has(&self, rule: &dyn Rule) -> bool {
        self.rules.iter().any(|id| id == rule.id())
    }

    /// The ids of its rules, or just `classic`.
    pub(crate) fn ids(&self) -> Vec<String> {
        if self.rules.is_empty() { vec![CLASSIC.to_owned()] } else { self.rules.clone() }
    }

    /// "Killer X", "Jigsaw 6x6", "Classic"
    pub(crate) fn name(&self, language: Language) -> String {
        if self.rules.iter().any(|id| id == AS_DRAWN) {
            return say!(language, brief::kind);
        }
        let known = rules::name(self.size, |rule| self.has(rule), language);
        let unknown = self.rules.iter().filter(|id| kinds::from_id(id).is_none()).cloned();
        unknown.chain([known]).collect::<Vec<_>>().join(" ")
    }
}
