//! Almost locked sets in a row, each joined to the next by a restricted common.
//!
//! If the first set goes without its link it holds all its other digits. If not, the second
//! goes without that link and holds the next, and so on: one end holds any digit that both have.

use super::index::Als;
use super::words::{arrow, draw, letter, look_at, name};
use crate::board::{Digit, DigitSet};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step, Technique};
use crate::text::{Language, say};

#[derive(Debug)]
pub(super) struct Linked {
    /// Two or more.
    sets: Vec<Als>,
    /// The digit between each set and the next. Neighbouring links differ.
    links: Vec<Digit>,
    /// The digits that one end or the other must hold, where that eliminates something.
    ends: DigitSet,
}

impl Linked {
    /// The step that these sets and links make, if they eliminate anything.
    pub(super) fn step(
        technique: &'static Technique,
        sets: &[&Als],
        links: &[Digit],
    ) -> Option<Step> {
        let (first, last) = (*sets.first()?, *sets.last()?);
        let shared = (first.digits.without(*links.first()?)) & last.digits.without(*links.last()?);
        let eliminates = |&digit: &Digit| first.seen_by(digit).intersects(last.seen_by(digit));
        let ends: DigitSet = shared.iter().filter(eliminates).collect();
        ends.first()?;
        let sets = sets.iter().copied().cloned().collect();
        let gone = ends.iter().flat_map(|digit| first.seen_with(last, digit));
        Some(Step::new(technique, Self { sets, links: links.to_vec(), ends }).eliminating(gone))
    }

    /// A bivalue cell and one set are argued in a single slide.
    fn as_wing(&self) -> Option<(&Als, &Als)> {
        match &self.sets[..] {
            [cell, set] if cell.cells.len() == 1 => Some((cell, set)),
            _ => None,
        }
    }

    fn marks(&self, position: &Position) -> Marks {
        let joins = self.sets.windows(2).zip(&self.links);
        let marks = joins.fold(draw(&self.sets), |marks, (pair, &link)| {
            let (from, to) = (pair[0].places(link), pair[1].places(link));
            marks.digit(link, from | to, Role::Pivot).linked(arrow(link, from, to))
        });
        let ends = self.sets[0].cells | self.sets[self.links.len()].cells;
        marks.candidates(position.open_in(ends, self.ends), Role::On)
    }

    /// What the set after `n` others holds, if the first goes without its end digits.
    fn held(&self, n: usize) -> DigitSet {
        self.links.get(n).map_or(self.ends, |&link| DigitSet::of(link))
    }

    /// The line that locks the set after `n` others.
    fn inference(&self, n: usize, position: &Position, language: Language) -> Slide {
        let (own, held) = (&self.sets[n], language.and(self.held(n)));
        let (set, digits) = (name(n, own), language.and(own.digits));
        let mut marks = draw(&self.sets[..=n]);
        let text = match n.checked_sub(1) {
            None => {
                marks = marks.candidates(position.open_in(own.cells, self.ends), Role::Off);
                say!(language, almost::opening, set, ends = language.or(self.ends), held, digits)
            }
            Some(before) => {
                let lost = self.links[before];
                let (from, to) = (self.sets[before].places(lost), own.places(lost));
                marks = marks.digit(lost, from, Role::On).digit(lost, to, Role::Off);
                marks = marks.linked(arrow(lost, from, to));
                let (before, left) = (letter(before), language.and(own.digits.without(lost)));
                say!(language, almost::inference, before, lost, set, held, left)
            }
        };
        let text = say!(language, link::numbered, number = n + 1, text);
        Slide { text, marks: marks.candidates(position.open_in(own.cells, self.held(n)), Role::On) }
    }

    fn moral(&self, language: Language) -> String {
        let (last, ends) = (letter(self.links.len()), language.and(self.ends));
        say!(language, almost::moral, last, ends)
    }
}

impl Reason for Linked {
    fn look(&self, _: &Position, language: Language) -> Slide {
        look_at(self.as_wing().map_or(&self.sets[..], |_| &self.sets[1..]), language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let (link, end) = (self.links[0], self.links.len());
        let (first, last) = (name(0, &self.sets[0]), name(end, &self.sets[end]));
        let text = if let Some((_, set)) = self.as_wing() {
            let (end, left) = (language.and(self.ends), language.and(set.digits.without(link)));
            say!(language, almost::wing, cell = first, link, end, set = last, left)
        } else if end == 1 {
            language
                .paragraph([say!(language, almost::pair, first, last, link), self.moral(language)])
        } else {
            let chain = say!(language, almost::chain, sets = end + 1, first, last);
            language.paragraph([chain, self.moral(language)])
        };
        Slide { text, marks: self.marks(position) }
    }

    fn outline(&self, _: &Position, language: Language) -> Vec<String> {
        if self.sets.len() == 2 {
            return Vec::new();
        }
        let line = |n| {
            let then =
                say!(language, almost::holds, set = letter(n), held = language.and(self.held(n)));
            say!(language, outline::then, number = n + 1, then)
        };
        let claim = say!(language, almost::lacks, ends = language.or(self.ends));
        let opening = [say!(language, almost::sets), say!(language, outline::suppose, claim)];
        opening
            .into_iter()
            .chain((0..self.sets.len()).map(line))
            .chain([self.moral(language)])
            .collect()
    }

    fn links_say_it_all(&self) -> bool {
        true
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        if self.as_wing().is_some() {
            return Vec::new();
        }
        let inferences = (0..self.sets.len()).map(|n| self.inference(n, position, language));
        let text = language.paragraph([self.moral(language), say!(language, almost::closing)]);
        inferences.chain([Slide { text, marks: self.marks(position) }]).collect()
    }

    fn length(&self) -> usize {
        self.sets.iter().map(|set| set.cells.len()).sum()
    }
}
