//! One deduction.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Position, Rating, Slide, Technique};
use crate::board::{Candidate, CellSet, Digit};
use crate::order::Order as _;
use crate::text::Language;

/// One deduction: the digits it places, the candidates it eliminates, and why.
///
/// Hints, the replay, ratings, the review and the command line are all views of it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) technique: &'static Technique,
    rating: Rating,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    pub(super) reason: Arc<dyn Reason>,
    onward: Option<Arc<Onward>>,
}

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

    /// Whether [`Reason::links`] say all that [`Reason::argue`] does, which is then their summary.
    fn links_say_it_all(&self) -> bool {
        false
    }

    /// What each of those inferences comes to, in a line short enough to see them all at once.
    fn outline(&self, _position: &Position, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// Whether it speaks of candidates even where it only places a digit, and is rated as easy.
    fn needs_candidates(&self) -> bool {
        false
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
    fn own_title(&self, _language: Language) -> Option<String> {
        None
    }
}

/// Where a hint goes from a step, on its way to the next digit.
#[derive(Debug)]
struct Onward {
    next: Step,
    /// How many steps lie between this one and the first that needs it, if that is known.
    opens: Option<usize>,
}

/// Up to here, a digit is placed by looking at the digits that there are.
const WITHOUT_CANDIDATES: Rating = Rating::new(25);

impl Step {
    /// A step at its technique's rating that does nothing yet.
    pub(crate) fn new(technique: &'static Technique, reason: impl Reason + 'static) -> Self {
        Self {
            technique,
            rating: technique.rating,
            placements: Vec::new(),
            eliminations: Vec::new(),
            reason: Arc::new(reason),
            onward: None,
        }
    }

    pub(crate) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    pub(crate) fn placing(mut self, placed: Candidate) -> Self {
        self.placements.push(placed);
        self
    }

    pub(crate) fn eliminating(mut self, gone: impl IntoIterator<Item = Candidate>) -> Self {
        self.eliminations.extend(gone);
        self.eliminations.order();
        self.eliminations.dedup();
        self
    }

    /// Eliminates one digit from each of `cells`.
    pub(crate) fn removing(self, digit: Digit, cells: CellSet) -> Self {
        self.eliminating(cells.iter().map(|cell| Candidate::new(cell, digit)))
    }

    /// Plans `next` after it. See [`Self::opens`].
    pub(super) fn leading_to(self, next: Self, opens: Option<usize>) -> Self {
        Self { onward: Some(Arc::new(Onward { next, opens })), ..self }
    }

    /// The same step with the shortest argument that can be found for it.
    pub(super) fn shortened(self, position: &Position) -> Self {
        let shorter = self.reason.shorter(&self, position);
        Self { reason: shorter.unwrap_or(self.reason), ..self }
    }

    /// The step that a hint has planned after it.
    pub(crate) fn next(&self) -> Option<&Self> {
        Some(&self.onward.as_ref()?.next)
    }

    /// How many planned steps lie between it and the first that needs it.
    pub(super) fn opens(&self) -> Option<usize> {
        self.onward.as_ref()?.opens
    }

    /// Whether it places a digit.
    pub(crate) fn places(&self) -> bool {
        !self.placements.is_empty()
    }

    /// Whether it can be followed only with the candidates in view.
    pub(crate) fn needs_candidates(&self) -> bool {
        !self.eliminations.is_empty()
            || self.rating > WITHOUT_CANDIDATES
            || self.reason.needs_candidates()
    }

    /// How many inferences its argument has, if it is a chain.
    pub(crate) fn length(&self) -> usize {
        self.reason.length()
    }

    /// The number that players give its type, as they do to unique rectangles.
    pub(crate) fn type_number(&self) -> Option<u8> {
        self.reason.type_number()
    }

    /// The id of its technique, such as `x-wing`.
    pub(crate) fn technique(&self) -> &'static str {
        self.technique.id
    }

    /// How hard it is to find.
    pub(crate) fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places.
    pub(crate) fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it eliminates, row by row.
    pub(crate) fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }
}

impl Position {
    pub(crate) fn after(&self, step: &Step) -> Self {
        let mut next = self.clone();
        next.apply(step);
        next
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.eliminations().iter().for_each(|&candidate| self.eliminate(candidate));
        step.placements().iter().for_each(|&candidate| self.place(candidate));
    }
}
