//! A step as a player reads it.

use super::{Position, Role, Slide, Step};
use crate::board::{Candidate, CellSet, DigitSet};
use crate::text::{Language, say};

impl Step {
    /// The name of its technique, or of this form of it.
    pub(crate) fn title(&self, language: Language) -> String {
        let technique = || self.technique.name(language).to_owned();
        self.reason.own_title(language).unwrap_or_else(technique)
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

    /// The whole argument for a reader who has it all in view, with nothing said twice.
    pub(crate) fn in_writing(&self, position: &Position, language: Language) -> Vec<String> {
        let links = self.links(position, language);
        let is_needed = links.is_empty() || !self.reason.links_say_it_all();
        let argument = is_needed.then(|| self.argument(position, language));
        argument.into_iter().chain(links).map(|slide| slide.text).collect()
    }

    fn on_candidates(&self, mut slide: Slide) -> Slide {
        slide.marks.needs_candidates = self.needs_candidates();
        // A chain can pass through the very candidate that its ends rule out.
        for (candidate, role) in &mut slide.marks.candidates {
            if *role == Role::On && self.eliminations().contains(candidate) {
                *role = Role::Supposed;
            }
        }
        slide
    }

    /// What to place and remove, drawn over the pattern.
    pub(crate) fn result(&self, position: &Position, language: Language) -> Slide {
        let marks = (self.argument(position, language).marks)
            .candidates(self.eliminations().iter().copied(), Role::Removed)
            .candidates(self.placements().iter().copied(), Role::Placed);
        Slide { text: self.instruction(language), marks }
    }

    /// "Remove 5 from r4c5 and r4c6."
    pub(crate) fn instruction(&self, language: Language) -> String {
        let removed = removals(self.eliminations()).into_iter().map(|(digits, cells)| {
            let removals = say!(
                language,
                step::removal,
                digits = language.and(digits),
                cells = language.and(cells)
            );
            say!(language, step::remove, removals)
        });
        let placed = (self.placements().iter())
            .map(|&Candidate { cell, digit }| say!(language, step::place, cell, digit));
        language.paragraph(removed.chain(placed))
    }
}

/// `gone` in as few groups as can be had either way: of the digits that leave the same cells, or
/// of the cells that lose the same digits.
fn removals(gone: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let cells_of = |digit| gone.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
    let digits_of = |cell| gone.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
    let (mut by_digit, mut by_cell) =
        (Vec::<(DigitSet, CellSet)>::new(), Vec::<(DigitSet, CellSet)>::new());
    for digit in gone.iter().map(|it| it.digit).collect::<DigitSet>() {
        let cells = cells_of(digit);
        match by_digit.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0.insert(digit),
            None => by_digit.push((DigitSet::of(digit), cells)),
        }
    }
    for cell in gone.iter().map(|it| it.cell).collect::<CellSet>() {
        let digits = digits_of(cell);
        match by_cell.iter_mut().find(|group| group.0 == digits) {
            Some(group) => group.1.insert(cell),
            None => by_cell.push((digits, CellSet::of(cell))),
        }
    }
    if by_cell.len() < by_digit.len() { by_cell } else { by_digit }
}
