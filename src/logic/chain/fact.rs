//! What a forcing chain assumes and finds: single candidates, true or false.

use super::candidate_set::CandidateSet;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Position;

/// That one candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact {
    pub(super) candidate: Candidate,
    pub(super) holds: bool,
}

impl Fact {
    pub(super) fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub(super) fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub(super) fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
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
