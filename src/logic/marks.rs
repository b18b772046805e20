//! What an explanation draws on the board.

use crate::board::{Candidate, Cell, CellSet, Digit, House};
use crate::scene::{Hatch, Link};

/// A few sentences and what the board shows while they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) text: String,
    pub(crate) marks: Marks,
}

/// The part that a house, cell or candidate plays in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The region in question.
    Area,
    /// What the pattern is made of: a fish's base, a subset, the placed digits behind a single.
    Base,
    /// Its counterpart: a fish's cover, a wing's pincers, a second set.
    Cover,
    /// The exception: a fin, the extra candidates of a rectangle.
    Fin,
    /// What the argument turns on: a pivot, a stem, a restricted common, an assumption.
    Pivot,
    /// True, if the assumption is. Also the first colour of a colouring.
    On,
    /// False, if the assumption is. Also the second colour of a colouring.
    Off,
    /// True only for the sake of an argument that goes on to refute it.
    Supposed,
    /// Eliminated by the step.
    Removed,
    /// Placed by the step.
    Placed,
}

/// What to draw on the board. A later mark covers an earlier one on the same thing.
///
/// A marked candidate is drawn whether or not the player has noted it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) houses: Vec<(House, Role)>,
    pub(crate) cells: Vec<(Cell, Role)>,
    pub(crate) candidates: Vec<(Candidate, Role)>,
    /// The letters that the words call cells by: a chain's in order, or one for each set.
    pub(crate) labels: Vec<(Cell, char)>,
    pub(crate) links: Vec<Link>,
    pub(crate) hatches: Vec<Hatch>,
    /// Whether all the candidates of the position are drawn under it.
    pub(crate) needs_candidates: bool,
}

impl Marks {
    /// The cells that are marked themselves, by a house or by a candidate.
    pub(super) fn marked_cells(&self) -> CellSet {
        let in_houses = self.houses.iter().flat_map(|(house, _)| house.cells());
        let noted = self.candidates.iter().map(|(candidate, _)| candidate.cell);
        self.cells.iter().map(|&(cell, _)| cell).chain(in_houses).chain(noted).collect()
    }

    pub(crate) fn houses(mut self, houses: impl IntoIterator<Item = House>, role: Role) -> Self {
        self.houses.extend(houses.into_iter().map(|house| (house, role)));
        self
    }

    pub(crate) fn cells(mut self, cells: impl IntoIterator<Item = Cell>, role: Role) -> Self {
        self.cells.extend(cells.into_iter().map(|cell| (cell, role)));
        self
    }

    pub(crate) fn candidates(
        mut self,
        all: impl IntoIterator<Item = Candidate>,
        role: Role,
    ) -> Self {
        self.candidates.extend(all.into_iter().map(|candidate| (candidate, role)));
        self
    }

    pub(crate) fn labelled(mut self, cells: impl IntoIterator<Item = Cell>, letter: char) -> Self {
        self.labels.extend(cells.into_iter().map(|cell| (cell, letter)));
        self
    }

    pub(crate) fn linked(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        self.links.extend(links);
        self
    }

    /// Marks one digit in each of `cells`.
    pub(crate) fn digit(
        self,
        digit: Digit,
        cells: impl IntoIterator<Item = Cell>,
        role: Role,
    ) -> Self {
        self.candidates(cells.into_iter().map(|cell| Candidate::new(cell, digit)), role)
    }
}
