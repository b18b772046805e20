//! A sum, a constraint or a conflict: the part of a clue that a net asks.

use super::tighten;
use crate::board::{Cell, CellSet, DigitSet, Notes};
use crate::rules::{ClueId, Impossible, Rules};

/// Something that ties cells together.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tie {
    /// The sum or constraint at this place among all of them.
    Constraint(usize),
    /// The conflict at this place among those of the cell, which narrows the other cell.
    Conflict(Cell, usize),
}

impl Tie {
    pub(super) fn cells(self, rules: &Rules) -> CellSet {
        match self {
            Self::Constraint(n) => rules.constraint_cells()[n],
            Self::Conflict(cell, n) => CellSet::of(cell).with(rules.conflicts_of(cell)[n].other),
        }
    }

    pub(super) fn clue(self, rules: &Rules) -> ClueId {
        match self {
            Self::Constraint(n) => rules.constraint(n).1,
            Self::Conflict(cell, n) => rules.conflicts_of(cell)[n].clue,
        }
    }

    pub(super) fn narrow(self, rules: &Rules, open: &mut Notes) -> Result<(), Impossible> {
        match self {
            Self::Constraint(n) => tighten::narrow(n, rules, open),
            Self::Conflict(cell, n) => {
                let other = rules.conflicts_of(cell)[n].other;
                open[other] = supported(cell, n, rules, open);
                open[other].first().map(drop).ok_or(Impossible)
            }
        }
    }
}

/// The digits at the other end of a conflict that can stand with some digit of `cell`.
pub(super) fn supported(cell: Cell, n: usize, rules: &Rules, open: &Notes) -> DigitSet {
    let conflict = &rules.conflicts_of(cell)[n];
    let (theirs, must_differ) = (open[conflict.other], rules.sees(cell, conflict.other));
    open[cell].iter().fold(DigitSet::EMPTY, |all, digit| {
        all | (if must_differ { theirs.without(digit) } else { theirs } - conflict.barred[digit])
    })
}
