//! The reason of a step about a tally: where its total comes from, and then what follows.

use std::fmt::Debug;

use super::tally::Tally;
use crate::board::Candidate;
use crate::logic::{Marks, Position, Reason, Role, Slide, Step, Technique};
use crate::text::{Language, say};

/// About what the hint panel holds, in bytes: a Chinese character has three, in two columns.
const ROOM: usize = 265;

/// What follows from the total of a tally.
pub(super) trait Argument: Debug + Send + Sync + 'static {
    /// A sentence or two for each thing that it shows.
    fn points(&self, tally: &Tally, position: &Position, language: Language) -> Vec<String>;

    /// What it draws over the tally.
    fn mark(&self, marks: Marks, _position: &Position) -> Marks {
        marks
    }

    /// See [`Reason::needs_candidates`].
    fn needs_candidates(&self) -> bool {
        true
    }

    /// Other tallies that it speaks of.
    fn others(&self) -> Vec<&Tally> {
        Vec::new()
    }
}

#[derive(Debug)]
struct Reckoning<A> {
    tally: Tally,
    argument: A,
}

impl Tally {
    /// A step that does nothing yet.
    pub(super) fn step(&self, technique: &'static Technique, argument: impl Argument) -> Step {
        Step::new(technique, Reckoning { tally: self.clone(), argument })
    }

    /// The step that eliminates `gone`, if there are any.
    pub(super) fn removing<A: Argument>(
        &self,
        technique: &'static Technique,
        gone: Vec<Candidate>,
        argument: impl FnOnce(&[Candidate]) -> A,
    ) -> Option<Step> {
        (!gone.is_empty()).then(|| self.step(technique, argument(&gone)).eliminating(gone))
    }
}

impl<A: Argument> Reckoning<A> {
    fn marks(&self, position: &Position) -> Marks {
        self.argument.mark(self.tally.marks(position), position)
    }

    /// The whole argument, if the panel has room for it.
    fn in_full(&self, position: &Position, language: Language) -> Option<String> {
        let points = self.argument.points(&self.tally, position, language);
        let premise = self.tally.premise(position, language);
        let text = language.paragraph([premise].into_iter().chain(points));
        (text.len() <= ROOM && self.argument.others().is_empty()).then_some(text)
    }

    /// As much as there is room for. The rest is told one point at a time.
    fn in_brief(&self, position: &Position, language: Language) -> String {
        let points = self.argument.points(&self.tally, position, language);
        let premise = self.tally.brief_premise(position, language);
        let with = |told: usize| {
            let more = (told < points.len()).then(|| say!(language, sums::and_so_on));
            language
                .paragraph([premise.clone()].into_iter().chain(points[..told].to_vec()).chain(more))
        };
        (1..=points.len()).rev().map(with).find(|it| it.len() <= ROOM).unwrap_or_else(|| with(0))
    }
}

impl<A: Argument> Reason for Reckoning<A> {
    fn look(&self, position: &Position, language: Language) -> Slide {
        self.tally.look(position, language)
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let text = self.in_full(position, language);
        let marks = self.marks(position).candidates(step.eliminations().iter().copied(), Role::Off);
        Slide { text: text.unwrap_or_else(|| self.in_brief(position, language)), marks }
    }

    fn needs_candidates(&self) -> bool {
        self.argument.needs_candidates()
    }

    fn links_say_it_all(&self) -> bool {
        true
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let parts = self.tally.parts(position);
        if parts.is_empty() && self.in_full(position, language).is_some() {
            return Vec::new();
        }
        let tallies = parts.iter().chain(self.argument.others()).chain([&self.tally]);
        let premises = tallies
            .map(|it| Slide { text: it.premise(position, language), marks: it.marks(position) });
        let points = self.argument.points(&self.tally, position, language).into_iter();
        premises.chain(points.map(|text| Slide { text, marks: self.marks(position) })).collect()
    }
}
