//! Two almost locked sets that are joined by two restricted commons.
//!
//! Each link can be in one set only, and neither set can spare both. So each set takes one
//! link and holds all its other digits.

use super::candidates;
use super::index::Als;
use super::words::{draw, look_at, name};
use crate::board::{Candidate, DigitSet};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step, Technique};
use crate::text::{Language, say};

#[derive(Debug)]
pub(super) struct Ring {
    technique: &'static Technique,
    sets: [Als; 2],
    links: DigitSet,
}

impl Ring {
    /// The step that two sets and their two links make, if they eliminate anything.
    pub(super) fn step(
        technique: &'static Technique,
        sets: [&Als; 2],
        links: DigitSet,
    ) -> Option<Step> {
        let mut gone: Vec<Candidate> =
            links.iter().flat_map(|link| sets[0].seen_with(sets[1], link)).collect();
        for set in sets {
            gone.extend(
                (set.digits - links).iter().flat_map(|digit| candidates(digit, set.seen_by(digit))),
            );
        }
        gone.first()?;
        Some(
            Step::new(technique, Self { technique, sets: sets.map(Als::clone), links })
                .eliminating(gone),
        )
    }

    fn marks(&self, position: &Position) -> Marks {
        let cells = self.sets[0].cells | self.sets[1].cells;
        draw(&self.sets).candidates(position.open_in(cells, self.links), Role::Pivot)
    }
}

impl Reason for Ring {
    fn look(&self, _: &Position, language: Language) -> Slide {
        look_at(&self.sets, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let [first, last] = [0, 1].map(|n| name(n, &self.sets[n]));
        let text = say!(language, almost::ring, first, last, links = language.and(self.links));
        Slide { text, marks: self.marks(position) }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let links = language.and(self.links);
        let shared =
            Slide { text: say!(language, almost::ring_links, links), marks: self.marks(position) };
        let locked = self.sets.iter().enumerate().filter(|(_, set)| set.digits != self.links).map(
            |(n, set)| {
                let own = set.digits - self.links;
                let held = language.and(own);
                Slide {
                    text: say!(language, almost::ring_set, set = name(n, set), links, held),
                    marks: self
                        .marks(position)
                        .candidates(position.open_in(set.cells, own), Role::On),
                }
            },
        );
        [shared].into_iter().chain(locked).collect()
    }

    fn own_title(&self, language: Language) -> Option<String> {
        Some(say!(language, almost::doubly_linked, name = self.technique.name(language)))
    }
}
