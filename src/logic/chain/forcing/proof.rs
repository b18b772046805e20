//! A forcing chain: assumptions, what follows from each, and the conclusion.

use super::net::{At, Fact, Net};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Position;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::{Cause, Inference};

#[derive(Debug)]
pub(in crate::logic::chain) struct Proof {
    pub(super) conclusion: Fact,
    pub(super) form: Form,
    /// Each starts with its assumption.
    pub(super) branches: Vec<Vec<Inference>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// One branch, whose last inference contradicts an earlier one.
    Contradiction,
    /// A branch for each case, all ending in the conclusion.
    Cases(Split),
}

/// Cases of which one must be true.
#[derive(Clone, Copy, Debug)]
pub(super) enum Split {
    Cell(Cell),
    House(House, Digit),
    /// The candidate is true, or it is false.
    Either(Candidate),
}

impl Split {
    pub(super) fn cases(self, position: &Position) -> impl Iterator<Item = Fact> {
        let (digits, cells, denial) = match self {
            Self::Cell(cell) => (position.candidates(cell), CellSet::of(cell), None),
            Self::House(house, digit) => {
                (DigitSet::of(digit), position.places(digit) & house.cells(), None)
            }
            Self::Either(it) => (DigitSet::of(it.digit), CellSet::of(it.cell), Some(Fact::off(it))),
        };
        let in_cells = move |digit| cells.iter().map(move |cell| Candidate::new(cell, digit));
        digits.iter().flat_map(in_cells).map(Fact::on).chain(denial)
    }

    /// The candidates that would each be a case if they were open.
    pub(super) fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::in_cells(CellSet::of(cell)),
            Self::House(house, digit) => CandidateSet::of(DigitSet::of(digit), house.cells()),
            Self::Either(_) => CandidateSet::EMPTY,
        }
    }
}

impl Proof {
    pub(super) fn by_contradiction(net: &Net<'_>, ends: [At; 2]) -> Self {
        let conclusion = net.entry(0).fact.opposite();
        Self { conclusion, form: Form::Contradiction, branches: vec![net.inferences(&ends)] }
    }

    /// How many inferences a reader has to follow, nested ones too.
    pub(super) fn length(&self) -> usize {
        let nested = |inference: &Inference| match &inference.cause {
            Cause::Nested(proof) => proof.length(),
            _ => 0,
        };
        self.branches.iter().flatten().map(|inference| 1 + nested(inference)).sum()
    }

    /// Whether it is a contradiction among the candidates that its assumption itself excludes.
    pub(super) fn is_direct(&self) -> bool {
        let is_excluded = |inference: &Inference| matches!(inference.cause, Cause::Excluded(_));
        match (self.form, &self.branches[0][..]) {
            (Form::Contradiction, [_, between @ .., _]) => between.iter().all(is_excluded),
            _ => false,
        }
    }
}
