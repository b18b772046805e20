//! A size and a mix of rules for which puzzles can be made.

use std::fmt;

use super::aim::Aim;
use super::attempt::Attempt;
use super::makers::{MAKERS, Maker, Source};
use super::{Undealt, grids};
use crate::board::Size;
use crate::cancel::Cancel;
use crate::generate::deal;
use crate::generate::request::{Request, Unmet};
use crate::logic::{Difficulty, Level};
use crate::order::Order as _;
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::rules::{self, Rule};
use crate::text::Language;

/// At these sizes the first rule leaves so few grids that the givens settle a puzzle without the
/// clues of the second.
const IDLE: [(usize, [&str; 2]); 2] =
    [(4, ["anti-knight", "little-killer"]), (6, ["non-consecutive", "odd-even"])];

#[derive(Clone)]
pub(crate) struct Dealer {
    pub(super) size: Size,
    pub(super) makers: Vec<&'static Maker>,
}

impl Dealer {
    pub(crate) const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];

    /// The rules that can be dealt, in the order in which to offer them.
    pub(crate) fn rules() -> impl Iterator<Item = &'static dyn Rule> {
        MAKERS.iter().map(|maker| maker.rule)
    }

    /// The dealer for the rules with these ids, among which `classic` adds nothing. It searches
    /// for nothing, so it answers at once.
    pub(crate) fn new(
        size: Size,
        ids: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Undealt> {
        let ids: Vec<_> = ids.into_iter().filter(|id| id.as_ref() != "classic").collect();
        let ids: Vec<&str> = ids.iter().map(AsRef::as_ref).collect();
        if let Some(&id) = ids.iter().find(|&&id| Self::rules().all(|rule| rule.id() != id)) {
            return Err(Undealt::Rule(id.to_owned()));
        }
        if !Self::SIZES.contains(&size.get()) {
            return Err(Undealt::Size(size));
        }
        let makers = MAKERS.iter().filter(|maker| ids.contains(&maker.rule.id())).collect();
        let dealer = Self { size, makers };
        if dealer.is_possible() { Ok(dealer) } else { Err(Undealt::Mix(dealer)) }
    }

    /// For a mix that is not dealt, the part of it that is not dealt either and can spare no rule.
    pub(super) fn fewest_to_blame(&self) -> Self {
        let mut blamed = self.clone();
        for n in (0..blamed.makers.len()).rev() {
            let spared = blamed.makers.remove(n);
            if blamed.is_possible() {
                blamed.makers.insert(n, spared);
            }
        }
        blamed
    }

    /// The sizes at which these rules are dealt.
    pub(super) fn sizes(&self) -> Vec<usize> {
        let is_dealt = |size| Self { size, ..self.clone() }.is_possible();
        Self::SIZES.into_iter().filter(|&side| Size::new(side).is_some_and(is_dealt)).collect()
    }

    fn is_possible(&self) -> bool {
        let has = |id| self.makers.iter().any(|maker| maker.rule.id() == id);
        let is_idle =
            IDLE.iter().any(|&(side, ids)| side == self.size.get() && ids.into_iter().all(has));
        !is_idle && self.are_compatible() && grids::known(self).next().is_some()
    }

    pub(super) fn are_compatible(&self) -> bool {
        let fits = |maker: &&Maker| {
            let is_excluded = |other: &&Maker| maker.excludes.contains(&other.rule.id());
            !self.makers.iter().any(is_excluded)
        };
        self.makers.iter().all(fits)
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.size == Size::NINE && self.makers.is_empty()
    }

    /// "Killer X", "Jigsaw 6x6", "Classic"
    pub(crate) fn name(&self, language: Language) -> String {
        rules::name(self.size, |rule| self.makers.iter().any(|it| it.rule == rule), language)
    }

    pub(super) fn has_pieces(&self) -> bool {
        self.makers.iter().any(|maker| matches!(maker.source, Source::Pieces))
    }

    pub(super) fn has_cages(&self) -> bool {
        self.makers.iter().any(|maker| matches!(maker.source, Source::Cages))
    }

    /// Whether its puzzles have clues that can do the work of givens.
    pub(super) fn has_clues(&self) -> bool {
        !self.makers.iter().all(|maker| maker.shapes_the_grid())
    }

    pub(super) fn has_drawn_clues(&self) -> bool {
        self.makers.iter().any(|maker| matches!(maker.source, Source::Drawn(_)))
    }

    pub(super) fn is_strict(&self) -> bool {
        self.makers.iter().any(|maker| maker.is_strict)
    }

    /// A puzzle for a new game, unless the work is cancelled.
    ///
    /// If none of `level` turns up, as with a rare mix of rules, a player would rather have one of
    /// the nearest level than none. The difficulty is always the puzzle's own.
    pub(crate) fn deal(
        &self,
        level: Level,
        seed: Seed,
        cancel: &Cancel,
    ) -> Option<(Puzzle, Difficulty)> {
        if self.is_classic() {
            return Some(deal(level, seed));
        }
        let mut levels = self.levels();
        levels.order_by_key(|&other| (other as usize).abs_diff(level as usize));
        levels
            .into_iter()
            .find_map(|level| self.search(&Request::of_level(level), seed, cancel).ok())
    }

    /// For each seed, a puzzle that meets `request` and depends on that seed alone.
    pub(crate) fn make_each(
        &self,
        request: &Request,
        seeds: &[Seed],
    ) -> Vec<Result<Puzzle, Unmet>> {
        if self.is_classic() {
            return request.make_each(seeds);
        }
        seeds.iter().map(|&seed| Ok(self.search(request, seed, &Cancel::default())?.0)).collect()
    }

    fn search(
        &self,
        request: &Request,
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<(Puzzle, Difficulty), Unmet> {
        request.check()?;
        let mut random = Random::new(seed);
        let aim = Aim::new(self, request, &mut random);
        // Each try for a technique is a puzzle solved by hints.
        let tries = if request.technique.is_some() { aim.tries.min(60) } else { aim.tries };
        let attempts = (0..tries).take_while(|_| !cancel.is_cancelled());
        let mut made = attempts.filter_map(|_| Attempt::work(self, &aim, &mut random, cancel));
        made.find(|(puzzle, _)| request.uses_technique(puzzle)).ok_or(Unmet::NotFound { tries })
    }
}

impl PartialEq for Dealer {
    fn eq(&self, other: &Self) -> bool {
        let rules = |dealer: &Self| dealer.makers.iter().map(|it| it.rule).collect::<Vec<_>>();
        self.size == other.size && rules(self) == rules(other)
    }
}

impl Eq for Dealer {}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name(Language::ENGLISH))
    }
}
