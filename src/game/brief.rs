//! What a setter tells the player, and how far ninefold can follow it.

use std::sync::Arc;

use super::{Game, Origin};
use crate::format::{Entry, Setting, Standing};
use crate::rules::Known;
use crate::scene::Shape;
use crate::text::{Language, say};

/// What came with a puzzle from outside besides its rules and givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Brief {
    pub(crate) title: Option<String>,
    /// None for a puzzle that is only here because its proof takes long.
    pub(crate) setting: Option<Arc<Setting>>,
    /// Whether the search for its one solution has yet to end.
    pub(crate) awaits_proof: bool,
}

/// How much of a puzzle's rules ninefold knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    Data,
    Recognised,
    Drawn,
    /// It is played as drawn until its proof ends.
    Undecided,
}

impl Case {
    /// Its name in JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Data => "data",
            Self::Recognised => "recognised",
            Self::Drawn => "drawn",
            Self::Undecided => "undecided",
        }
    }

    /// In a few words.
    pub(crate) fn name(self, language: Language) -> &'static str {
        language.named(&["case", self.id()]).unwrap_or(self.id())
    }
}

impl Brief {
    pub(crate) fn byline(&self, language: Language) -> Option<String> {
        let author = self.setting.as_ref()?.author.as_ref()?;
        Some(say!(language, brief::by, author))
    }
}

impl Game {
    pub(crate) fn brief(&self) -> Option<&Brief> {
        match &self.origin {
            Origin::Set(brief) => Some(brief),
            _ => None,
        }
    }

    fn setting(&self) -> Option<&Setting> {
        self.brief()?.setting.as_deref()
    }

    /// What its setter drew besides the clues that are known. Fog may hide some of it.
    pub(crate) fn drawing(&self) -> &[Shape] {
        self.setting().map_or(&[], |setting| &setting.drawing)
    }

    pub(crate) fn case(&self) -> Option<Case> {
        Some(match self.setting().map(|setting| setting.standing) {
            _ if self.brief()?.awaits_proof => Case::Undecided,
            _ if !self.puzzle.is_proven() => Case::Drawn,
            Some(Standing::Recognised) => Case::Recognised,
            _ => Case::Data,
        })
    }

    /// The whole puzzle from its start, to be passed on.
    pub(crate) fn entry(&self) -> Entry {
        Entry {
            rules: self.puzzle.rules().knowing(Known::Whole),
            title: self.brief().and_then(|brief| brief.title.clone()),
            setting: self.brief().and_then(|brief| brief.setting.clone()),
            ..Entry::from(*self.puzzle.givens())
        }
    }

    /// The setter's own words for the rules or, without any, ours: a paragraph each.
    pub(crate) fn prose(&self, language: Language) -> Vec<&str> {
        let own = self.setting().into_iter().flat_map(|setting| setting.prose.lines());
        let own: Vec<_> = own.map(str::trim).filter(|line| !line.is_empty()).collect();
        let ours = self.puzzle.rules().kinds().map(|rule| rule.summary(language));
        if own.is_empty() { ours.collect() } else { own }
    }

    /// What its case means for the player.
    pub(crate) fn describe_case(&self, language: Language) -> Option<String> {
        let unknown = self.setting().map_or(&[][..], |setting| &setting.unknown);
        let why = match self.case()? {
            Case::Data => return Some(say!(language, brief::data)),
            Case::Recognised => return Some(say!(language, brief::recognised)),
            Case::Undecided => say!(language, brief::undecided),
            Case::Drawn if self.setting().is_none() => say!(language, brief::improper),
            Case::Drawn if unknown.is_empty() => say!(language, brief::drawn),
            Case::Drawn => say!(language, brief::unknown, names = unknown.join("; ")),
        };
        let help = match self.puzzle.rules().known() {
            Known::Nothing => say!(language, brief::no_sudoku),
            _ => say!(language, brief::certain),
        };
        let finish = match self.puzzle.has_solution() {
            true => say!(language, brief::finish_checked),
            false => say!(language, brief::finish_unchecked),
        };
        Some(language.paragraph([why, help, finish]))
    }

    /// Why nothing can be checked against the solution or taken from it, if that is so.
    pub(crate) fn lack_of_solution(&self, language: Language) -> Option<String> {
        (!self.puzzle.has_solution()).then(|| match self.case() {
            Some(Case::Undecided) => say!(language, brief::no_solution_yet),
            _ => say!(language, brief::no_solution),
        })
    }

    /// What to say when a search for a step, or against a digit, has found nothing.
    pub(crate) fn lack_of_reason(&self, language: Language) -> String {
        match self.rules().known() {
            Known::Whole => say!(language, teach::no_reason),
            _ if self.puzzle.is_proven() => say!(language, brief::nothing_in_sight),
            _ => say!(language, brief::nothing_certain),
        }
    }
}
