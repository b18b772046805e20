//! What kind of puzzle is wanted, and trying until one turns up.

use super::Symmetry;
use super::dig::dig_each;
use super::practice::Subject;
use crate::board::ClassicGrid;
use crate::logic::{Cancel, Level, Position, Rating, Technique, path, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::solve::classic::yields_to_singles;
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
    /// No puzzle of the kind asked for was found to use it.
    Elsewhere(&'static Technique),
    NotFound {
        tries: usize,
    },
}

/// How far above a wanted technique a puzzle may be rated when no level is asked for, in tenths.
/// One who asks for an X-Wing does not want to reach it through forcing chains.
const HEADROOM: u8 = 12;

impl Request {
    /// A rotationally symmetric puzzle of `level`.
    pub(crate) const fn of_level(level: Level) -> Self {
        Self { level: Some(level), technique: None, symmetry: Symmetry::Rotational, minimal: false }
    }

    /// The first try of `seed` that meets the request.
    pub(crate) fn make(&self, seed: Seed) -> Result<Puzzle, Unmet> {
        self.make_each(&[seed]).remove(0)
    }

    /// What [`Self::make`] gives for each seed, but several times faster.
    pub(crate) fn make_each(&self, seeds: &[Seed]) -> Vec<Result<Puzzle, Unmet>> {
        if let Err(unmet) = self.check() {
            return vec![Err(unmet); seeds.len()];
        }
        let mut made = vec![None; seeds.len()];
        let mut tried = 0;
        while tried < self.tries() && made.contains(&None) {
            let wanted: Vec<_> = (0..seeds.len()).filter(|&n| made[n].is_none()).collect();
            let tries = tried..(tried + self.tries_at_once(tried, wanted.len())).min(self.tries());
            let branches = |&n: &usize| tries.clone().map(move |k| seeds[n].branch(k as u64));
            let branches: Vec<_> = wanted.iter().flat_map(branches).collect();
            let dug = dig_each(&branches, self.symmetry, self.enough_givens());
            let fits =
                |puzzle: &&Puzzle| self.is_right_level(puzzle) && self.uses_technique(puzzle);
            for (&n, puzzles) in wanted.iter().zip(dug.chunks(tries.len())) {
                made[n] = puzzles.iter().find(fits).cloned();
            }
            tried = tries.end;
        }
        let or_borrowed = |(made, &seed): (Option<Puzzle>, _)| made.or_else(|| self.borrow(seed));
        let made = made.into_iter().zip(seeds).map(or_borrowed);
        made.map(|puzzle| puzzle.ok_or(Unmet::NotFound { tries: self.tries() })).collect()
    }

    /// Fails if it contradicts itself.
    pub(super) fn check(&self) -> Result<(), Unmet> {
        match (self.technique, self.level) {
            (Some(technique), Some(level)) if technique.rating >= level.ratings().end => {
                Err(Unmet::TooHard(technique, level))
            }
            _ => Ok(()),
        }
    }

    /// The tries for one puzzle after which the request is given up: a few seconds' work.
    fn tries(&self) -> usize {
        match self.technique {
            None => 20_000,
            Some(_) if self.can_borrow() && self.level.is_none() => 400,
            Some(_) if self.ceiling().level() == Level::Extreme => 1000,
            Some(_) => 10_000,
        }
    }

    /// How many tries to dig together for each puzzle still wanted. Those after a success are
    /// wasted, but the solver needs dozens of grids to keep its lanes full.
    fn tries_at_once(&self, tried: usize, wanted: usize) -> usize {
        if self.is_demanding() {
            (48 / wanted).clamp(3, 16)
        } else if tried == 0 {
            1
        } else {
            (16 / wanted).clamp(1, 8)
        }
    }

    /// Where digging stops. Beginners like a well-filled grid, and a sparse one is seldom easy.
    fn enough_givens(&self) -> usize {
        match self.level {
            Some(Level::Easy) if !self.minimal => 38,
            Some(Level::Medium) if !self.minimal => 30,
            _ => 0,
        }
    }

    /// The highest rating that will do.
    pub(super) fn ceiling(&self) -> Rating {
        match (self.level, self.technique) {
            (Some(level), _) => just_under(level.ratings().end),
            (None, Some(technique)) => technique.rating.plus(HEADROOM),
            (None, None) => Rating::MAX,
        }
    }

    /// Whether the puzzle must need more than singles.
    fn is_demanding(&self) -> bool {
        self.level.max(self.technique.map(|it| it.rating.level())) >= Some(Level::Hard)
    }

    /// Whether a puzzle is as hard as asked, by the cheapest test that tells.
    fn is_right_level(&self, puzzle: &Puzzle) -> bool {
        if self.is_demanding()
            && ClassicGrid::of(puzzle.givens()).is_some_and(|it| yields_to_singles(&it))
        {
            return false;
        }
        let rated = |ceiling| rate_up_to(puzzle, ceiling, &Cancel::default());
        match (self.level, self.technique) {
            (None, None) => true,
            (None, Some(_)) => rated(self.ceiling()).is_some(),
            (Some(Level::Extreme), _) => {
                rated(just_under(Level::Extreme.ratings().start)).is_none()
            }
            (Some(level), _) => rated(self.ceiling()).is_some_and(|it| it.rating.level() == level),
        }
    }

    pub(super) fn uses_technique(&self, puzzle: &Puzzle) -> bool {
        self.technique.is_none_or(|technique| {
            let cancel = Cancel::default();
            path(Position::new(puzzle), puzzle, &cancel).any(|step| step.technique == technique)
        })
    }

    /// Whether the puzzles kept for practice have the right shape. They are rotationally
    /// symmetric, and minimal as such.
    fn can_borrow(&self) -> bool {
        match self.symmetry {
            Symmetry::Rotational => true,
            Symmetry::None => !self.minimal,
            Symmetry::Mirror | Symmetry::Diagonal => false,
        }
    }

    /// For a technique too rare to turn up, one of its practice puzzles, rearranged.
    fn borrow(&self, seed: Seed) -> Option<Puzzle> {
        let puzzle = Subject::of(self.technique.filter(|_| self.can_borrow())?).puzzle(seed)?;
        (self.level.is_none() || self.is_right_level(&puzzle)).then_some(puzzle)
    }
}

fn just_under(rating: Rating) -> Rating {
    Rating::new(rating.tenths() - 1)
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
            Self::Elsewhere(technique) => Subject::of(technique).advice(language),
            Self::NotFound { tries } => say!(language, unmet::not_found, tries),
        }
    }
}
