//! A puzzle that has been asked for and is yet to be dealt.

use super::{Kind, Opening, Origin};
use crate::generate::{Dealer, Undealt};
use crate::logic::{Cancel, Level};
use crate::random::Seed;
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) kind: Kind,
    /// One that the kind reaches.
    pub(crate) level: Level,
    dealer: Dealer,
    seed: Seed,
}

impl Order {
    /// A puzzle of just this level.
    pub(crate) fn new(kind: Kind, level: Level, seed: Seed) -> Result<Self, Undealt> {
        let order = Self::up_to(kind, level, seed)?;
        order.dealer.offers(level).map(|()| order)
    }

    /// A puzzle of this level or, if the kind does not reach it, of the nearest that it does.
    pub(crate) fn up_to(kind: Kind, level: Level, seed: Seed) -> Result<Self, Undealt> {
        let dealer = kind.dealer()?;
        let distance = |other: &Level| (*other as usize).abs_diff(level as usize);
        let level = dealer.levels().into_iter().min_by_key(distance).unwrap_or(level);
        Ok(Self { kind, level, dealer, seed })
    }

    /// It may take seconds. With a rare mix of rules, no puzzle may turn up.
    pub(crate) fn deal(&self, cancel: &Cancel) -> Option<Opening> {
        let (puzzle, difficulty) = self.dealer.deal(self.level, self.seed, cancel)?;
        Some(Opening::rated(puzzle, Origin::Dealt, difficulty.rating))
    }

    /// "Killer X, Hard"
    pub(crate) fn name(&self, language: Language) -> String {
        let (kind, level) = (self.kind.name(language), self.level.name(language));
        say!(language, order::name, kind, level)
    }

    /// What to say if the puzzle that came is of another level.
    pub(crate) fn apology(&self, opening: &Opening, language: Language) -> Option<String> {
        let level = opening.rating?.level();
        let (wanted, got) = (self.level.name(language), level.name(language));
        (level != self.level).then(|| say!(language, order::other_level, wanted, got))
    }

    /// What to say if none came.
    pub(crate) fn failure(&self, language: Language) -> String {
        say!(language, order::none, kind = self.kind.name(language))
    }
}
