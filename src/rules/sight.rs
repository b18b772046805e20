//! Rules that are true but may not be all there are: those that fog shows, and those of a puzzle
//! that is played as drawn.

use std::sync::Arc;

use super::kinds::Fog;
use super::{Clue, Declaration, Rules};
use crate::board::CellSet;

/// How much of what a finished grid must obey some rules say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Known {
    Whole,
    /// What follows from them is certain, but a grid that obeys them may still be wrong.
    Part,
    /// Digits may repeat even in a row. The rules only draw the board, and nothing follows.
    Nothing,
}

impl Rules {
    #[inline]
    pub(crate) fn known(&self) -> Known {
        self.0.known
    }

    /// The same clues, taken for so much of the truth.
    pub(crate) fn knowing(&self, known: Known) -> Self {
        self.remade(self.clues().to_vec(), known)
    }

    fn remade(&self, clues: Vec<Clue>, known: Known) -> Self {
        let mut board = Declaration::of(self.size(), clues);
        board.known = known;
        if known == Known::Nothing {
            self.cells().iter().for_each(|cell| board.peers[cell] = CellSet::EMPTY);
        }
        Self(Arc::new(board))
    }

    /// The cells that are out of the fog once correct digits have been entered in `right`, if
    /// there is fog.
    pub(crate) fn lit_by(&self, right: CellSet, givens: CellSet) -> Option<CellSet> {
        Fog::lit(self.clues(), self.size(), right, givens)
    }

    /// What a player can know of these rules who sees only the cells that are `lit`.
    pub(crate) fn in_sight(&self, lit: CellSet) -> Self {
        let seen = self.clues().iter().flat_map(|clue| match clue.rule() {
            rule if rule.replaces_boxes() => vec![clue.clone()],
            rule => rule.glimpse(clue, lit, self),
        });
        let is_hiding = lit != self.cells() && self.known() == Known::Whole;
        self.remade(seen.collect(), if is_hiding { Known::Part } else { self.known() })
    }
}
