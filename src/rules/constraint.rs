//! What a clue asks of several cells together.

use std::any::Any;
use std::fmt::Debug;

use super::{ClueId, Rules};
use crate::board::{CellSet, DigitSet, Notes};

/// No choice among the open digits satisfies a constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Impossible;

/// A demand on several cells that houses, peers and conflicts cannot express.
pub(crate) trait Constraint: Any + Debug + Send + Sync {
    /// The cells that it reads and narrows.
    fn cells(&self) -> CellSet;

    /// Takes from `open` digits that are in no way of satisfying it. A filled cell has its one
    /// digit there, and no cell has none.
    ///
    /// It may leave some that cannot be, except when every cell is down to one digit: then it
    /// must fail unless those satisfy it. It fails rather than empty a cell.
    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible>;

    /// Digits that are in every way of satisfying it. It may leave some out.
    fn required(&self, _open: &Notes) -> DigitSet {
        DigitSet::EMPTY
    }

    /// Whether it follows from what else its clue declares, so that a search may pass over it.
    fn is_implied(&self) -> bool {
        false
    }

    /// If all it asks is that its cells, which are peers, hold one of some sets of `digits`
    /// between them, those sets.
    fn digit_sets(&self, _digits: DigitSet) -> Option<Vec<DigitSet>> {
        None
    }
}

impl Rules {
    /// Whether a cell's candidates can bear on another's through a sum, a constraint or a conflict.
    pub(crate) fn ties_cells(&self) -> bool {
        self.has_conflicts() || !self.sums().is_empty() || !self.constraints().is_empty()
    }

    /// Whether clues that are drawn on the board do that, and not just a rule for all of it.
    pub(crate) fn has_tying_clues(&self) -> bool {
        let mut conflicts = self.cells().iter().flat_map(|cell| self.conflicts_of(cell));
        self.all_constraints().next().is_some()
            || conflicts.any(|it| !self.clue(it.clue).cells().is_empty())
    }

    /// The `n`th of [`Self::all_constraints`].
    pub(crate) fn constraint(&self, n: usize) -> (&dyn Constraint, ClueId) {
        match self.sums().get(n) {
            Some((sum, clue)) => (sum, *clue),
            None => {
                let (other, clue) = &self.constraints()[n - self.sums().len()];
                (&**other, *clue)
            }
        }
    }

    /// The cells of each of [`Self::all_constraints`].
    pub(crate) fn constraint_cells(&self) -> &[CellSet] {
        self.0
            .constraint_cells
            .get_or_init(|| self.all_constraints().map(|it| it.0.cells()).collect())
    }
}
