//! One lesson: its words, its example, its exercises and its whole puzzle.

use super::{Basic, Demonstration};
use crate::coach::Found;
use crate::game::{Opening, Origin};
use crate::generate::practice::{Exercise, Subject};
use crate::logic::{Slide, Step, Technique};
use crate::random::Seed;
use crate::rules::Rules;
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Basic(Basic),
    Technique(Subject),
}

impl Lesson {
    /// On a technique as a whole. The course may have several in its place: see [`Self::listed`].
    pub(crate) fn of(technique: &'static Technique) -> Self {
        Self::Technique(Subject::of(technique))
    }

    /// The lesson of the course that teaches a step.
    pub(crate) fn of_step(step: &Step) -> Self {
        let subject = Subject::all_of(step.technique).into_iter().find(|it| it.is_in(step));
        subject.map_or(Self::of(step.technique).listed(), Self::Technique)
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Basic::from_id(id).map(Self::Basic).or_else(|| Subject::from_id(id).map(Self::Technique))
    }

    /// Itself, or the first of those that the course has in its place.
    pub(crate) fn listed(self) -> Self {
        self.by_type().first().copied().unwrap_or(self)
    }

    pub(super) fn by_type(self) -> Vec<Self> {
        match self {
            Self::Technique(Subject { technique, type_number: None }) => {
                Subject::all_of(technique).into_iter().map(Self::Technique).collect()
            }
            _ => vec![self],
        }
    }

    /// `rules`, `x-wing`, `unique-rectangle-4`. Scripts and the memory rely on it.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Basic(basic) => basic.id().to_owned(),
            Self::Technique(subject) => subject.id(),
        }
    }

    /// Its own words of one kind, else those of its technique.
    fn words(self, kind: &str, language: Language) -> &'static str {
        let borrowed = || match self {
            Self::Basic(_) => None,
            Self::Technique(it) => language.named(&["technique", it.technique.id, kind]),
        };
        language.named(&["lesson", &self.id(), kind]).or_else(borrowed).unwrap_or_default()
    }

    pub(crate) fn name(self, language: Language) -> &'static str {
        self.words("name", language)
    }

    /// What it is about, in a sentence.
    pub(crate) fn idea(self, language: Language) -> &'static str {
        self.words("idea", language)
    }

    /// Its words, and a simple instance that is always the same.
    pub(crate) fn example(self, language: Language) -> Option<Demonstration> {
        let paragraphs = self.words("lesson", language).split("\n\n");
        let pages = paragraphs.map(|text| Slide { text: text.to_owned(), ..Slide::default() });
        match self {
            Self::Basic(basic) => basic.example(pages.collect(), language),
            Self::Technique(subject) => {
                let Exercise { position, step, .. } = subject.example()?;
                let rules = untaught_rules(position.rules(), language)
                    .map(|rules| say!(language, course::board_rules, rules));
                let pages = pages.chain(rules.map(|text| Slide { text, ..Slide::default() }));
                Some(Demonstration::of(pages.collect(), Found { step, position }))
            }
        }
    }

    /// A fresh position in which to use it.
    pub(crate) fn exercise(self, seed: Seed) -> Option<Opening> {
        let origin = Origin::Practice(self.id());
        match self {
            Self::Basic(basic) => basic.exercise(origin, seed),
            Self::Technique(subject) => {
                let Exercise { puzzle, position, step } = subject.exercise(seed)?;
                Some(match step.needs_candidates() || position.has_eliminations() {
                    true => Opening::at(puzzle, &position, origin),
                    false => Opening::filled_to(puzzle, position.grid(), origin),
                })
            }
        }
    }

    /// No puzzle needs a technique that something easier always does the work of.
    pub(crate) fn has_puzzle(self) -> bool {
        match self {
            Self::Basic(_) => true,
            Self::Technique(subject) => subject.is_hinted(),
        }
    }

    /// A whole puzzle that needs it.
    pub(super) fn puzzle(self, seed: Seed) -> Option<Opening> {
        let puzzle = match self {
            Self::Basic(basic) => basic.puzzle(seed),
            Self::Technique(subject) => subject.puzzle(seed),
        };
        Some(Opening::bare(puzzle?, Origin::Dealt))
    }

    /// What its whole puzzle opens with.
    pub(crate) fn puzzle_task(self, language: Language) -> String {
        say!(language, course::puzzle_task, lesson = self.name(language))
    }

    /// For when its example, an exercise or its puzzle cannot be had.
    pub(crate) fn apology(self, language: Language) -> String {
        say!(language, course::nothing_found, lesson = self.name(language))
    }
}

/// What a board asks beyond the rules that have a lesson of their own. A knight's move, for one,
/// is drawn nowhere.
pub(super) fn untaught_rules(rules: &Rules, language: Language) -> Option<String> {
    let untaught = rules.kinds().filter(|rule| Basic::from_id(rule.id()).is_none());
    let text = language.paragraph(untaught.map(|rule| rule.summary(language).to_owned()));
    (!text.is_empty()).then_some(text)
}
