//! What kind of puzzle is wanted, and trying until one turns up.

use super::Symmetry;
use super::dig::dig_each;
use crate::logic::{Cancel, Level, Position, Rating, Technique, path, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::text::{Language, say};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) level: Option<Level>,
    /// One of the hints from start to finish must use it.
    pub(crate) technique: Option<&'static Technique>,
    pub(crate) symmetry: Symmetry,
    /// No given can be removed together with its partner.
    pub(crate) minimal: bool,
}

/// Why there is no puzzle for a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unmet {
    /// The technique is above the level.
    TooHard(&'static Technique, Level),
    NotFound,
}

/// The tries for one puzzle after which a request is given up.
const ATTEMPTS: u64 = 5000;

/// The fewest puzzles worth digging at once, since the solver works on so many side by side.
const ABREAST: usize = 16;

impl Request {
    /// A puzzle for each seed, which depends on that seed alone. The list ends early at a failure.
    pub(crate) fn make_each(&self, seeds: &[Seed]) -> Vec<Result<Puzzle, Unmet>> {
        if let (Some(technique), Some(level)) = (self.technique, self.level)
            && technique.rating >= level.ratings().end
        {
            return vec![Err(Unmet::TooHard(technique, level))];
        }
        let mut made = vec![Err(Unmet::NotFound); seeds.len()];
        let mut tried = 0;
        while tried < ATTEMPTS {
            let wanted: Vec<_> = (0..seeds.len()).filter(|&n| made[n].is_err()).collect();
            if wanted.is_empty() {
                break;
            }
            let apiece = if tried == 0 { 1 } else { ABREAST.div_ceil(wanted.len()) as u64 };
            let attempts = tried..(tried + apiece).min(ATTEMPTS);
            let branches = |&n: &usize| attempts.clone().map(move |k| seeds[n].branch(k));
            let branches: Vec<_> = wanted.iter().flat_map(branches).collect();
            let dug = dig_each(&branches, self.symmetry, self.enough_givens());
            for (&n, puzzles) in wanted.iter().zip(dug.chunks(dug.len() / wanted.len())) {
                let fit = puzzles.iter().find(|puzzle| self.is_met_by(puzzle));
                made[n] = fit.copied().ok_or(Unmet::NotFound);
            }
            tried = attempts.end;
        }
        made
    }

    /// Where digging stops. Beginners like a well-filled grid, and a sparse one is seldom easy.
    fn enough_givens(&self) -> usize {
        match self.level {
            Some(Level::Easy) if !self.minimal => 38,
            Some(Level::Medium) if !self.minimal => 30,
            _ => 0,
        }
    }

    fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        let cancel = Cancel::default();
        let is_of = |level: Level| {
            let ceiling = Rating::new(level.ratings().end.tenths() - 1);
            rate_up_to(puzzle, ceiling, &cancel).is_some_and(|it| it.rating.level() == level)
        };
        let uses = |technique| {
            path(Position::new(puzzle), puzzle, &cancel).any(|step| step.technique == technique)
        };
        self.level.is_none_or(is_of) && self.technique.is_none_or(uses)
    }
}

impl Unmet {
    pub(crate) fn describe(self, language: Language) -> String {
        match self {
            Self::TooHard(technique, level) => say!(
                language,
                unmet::too_hard,
                technique = technique.name(language),
                rating = technique.rating,
                level = level.name(language),
            ),
            Self::NotFound => say!(language, unmet::not_found, attempts = ATTEMPTS),
        }
    }
}
