//! How hard a step or a puzzle is.

use std::fmt;
use std::ops::Range;

use crate::text::Language;

/// Difficulty on the scale of Sukaku Explainer, from 1.0 to about 12, in tenths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

/// The six bands that ratings fall in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Under 1.5.
    Easy,
    /// From 1.5 to under 2.5.
    Medium,
    /// From 2.5 to under 4.0.
    Hard,
    /// From 4.0 to under 6.0.
    Expert,
    /// From 6.0 to under 7.5.
    Master,
    /// From 7.5 up.
    Extreme,
}

impl Rating {
    pub(crate) const MAX: Self = Self(u8::MAX);

    /// The rating of so many tenths: 32 is 3.2.
    pub(crate) const fn new(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating times ten.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// This rating and so many tenths more.
    pub(crate) const fn plus(self, tenths: u8) -> Self {
        Self(self.0.saturating_add(tenths))
    }

    /// The band that it falls in.
    pub fn level(self) -> Level {
        let holds = |level: &Level| level.ratings().contains(&self);
        Level::ALL.into_iter().find(holds).unwrap_or(Level::Extreme)
    }
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// Its name on the command line and in files.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    pub(crate) fn name(self, language: Language) -> &'static str {
        language.named(&["level", self.id()]).unwrap_or(self.id())
    }

    /// The highest rating in it.
    pub(crate) const fn hardest(self) -> Rating {
        Rating(self.ratings().end.0 - 1)
    }

    pub(crate) const fn ratings(self) -> Range<Rating> {
        const BOUNDS: [u8; 7] = [0, 15, 25, 40, 60, 75, u8::MAX];
        Rating(BOUNDS[self as usize])..Rating(BOUNDS[self as usize + 1])
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
