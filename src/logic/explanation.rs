//! Why a step holds, as words and as marks on the board.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Position, Step};
use crate::board::{Candidate, Cell, Digit, House};
use crate::scene::{Hatch, Link};
use crate::text::Language;

/// The argument of a step. Each technique has a type of its own that holds the pattern it
/// found; both the words and the drawing come from that.
///
/// `position` is the one in which the step was found.
pub(crate) trait Reason: Debug + Send + Sync {
    /// Where to look, without giving the technique or the result away.
    fn look(&self, position: &Position, language: Language) -> Slide;

    /// The whole pattern and why it works. It stops short of the instruction to place or
    /// remove, which [`Step::result`] gives.
    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide;

    /// A long argument one inference at a time. Empty where [`Reason::argue`] says it all.
    fn links(&self, _position: &Position, _language: Language) -> Vec<Slide> {
        Vec::new()
    }

    /// What each of those inferences comes to, in a line short enough to see them all at once.
    fn outline(&self, _position: &Position, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// How many inferences a reader has to follow, if it is a chain.
    fn length(&self) -> usize {
        0
    }

    /// A shorter argument for the same step, where one is too dear to seek for every step found.
    fn shorter(&self, _step: &Step, _position: &Position) -> Option<Arc<dyn Reason>> {
        None
    }

    /// The number that players give this form.
    fn type_number(&self) -> Option<u8> {
        None
    }

    /// The name of this form, such as "Unique rectangle type 4", if it has its own.
    fn variant(&self, _language: Language) -> Option<String> {
        None
    }
}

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
