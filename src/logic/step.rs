//! One deduction.

use std::sync::Arc;

use super::{Position, Rating, Reason, Role, Slide, Technique};
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::order::Order as _;
use crate::text::{Language, say};

/// One deduction: the digits it places, the candidates it eliminates, and why.
///
/// Hints, the replay, ratings, the review and the command line are all views of it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) technique: &'static Technique,
    rating: Rating,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    reason: Arc<dyn Reason>,
    onward: Option<Arc<Onward>>,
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
        !self.eliminations.is_empty() || self.rating > WITHOUT_CANDIDATES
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

    /// The name of its technique, or of this form of it.
    pub(crate) fn title(&self, language: Language) -> String {
        let technique = || self.technique.name(language).to_owned();
        self.reason.variant(language).unwrap_or_else(technique)
    }

    /// Where to look in `position`, the one that the step was found in.
    pub(crate) fn look(&self, position: &Position, language: Language) -> Slide {
        self.on_candidates(self.reason.look(position, language))
    }

    /// The pattern and why it works.
    pub(crate) fn argument(&self, position: &Position, language: Language) -> Slide {
        self.on_candidates(self.reason.argue(self, position, language))
    }

    /// A chain's whole argument in a few words a line. Other steps have none.
    pub(crate) fn outline(&self, position: &Position, language: Language) -> Vec<String> {
        self.reason.outline(position, language)
    }

    /// A chain's inferences one at a time. Other steps have none.
    pub(crate) fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let links = self.reason.links(position, language).into_iter();
        links.map(|slide| self.on_candidates(slide)).collect()
    }

    fn on_candidates(&self, mut slide: Slide) -> Slide {
        slide.marks.needs_candidates = self.needs_candidates();
        // A chain can pass through the very candidate that its ends rule out.
        for (candidate, role) in &mut slide.marks.candidates {
            if *role == Role::On && self.eliminations.contains(candidate) {
                *role = Role::Supposed;
            }
        }
        slide
    }

    /// What to place and remove, drawn over the pattern.
    pub(crate) fn result(&self, position: &Position, language: Language) -> Slide {
        let marks = (self.argument(position, language).marks)
            .candidates(self.eliminations.iter().copied(), Role::Removed)
            .candidates(self.placements.iter().copied(), Role::Placed);
        Slide { text: self.instruction(language), marks }
    }

    /// "Remove 5 from r4c5 and r4c6."
    pub(crate) fn instruction(&self, language: Language) -> String {
        // Digits that leave the same cells are named together.
        let mut removals: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in self.eliminations.iter().map(|gone| gone.digit).collect::<DigitSet>() {
            let gone = self.eliminations.iter().filter(|gone| gone.digit == digit);
            let cells: CellSet = gone.map(|gone| gone.cell).collect();
            match removals.iter_mut().find(|(_, others)| *others == cells) {
                Some((digits, _)) => digits.insert(digit),
                None => removals.push((DigitSet::of(digit), cells)),
            }
        }
        let removed = removals.iter().map(|&(digits, cells)| {
            let removals = say!(
                language,
                step::removal,
                digits = language.and(digits),
                cells = language.and(cells)
            );
            say!(language, step::remove, removals)
        });
        let placed = (self.placements.iter())
            .map(|&Candidate { cell, digit }| say!(language, step::place, cell, digit));
        language.paragraph(removed.chain(placed))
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
