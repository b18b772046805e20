//! The single inferences that every chain is made of, and the proofs that they add up to. The two
//! share a file because an inference may rest on a whole proof.

use std::sync::Arc;

use super::candidate_set::CandidateSet;
use super::fact::{Fact, Split};
use super::pattern::Pattern;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Position;
use crate::rules::ClueId;

/// A digit in one cell, or somewhere in a group of cells of one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub(super) digit: Digit,
    pub(super) cells: CellSet,
}

impl Node {
    pub(super) fn candidate(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.sole()?, self.digit))
    }

    /// The open candidates that are false if it is true.
    pub(super) fn victims(self, position: &Position) -> CandidateSet {
        let rivals = |cell: Cell| position.candidates(cell).without(self.digit);
        let mut victims =
            CandidateSet::of(self.cells.sole().map_or(DigitSet::EMPTY, rivals), self.cells);
        victims.add(self.digit, position.places(self.digit) & position.common_peers(self.cells));
        if let Some(candidate) = self.candidate().filter(|_| position.rules().has_conflicts()) {
            let barred = position.rules().barred_by(candidate);
            barred.filter(|&it| position.is_open(it)).for_each(|it| victims.insert(it));
        }
        victims
    }

    pub(super) fn on(self) -> Claim {
        Claim { node: self, holds: true }
    }

    pub(super) fn off(self) -> Claim {
        Claim { node: self, holds: false }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// That a node is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) node: Node,
    pub(super) holds: bool,
}

impl Fact {
    pub(super) fn claim(self) -> Claim {
        Claim { node: Node::from(self.candidate), holds: self.holds }
    }
}

/// A claim, and why it follows from those before it.
#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub(super) claim: Claim,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug)]
pub(super) enum Cause {
    Assumed,
    /// This node is true, and shares its cell, sees it or is in conflict with it.
    Excluded(Node),
    /// The cell's other candidates are false.
    LastInCell,
    /// The digit's other places in the house are false.
    LastInHouse(House),
    /// These cells have one digit to spare, and it is `lost`.
    AlmostLocked {
        cells: CellSet,
        digits: DigitSet,
        lost: Digit,
    },
    /// What is false so far has left a pattern that removes it.
    Pattern(Pattern),
    /// A clue on `cells` makes it so, given `premises`. If it `breaks`, it cannot be met with
    /// them at all, and the claim denies the last of them.
    Clue {
        clue: ClueId,
        cells: CellSet,
        premises: Vec<Claim>,
        breaks: bool,
    },
    /// What is false so far allows a forcing chain of its own.
    Nested(Arc<Proof>),
}

/// A forcing chain: assumptions, what follows from each, and the conclusion.
#[derive(Debug)]
pub(super) struct Proof {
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

impl Proof {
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
