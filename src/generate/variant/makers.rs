//! The rules that can be dealt, and where each gets its clues.

use crate::board::Grid;
use crate::logic::Level;
use crate::random::Random;
use crate::rules::kinds::{
    AntiKing, AntiKnight, Diagonal, Disjoint, Jigsaw, Killer, NonConsecutive, Windoku,
};
use crate::rules::{Clue, Rule, Rules};

/// In the order in which they are offered, and in which they propose their clues.
pub(super) static MAKERS: &[Maker] = &[
    Maker::new(&Killer, Source::Cages),
    Maker::new(&Jigsaw, Source::Pieces).not_with(&["disjoint"]),
    Maker::new(&Diagonal, Source::Everywhere),
    Maker::new(&Windoku, Source::Everywhere),
    Maker::new(&Disjoint, Source::Everywhere),
    Maker::new(&AntiKnight, Source::Everywhere),
    Maker::new(&AntiKing, Source::Everywhere),
    Maker::new(&NonConsecutive, Source::Everywhere),
];

pub(super) struct Maker {
    pub(super) rule: &'static dyn Rule,
    pub(super) source: Source,
    /// Whether a puzzle may do without some of the clues that were proposed.
    pub(super) is_thinned: bool,
    pub(super) smallest_size: usize,
    /// The ids of rules that make no sense beside it.
    pub(super) shuns: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// Its clues are the same in every puzzle, and the full grid must be made to obey them.
    Everywhere,
    Pieces,
    Cages,
    Proposed(Propose),
}

/// Gives plenty of clues that are true of the draft's solution. The more they say, the fewer
/// givens the puzzle needs.
pub(super) type Propose = fn(&Draft, &mut Random) -> Vec<Clue>;

/// A puzzle that is waiting for the clues of a rule.
#[allow(dead_code, reason = "its users are on their way")]
pub(super) struct Draft<'a> {
    pub(super) solution: &'a Grid,
    /// With the clues that other rules have proposed.
    pub(super) rules: &'a Rules,
    pub(super) level: Level,
}

#[allow(dead_code, reason = "its users are on their way")]
impl Maker {
    const fn new(rule: &'static dyn Rule, source: Source) -> Self {
        Self { rule, source, is_thinned: false, smallest_size: 0, shuns: &[] }
    }

    const fn proposing(rule: &'static dyn Rule, propose: Propose) -> Self {
        Self { is_thinned: true, ..Self::new(rule, Source::Proposed(propose)) }
    }

    const fn kept_whole(self) -> Self {
        Self { is_thinned: false, ..self }
    }

    const fn from_size(self, smallest_size: usize) -> Self {
        Self { smallest_size, ..self }
    }

    const fn not_with(self, shuns: &'static [&'static str]) -> Self {
        Self { shuns, ..self }
    }

    /// Whether it narrows which full grids there are, rather than describing one.
    pub(super) fn shapes_the_grid(&self) -> bool {
        matches!(self.source, Source::Everywhere | Source::Pieces)
    }
}
