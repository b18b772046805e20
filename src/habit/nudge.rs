//! Another puzzle, a little harder or easier than the last.

use crate::board::Size;
use crate::game::{Kind, Opening, Origin};
use crate::logic::{Cancel, Level, Rating};
use crate::order::Order as _;
use crate::random::Seed;
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    Easier,
    Same,
    Harder,
}

impl Nudge {
    /// A puzzle with the next rating that way from `from`, in the next level if there is none in
    /// its own. There is none beyond the ends of the scale, or of a kind that is not dealt.
    pub(crate) fn deal(
        self,
        kind: &Kind,
        from: Rating,
        seed: Seed,
        cancel: &Cancel,
    ) -> Option<Opening> {
        let dealer = kind.dealer().ok()?;
        let mut levels = dealer.levels();
        levels.retain(|&level| self == Self::Same || self.is_towards(from.level(), level));
        levels.order_by_key(|&level| (level as usize).abs_diff(from.level() as usize));
        levels.into_iter().find_map(|level| {
            let sample = (0..sample(kind)).take_while(|_| !cancel.is_cancelled());
            let mut nearest: Option<(u8, Opening)> = None;
            for (puzzle, found) in sample.filter_map(|n| dealer.deal(level, seed.branch(n), cancel))
            {
                let Some(gap) = self.gap(from, found.rating) else { continue };
                let opening = Opening::rated(puzzle, Origin::Dealt, found.rating);
                nearest = nearest.filter(|(least, _)| *least <= gap).or(Some((gap, opening)));
                if gap == 0 {
                    break;
                }
            }
            nearest.map(|(_, opening)| opening)
        })
    }

    fn is_towards(self, from: Level, to: Level) -> bool {
        if self == Self::Harder { to >= from } else { to <= from }
    }

    /// By how many tenths `to` overshoots, if it lies the right way.
    fn gap(self, from: Rating, to: Rating) -> Option<u8> {
        let apart = from.tenths().abs_diff(to.tenths());
        match self {
            Self::Same => Some(apart),
            Self::Easier => (to < from).then(|| apart - 1),
            Self::Harder => (to > from).then(|| apart - 1),
        }
    }

    pub(crate) fn name(self, language: Language) -> String {
        match self {
            Self::Easier => say!(language, onward::easier),
            Self::Same => say!(language, onward::same),
            Self::Harder => say!(language, onward::harder),
        }
    }

    /// Why there is no puzzle that way.
    pub(crate) fn refusal(self, language: Language) -> String {
        match self {
            Self::Easier => say!(language, onward::no_easier),
            Self::Same | Self::Harder => say!(language, onward::no_harder),
        }
    }
}

/// How many puzzles of a level are looked at, by how long each takes to make. A rating too rare to
/// be among them is stepped over.
fn sample(kind: &Kind) -> u64 {
    match kind.size() {
        _ if *kind == Kind::CLASSIC => 100,
        size if size <= Size::NINE => 12,
        _ => 2,
    }
}
