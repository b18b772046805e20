//! Why values were taken out.
//!
//! A change notes only which rule made it. What that rule relied on is worked out if a dead end
//! turns out to depend on the change, which few do.

use super::clauses::{ClauseId, Clauses};
use super::network::{Check, Network};
use super::variable::{ANY, Literal, Open, Variable, is_single};
use crate::board::{Cell, Digit, DigitSet};

#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) variable: Variable,
    pub(super) before: DigitSet,
    /// All that the reason allows, whether it was still open or not.
    pub(super) kept: DigitSet,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// A guess, or a fact that rests on nothing.
    Given,
    /// A peer holds the digit.
    Peer(Cell),
    Pair {
        cell: Cell,
        relation: u16,
    },
    /// The house must have the digit, and has it here or in cells that see this one.
    House {
        house: u8,
        digit: Digit,
    },
    /// The same, of a digit in every option that is left to a choice.
    Needed {
        check: u16,
        digit: Digit,
    },
    /// A house has the digit within the cells of a choice.
    Confined {
        check: u16,
        house: u8,
        digit: Digit,
    },
    /// The cells of a choice cannot hold these options.
    Unfit {
        check: u16,
    },
    /// No option that is left to a choice can give this cell these digits.
    Unused {
        check: u16,
    },
    /// Any other check.
    Check(u16),
    Clause(ClauseId),
}

impl Reason {
    /// For a change that no clause will be learned from, where a vague reason can only misdirect
    /// blame.
    pub(super) fn without_clause(self) -> Self {
        if let Self::Clause(_) = self { Self::Given } else { self }
    }

    #[inline]
    pub(super) fn check(self) -> Option<usize> {
        match self {
            Self::Needed { check, .. }
            | Self::Confined { check, .. }
            | Self::Unfit { check }
            | Self::Unused { check }
            | Self::Check(check) => Some(check.into()),
            _ => None,
        }
    }
}

/// All that it takes to say why a change was made.
pub(super) struct Past<'a> {
    pub(super) network: &'a Network,
    pub(super) clauses: &'a Clauses,
    /// What was open before any guess.
    pub(super) root: &'a Open,
    /// What was open just before the change.
    pub(super) open: &'a Open,
}

impl Past<'_> {
    /// Adds to `gone` values whose absence made `change` take out those of `wanted` that it did.
    /// It gives the values of the change's variable that are thereby accounted for.
    #[inline]
    pub(super) fn explain(
        &self,
        change: Change,
        wanted: DigitSet,
        gone: &mut Vec<Literal>,
    ) -> DigitSet {
        let Change { variable, before, kept, reason } = change;
        let (network, taken) = (self.network, wanted & (before - kept));
        match reason {
            Reason::Given => {}
            Reason::Peer(cell) => gone.push(Literal::new(cell, kept)),
            Reason::House { house, digit } => {
                self.explain_pointing(change, digit, network.cells_of(house.into()), gone);
            }
            Reason::Needed { check, digit } => {
                let choice = network.choice(check);
                let without = ANY - choice.having.of(DigitSet::of(digit));
                gone.push(Literal::new(choice.variable, without));
                self.explain_pointing(change, digit, &choice.cells, gone);
            }
            Reason::Confined { check, house, digit } => {
                let inside = &network.choice(check).cells;
                let rest = network.cells_of(house.into()).iter().filter(|it| !inside.contains(it));
                gone.extend(rest.map(|&cell| Literal::new(cell, DigitSet::of(digit))));
            }
            Reason::Clause(id) => {
                gone.extend(self.clauses.literals(id).iter().filter(|it| it.variable != variable));
            }
            Reason::Pair { cell, relation } => {
                let supports = network.pairs.as_ref().map(|pairs| pairs.supports(relation, taken));
                gone.extend(supports.map(|digits| Literal::new(cell, digits)));
                return taken;
            }
            Reason::Unfit { check } => {
                network.choice(check).explain_unfit(taken, self.open, gone);
                return taken;
            }
            Reason::Unused { check } => {
                network.choice(check).explain_unused(variable, taken, self.open, gone);
                return taken;
            }
            Reason::Check(check) => {
                let check = &network.checks[usize::from(check)];
                let sharp = match (check, variable.cell()) {
                    (Check::Sum(equation), Some(cell)) => equation.explain(cell, taken, self, gone),
                    _ => None,
                };
                if let Some(covered) = sharp {
                    return covered;
                }
                check.for_each_cell(|cell| gone.push(Literal::new(cell, ANY - self.open[cell])));
            }
        }
        ANY - kept
    }

    /// One of `cells` holds `digit`, and those that would not have led to `change` cannot.
    #[inline]
    fn explain_pointing(
        &self,
        change: Change,
        digit: Digit,
        cells: &[Cell],
        gone: &mut Vec<Literal>,
    ) {
        let Some(target) = change.variable.cell() else { return };
        let (is_placed, peers) = (is_single(change.kept), &self.network.peers[target]);
        let matters = |cell| if is_placed { cell != target } else { !peers.contains(cell) };
        // Which of them matter cannot be predicted, so they are listed without a branch.
        let mut end = gone.len();
        gone.resize(end + cells.len(), Literal::new(target, DigitSet::of(digit)));
        for &cell in cells {
            gone[end].variable = cell.into();
            end += usize::from(matters(cell));
        }
        gone.truncate(end);
    }
}
