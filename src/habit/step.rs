//! Another puzzle, a little harder or easier than the last.

use crate::game::{Kind, Opening};
use crate::logic::{Cancel, Level, Rating};
use crate::random::Seed;
use crate::text::{Language, say};

/// How many puzzles of a level are looked at. A rating too rare to be among them is stepped over.
const SAMPLE: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Easier,
    Same,
    Harder,
}

impl Step {
    /// A puzzle with the next rating that way from `from`, in the next level if there is none in
    /// its own. There is none beyond the ends of the scale.
    pub(crate) fn deal(
        self,
        _kind: &Kind,
        from: Rating,
        seed: Seed,
        cancel: &Cancel,
    ) -> Option<Opening> {
        let (own, way) = (from.level(), self as isize - Self::Same as isize);
        let next = (own as usize).checked_add_signed(way).and_then(|n| Level::ALL.get(n).copied());
        [own].into_iter().chain(next).find_map(|level| {
            let mut nearest: Option<(u8, Opening)> = None;
            for n in (0..SAMPLE).take_while(|_| !cancel.is_cancelled()) {
                let opening = Opening::dealt(level, seed.branch(n));
                let Some(gap) = opening.rating.and_then(|to| self.gap(from, to)) else { continue };
                if gap == 0 {
                    return Some(opening);
                }
                nearest = nearest.filter(|(least, _)| *least <= gap).or(Some((gap, opening)));
            }
            nearest.map(|(_, opening)| opening)
        })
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
