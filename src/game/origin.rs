//! Where a game's puzzle came from.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Brief, Kind};
use crate::board::Size;
use crate::logic::{Level, Rating};
use crate::rules::Rule;
use crate::rules::kinds::Killer;
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Dealt,
    Imported,
    /// Imported with a setter's words, or before it could be proven.
    Set(Arc<Brief>),
    Daily(Date, Edition),
    /// An exercise in the lesson or technique with this id.
    Practice(String),
}

/// Which of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edition {
    Easy,
    Medium,
    Hard,
    Expert,
    Killer,
    /// The one that gets harder from Monday to Sunday.
    Challenge,
}

impl Origin {
    /// What a game from here is called, such as "Daily 2026-12-25  Hard 3.2".
    pub(crate) fn name(&self, kind: &Kind, rating: Option<Rating>, language: Language) -> String {
        let level = rating.map(|rating| format!("{} {rating}", rating.level().name(language)));
        self.at(kind, level, language)
    }

    /// Its name at a level, however that is put.
    pub(super) fn at(&self, kind: &Kind, level: Option<String>, language: Language) -> String {
        if let Self::Set(brief) = self {
            let title = brief.title.clone().unwrap_or_else(|| kind.name(language));
            return [title].into_iter().chain(level).collect::<Vec<_>>().join("  ");
        }
        let level = level.unwrap_or_else(|| say!(language, frame::unrated));
        match self {
            Self::Dealt | Self::Imported if *kind == Kind::CLASSIC => level,
            Self::Dealt | Self::Imported | Self::Set(_) => {
                format!("{}  {level}", kind.name(language))
            }
            Self::Daily(day, Edition::Challenge) => say!(language, frame::daily, day, level),
            Self::Daily(day, edition) => format!("{}  {day}", edition.title(language)),
            Self::Practice(id) => {
                let named = |table| language.named(&[table, id, "name"]);
                let technique = named("lesson").or_else(|| named("technique")).unwrap_or(id);
                say!(language, frame::practice, technique)
            }
        }
    }
}

impl Edition {
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Killer, Self::Challenge];

    /// The level that it has on every day, if it is known by that.
    fn level(self) -> Option<Level> {
        (self <= Self::Expert).then(|| Level::ALL[self as usize])
    }

    /// Its name in files and in JSON.
    pub(crate) fn id(self) -> &'static str {
        match (self, self.level()) {
            (_, Some(level)) => level.id(),
            (Self::Killer, None) => Killer.id(),
            (_, None) => "challenge",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|edition| edition.id() == id)
    }

    /// The daily of a kind and perhaps a level, if there is one. Classic alone is the challenge.
    pub(crate) fn of(kind: &Kind, level: Option<Level>) -> Option<Self> {
        if *kind == Kind::CLASSIC {
            return level.map_or(Some(Self::Challenge), |level| Self::from_id(level.id()));
        }
        let is_killer = *kind == Kind::new(Size::NINE, vec![Killer.id().to_owned()]);
        (is_killer && level.is_none_or(|level| level == Level::Medium)).then_some(Self::Killer)
    }

    /// "Easy"
    pub(crate) fn name(self, language: Language) -> String {
        match (self, self.level()) {
            (_, Some(level)) => level.name(language).to_owned(),
            (Self::Killer, None) => (&Killer as &dyn Rule).name(language).to_owned(),
            (_, None) => say!(language, daily::challenge),
        }
    }

    /// "Daily Easy"
    pub(crate) fn title(self, language: Language) -> String {
        say!(language, daily::title, edition = self.name(language))
    }
}
