//! A kind of rule, and one use of it in a puzzle.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;

use super::{ClueInPlay, Declaration, Rules, kinds};
use crate::board::{Cell, CellSet, DigitSet, Size};
use crate::order::Order as _;
use crate::scene::Shape;
use crate::text::{Language, say};

/// A kind of rule, such as Killer cages. Each is one file in `kinds`.
pub(crate) trait Rule: Sync {
    /// Lower case with hyphens. Scripts, saves and share codes rely on it.
    fn id(&self) -> &'static str;

    /// Says what `clue` asks of a grid. Its cells are on the board, but may be too few or too
    /// many, and its values may be anything, unless the rule applies [`Self::everywhere`].
    fn declare(&self, clue: &Clue, board: &mut Declaration);

    /// How `clue` is printed on the board. A rule for the whole board may have nothing to show.
    fn shapes(&self, _clue: &Clue, _size: Size) -> Vec<Shape> {
        Vec::new()
    }

    /// All of its clues, for a rule that is the same in every puzzle and so needs no layout.
    fn everywhere(&self, _size: Size) -> Option<Vec<Clue>> {
        None
    }

    /// Adds what the cells of a clue show by themselves, in its players' words. Hints already make
    /// the most of whatever it declares, but in general terms.
    fn deduce(&self, _play: &mut ClueInPlay<'_>) {}

    /// The same for the arguments that set a clue against what a house needs or has room for.
    fn deduce_in_houses(&self, _play: &mut ClueInPlay<'_>) {}

    /// The candidates that `clue` prints in a cell, which show as that cell's notes.
    fn printed(&self, _clue: &Clue, _size: Size) -> Option<(Cell, DigitSet)> {
        None
    }

    /// What a player can tell of `clue`, one of `whole`, who sees only the cells that are `lit`.
    /// It must follow from `clue`, and must not depend on what is under the fog.
    fn glimpse(&self, clue: &Clue, lit: CellSet, whole: &Rules) -> Vec<Clue> {
        let is_seen = clue.cell_set().is_subset(lit) || self.everywhere(whole.size()).is_some();
        Vec::from_iter(is_seen.then(|| clue.clone()))
    }

    /// Whether a board with this rule goes without the usual boxes.
    fn replaces_boxes(&self) -> bool {
        false
    }

    /// Whether the order of a clue's cells means nothing.
    fn is_unordered(&self) -> bool {
        false
    }

    /// Whether a clue's cells mean the same from either end.
    fn is_reversible(&self) -> bool {
        false
    }

    /// What a sentence calls `clue`: "the 19 cage at r4c1".
    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        clue.plain_name(language)
    }
}

impl dyn Rule {
    pub(crate) fn name(&self, language: Language) -> &'static str {
        language.named(&["rule", self.id(), "name"]).unwrap_or(self.id())
    }

    /// What it asks, in a sentence.
    pub(crate) fn summary(&self, language: Language) -> &'static str {
        language.named(&["rule", self.id(), "summary"]).unwrap_or_default()
    }
}

impl PartialEq for dyn Rule {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for dyn Rule {}

impl fmt::Debug for dyn Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// One cage, line or dot, or a rule for the whole board. Every clue is some cells and some
/// numbers, so it can be compared, stored and shared without knowing its rule, whose file says
/// what they mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    rule: &'static dyn Rule,
    cells: Vec<Cell>,
    values: Vec<u16>,
}

/// A clue's place among those of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ClueId(pub(super) usize);

impl Rules {
    /// The names of some clues, or of their rules if that would be too much to read.
    pub(crate) fn name_clues(
        &self,
        clues: impl IntoIterator<Item = ClueId>,
        language: Language,
    ) -> String {
        const MOST_NAMED: usize = 2;
        let clues = Vec::from_iter(BTreeSet::from_iter(clues).into_iter().map(|id| self.clue(id)));
        if clues.len() <= MOST_NAMED {
            return language.and(clues.iter().map(|clue| clue.name(language)));
        }
        let kinds =
            clues.chunk_by(|a, b| a.rule == b.rule).map(|alike| alike[0].rule.name(language));
        say!(language, clue::of_kinds, kinds = language.and(kinds))
    }
}

impl Clue {
    pub(crate) fn new(
        rule: &'static dyn Rule,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u16>,
    ) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        if rule.is_unordered() {
            cells.order();
            cells.dedup();
        } else if rule.is_reversible() && cells.iter().rev().lt(&cells) {
            cells.reverse();
        }
        Self { rule, cells, values: values.into_iter().collect() }
    }

    /// The clue of a rule that speaks of no cells in particular.
    pub(crate) fn bare(rule: &'static dyn Rule) -> Self {
        Self::new(rule, [], [])
    }

    pub(crate) fn rule(&self) -> &'static dyn Rule {
        self.rule
    }

    pub(crate) fn is(&self, rule: &dyn Rule) -> bool {
        self.rule.id() == rule.id()
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub(crate) fn values(&self) -> &[u16] {
        &self.values
    }

    /// "the 19 cage at r4c1"
    pub(crate) fn name(&self, language: Language) -> String {
        self.rule.name_clue(self, language)
    }

    /// "the thermometer from r1c1 to r3c2" if its rule's sentences have a word for a `clue`, and
    /// else "the anti-knight rule".
    pub(super) fn plain_name(&self, language: Language) -> String {
        let Some(line) = language.named(&["rule", self.rule.id(), "clue"]) else {
            return say!(language, rules::the_rule, name = self.rule.name(language));
        };
        let [from, to] = [self.cells.first(), self.cells.last()].map(|end| language.and(end));
        if from == to {
            say!(language, lines::closed, line, from)
        } else {
            say!(language, lines::open, line, from, to)
        }
    }

    /// By the order of [`kinds::ALL`], then by cells and values.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        if self.is(other.rule) {
            return (&self.cells, &self.values).cmp(&(&other.cells, &other.values));
        }
        let place = |clue: &Self| kinds::ALL.iter().position(|&rule| clue.is(rule));
        place(self).cmp(&place(other))
    }
}
