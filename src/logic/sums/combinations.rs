//! The combinations of a cage.
//!
//! ```text
//! 7: . . .     1+2+4
//! ```
//!
//! The digits of a cage differ, so only a few sets of them make its total. A digit that is in
//! none of those is nowhere in the cage.

use super::cage::Cage;
use super::reckoning::Argument;
use super::tally::{Tally, each_clue};
use crate::board::DigitSet;
use crate::logic::{Position, Rating, Step, Technique};
use crate::rules::combinations;
use crate::text::arithmetic::one_of;
use crate::text::{Language, say};

pub(in crate::logic) static SINGLE_COMBINATION: Technique = Technique {
    id: "single-combination",
    rating: Rating::new(14),
    find: |position, search| each_clue(position, search, |it| single(it, position)),
};

pub(in crate::logic) static CAGE_COMBINATIONS: Technique = Technique {
    id: "cage-combinations",
    rating: Rating::new(17),
    find: |position, search| {
        each_clue(position, search, |tally| {
            let step = deduce(&CAGE_COMBINATIONS, tally, position)?;
            Some(step.rated(CAGE_COMBINATIONS.rating.plus(for_size(tally))))
        })
    },
};

/// What it adds to a rating that there is more to go through: nothing for two cells.
pub(super) fn for_size(tally: &Tally) -> u8 {
    [0, 0, 0, 2, 5, 8].get(tally.cells.len()).copied().unwrap_or(10)
}

/// The digits that are in none of the combinations.
#[derive(Debug)]
struct Unused(DigitSet);

/// The combinations that a cage has whatever its candidates are.
fn by_arithmetic(tally: &Tally, position: &Position) -> impl Iterator<Item = DigitSet> {
    let rules = position.rules();
    let filled = (tally.with_filled(position) - tally.cells) & rules.common_peers(tally.cells);
    let placed: DigitSet = filled.iter().filter_map(|cell| position.grid().get(cell)).collect();
    combinations(rules.digits() - placed, tally.cells.len(), tally.total)
}

fn single(tally: &Tally, position: &Position) -> Option<Step> {
    Cage::of(tally, position).filter(|cage| cage.count > 1 && cage.digits.len() > cage.count)?;
    let mut all = by_arithmetic(tally, position);
    let only = all.next().filter(|_| all.next().is_none())?;
    keeping(only, &SINGLE_COMBINATION, tally, position)
}

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let cage = Cage::of(tally, position).filter(|cage| cage.count > 1)?;
    let mut used = DigitSet::EMPTY;
    for combination in cage.combinations() {
        used |= combination;
        if used == cage.digits {
            return None;
        }
    }
    keeping(used, technique, tally, position).filter(|_| !used.is_empty())
}

fn keeping(
    used: DigitSet,
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let gone = position.open_besides(tally.cells, used).collect();
    tally.removing(technique, gone, |gone| Unused(gone.iter().map(|it| it.digit).collect()))
}

/// "That can only be 1+9 or 2+8." It owns up to using the candidates, if it does.
pub(super) fn options(tally: &Tally, position: &Position, language: Language) -> String {
    let cage = Cage::of(tally, position);
    let fitting: Vec<_> = cage.iter().flat_map(Cage::combinations).collect();
    let options = one_of(&fitting, language);
    if by_arithmetic(tally, position).count() == fitting.len() {
        say!(language, sums::options, options)
    } else {
        say!(language, sums::options_left, options)
    }
}

impl Argument for Unused {
    fn points(&self, tally: &Tally, position: &Position, language: Language) -> Vec<String> {
        let all: Vec<_> = by_arithmetic(tally, position).collect();
        let options = match all.iter().any(|it| it.intersects(self.0)) {
            true => options(tally, position, language),
            false => say!(language, sums::options, options = one_of(&all, language)),
        };
        if all.len() == 1 {
            return vec![options];
        }
        vec![
            language
                .paragraph([options, say!(language, sums::unused, digits = language.or(self.0))]),
        ]
    }
}
