//! The rules that can be dealt, and where each gets its clues.

use super::drawn::{self, Draft};
use crate::random::Random;
use crate::rules::Rule;
use crate::rules::kinds::{
    AntiKing, AntiKnight, Arrow, Diagonal, Disjoint, Jigsaw, Killer, Kropki, LittleKiller,
    NonConsecutive, OddEven, Renban, Sandwich, Thermo, Whisper, Windoku, Xv,
};

/// In the order in which they are offered, and in which they draw their clues. Lines come
/// before marks, because they choose the solution that marks describe.
pub(super) static MAKERS: &[Maker] = &[
    Maker::new(&Killer, Source::Cages),
    Maker::new(&Jigsaw, Source::Pieces).not_with(&["disjoint"]),
    Maker::new(&Diagonal, Source::Everywhere),
    Maker::new(&Windoku, Source::Everywhere),
    Maker::new(&Disjoint, Source::Everywhere),
    Maker::new(&AntiKnight, Source::Everywhere).strict(),
    Maker::new(&AntiKing, Source::Everywhere),
    Maker::new(&NonConsecutive, Source::Everywhere).strict(),
    Maker::new(&Thermo, Source::Drawn(drawn::thermometers)),
    Maker::new(&Arrow, Source::Drawn(drawn::arrows)),
    Maker::new(&Renban, Source::Drawn(drawn::renbans)),
    Maker::new(&Whisper, Source::Drawn(drawn::whispers)),
    Maker::new(&Kropki, Source::Drawn(drawn::dots)).thinned(),
    Maker::new(&Xv, Source::Drawn(drawn::letters)).thinned(),
    Maker::new(&Sandwich, Source::Drawn(drawn::sandwiches)).thinned(),
    Maker::new(&LittleKiller, Source::Drawn(drawn::little_killers)).thinned(),
    Maker::new(&OddEven, Source::Drawn(drawn::parities)).thinned(),
];

pub(super) struct Maker {
    pub(super) rule: &'static dyn Rule,
    pub(super) source: Source,
    /// Whether a puzzle may do without some of the clues that were drawn.
    pub(super) is_thinned: bool,
    /// Whether it leaves a small board so few grids that no puzzle needs a hard step.
    pub(super) is_strict: bool,
    /// The ids of rules that make no sense beside it.
    pub(super) excludes: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// Its clues are the same in every puzzle, and the full grid must be made to obey them.
    Everywhere,
    Pieces,
    Cages,
    /// This adds plenty of its clues. The more they say, the fewer givens the puzzle needs.
    Drawn(fn(&mut Draft, &mut Random)),
}

impl Maker {
    const fn new(rule: &'static dyn Rule, source: Source) -> Self {
        Self { rule, source, is_thinned: false, is_strict: false, excludes: &[] }
    }

    const fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    const fn thinned(self) -> Self {
        Self { is_thinned: true, ..self }
    }

    const fn not_with(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    /// Whether it narrows which full grids there are, rather than describing one.
    pub(super) fn shapes_the_grid(&self) -> bool {
        matches!(self.source, Source::Everywhere | Source::Pieces)
    }
}
