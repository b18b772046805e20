//! Almost locked sets in a row, each joined to the next by a restricted common.
//!
//! If the first set goes without its link it holds all its other digits. If not, the second
//! goes without that link and holds the next, and so on: one end holds any digit that both have.

use super::index::Als;
use super::words::{briefly, draw, letter, look_at, mark};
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
        let bites = |&digit: &Digit| first.seen_by(digit).intersects(last.seen_by(digit));
        let ends: DigitSet = shared.iter().filter(bites).collect();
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
            marks.digit(link, pair[0].places(link) | pair[1].places(link), Role::Pivot)
        });
        let ends = self.sets[0].cells | self.sets[self.links.len()].cells;
        mark(marks, position, ends, self.ends, Role::On)
    }

    fn opening(&self, position: &Position, language: Language) -> Slide {
        let (set, link) = (&self.sets[0], self.links[0]);
        let text = say!(
            language,
            almost::opening,
            count = set.cells.len(),
            cells = language.and(set.cells),
            digits = language.and(set.digits),
            link,
            ends = language.and(self.ends)
        );
        let marks = mark(draw([set]), position, set.cells, self.ends, Role::Base);
        Slide { text, marks: marks.digit(link, set.places(link), Role::On) }
    }

    /// How the set after `n` others is locked by the one before it.
    fn inference(&self, n: usize, position: &Position, language: Language) -> Slide {
        let (before, set, lost) = (&self.sets[n - 1], &self.sets[n], self.links[n - 1]);
        let held = self.links.get(n).map_or(self.ends, |&link| DigitSet::of(link));
        let text = say!(
            language,
            almost::inference,
            count = set.cells.len(),
            lost,
            before = letter(n - 1),
            set = letter(n),
            cells = language.and(set.cells),
            left = language.and(set.digits.without(lost)),
            held = language.and(held)
        );
        let marks = draw(&self.sets[..=n]).digit(lost, before.places(lost), Role::On);
        let marks = marks.digit(lost, set.places(lost), Role::Off);
        Slide { text, marks: mark(marks, position, set.cells, held, Role::On) }
    }
}

impl Reason for Linked {
    fn look(&self, _: &Position, language: Language) -> Slide {
        look_at(self.as_wing().map_or(&self.sets[..], |_| &self.sets[1..]), language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let (first, last) = (&self.sets[0], &self.sets[self.links.len()]);
        let (link, ends) = (self.links[0], language.and(self.ends));
        let text = if let Some((cell, set)) = self.as_wing() {
            let (count, left) = (set.cells.len(), language.and(set.digits.without(link)));
            let (cell, cells) = (language.and(cell.cells), language.and(set.cells));
            say!(language, almost::wing, count, cell, link, end = ends, cells, left)
        } else {
            let (first, last) = (briefly(first, language), briefly(last, language));
            match self.sets.len() {
                2 => say!(language, almost::pair, first, last, link, ends),
                sets => say!(
                    language,
                    almost::chain,
                    sets,
                    first,
                    last,
                    end_set = letter(sets - 1),
                    ends
                ),
            }
        };
        Slide { text, marks: self.marks(position) }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        if self.as_wing().is_some() {
            return Vec::new();
        }
        let inferences = (1..self.sets.len()).map(|n| self.inference(n, position, language));
        let closing = Slide {
            text: say!(
                language,
                almost::closing,
                end_set = letter(self.links.len()),
                ends = language.and(self.ends)
            ),
            marks: self.marks(position),
        };
        [self.opening(position, language)].into_iter().chain(inferences).chain([closing]).collect()
    }
}
