//! A digit that a cage must hold.
//!
//! ```text
//! 8: . . . | x x x | x x x     1+2+5 or 1+3+4, so no x is 1
//! ```
//!
//! A digit that is in every combination of a cage is somewhere in the cage. A cell that sees
//! all its places there cannot have it, and if it has one place it goes in that.

use super::cage::Cage;
use super::combinations::options;
use super::reckoning::Argument;
use super::tally::{Tally, each_clue};
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::{Marks, Position, Rating, Role, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static REQUIRED_DIGIT: Technique = Technique {
    id: "required-digit",
    rating: Rating::new(19),
    find: |position, search| {
        each_clue(position, search, |it| deduce(&REQUIRED_DIGIT, it, position))
    },
};

/// What it adds to the rating that several combinations must be compared.
const AMONG_SEVERAL: u8 = 6;

#[derive(Debug)]
struct Required {
    digits: DigitSet,
    cells: CellSet,
    is_placed: bool,
}

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let cage = Cage::of(tally, position).filter(|cage| cage.count > 1)?;
    let mut required = None;
    for combination in cage.combinations() {
        required = Some(required.unwrap_or(combination) & combination)
            .filter(|it: &DigitSet| !it.is_empty());
        required?;
    }
    let (required, cells) = (required?, cage.cells);
    let rating =
        technique.rating.plus(if required.len() == cage.count { 0 } else { AMONG_SEVERAL });
    let places = |digit| position.places(digit) & cells;
    if let Some(single) =
        required.iter().find_map(|it| Some(Candidate::new(places(it).sole()?, it)))
    {
        let argument = Required { digits: DigitSet::of(single.digit), cells, is_placed: true };
        return Some(tally.step(technique, argument).rated(rating).placing(single));
    }
    let gone = position.shut_out_by(cells, required);
    let step = tally.removing(technique, gone.collect(), |gone| Required {
        digits: gone.iter().map(|it| it.digit).collect(),
        cells,
        is_placed: false,
    });
    Some(step?.rated(rating))
}

impl Argument for Required {
    fn points(&self, tally: &Tally, position: &Position, language: Language) -> Vec<String> {
        let (count, digits) = (self.digits.len(), language.and(self.digits));
        let conclusion = match self.is_placed {
            true => say!(language, sums::required_single, digits),
            false => say!(language, sums::required, count, digits),
        };
        vec![language.paragraph([options(tally, position, language), conclusion])]
    }

    fn mark(&self, marks: Marks, position: &Position) -> Marks {
        marks.candidates(position.open_in(self.cells, self.digits), Role::Base)
    }
}
