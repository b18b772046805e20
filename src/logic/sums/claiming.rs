//! A house that needs a digit from a cage.
//!
//! ```text
//! - - - | 12: 5 5 | - - - -     the row's 5 is in the cage, which is then 5+7
//! ```
//!
//! If all of a house's places for a digit lie in one cage, the cage holds that digit. Its
//! combinations without the digit are out, and so are the candidates that only those use.

use super::cage::Cage;
use super::reckoning::Argument;
use super::tally::Tally;
use crate::board::{Digit, DigitSet, House};
use crate::logic::{Marks, Position, Rating, Role, Step, Technique};
use crate::text::arithmetic::one_of;
use crate::text::{Language, say};

pub(in crate::logic) static CAGE_CLAIMING: Technique = Technique {
    id: "cage-claiming",
    rating: Rating::new(29),
    find: |position, search| {
        let tallies = Tally::of_clues(position, position.empty_cells());
        search.offer_each(tallies.filter_map(|tally| deduce(&CAGE_CLAIMING, &tally, position)))
    },
};

#[derive(Debug)]
struct Claimed {
    claims: Vec<(House, Digit)>,
    left: Vec<DigitSet>,
}

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let cage = Cage::of(tally, position).filter(|cage| cage.digits.len() > cage.count)?;
    let mut left: Vec<_> = cage.combinations().collect();
    let (all, mut claims) = (left.clone(), Vec::new());
    for digit in cage.digits {
        if left.iter().all(|it| it.contains(digit)) {
            continue;
        }
        let (inside, outside) =
            (position.places(digit) & cage.cells, position.places(digit) - cage.cells);
        let mut houses = inside.iter().flat_map(|cell| position.houses_of(cell));
        let Some(house) = houses.find(|house| !house.cells().intersects(outside)) else { continue };
        claims.push((house, digit));
        left.retain(|it| it.contains(digit));
        let gone = cage.lost_with(&all, &left);
        if !gone.is_empty() {
            return tally.removing(technique, gone, |_| Claimed { claims, left });
        }
    }
    None
}

impl Argument for Claimed {
    fn points(&self, _: &Tally, _: &Position, language: Language) -> Vec<String> {
        let claims = (self.claims.iter()).map(|&(house, digit)| {
            say!(language, sums::claimed, house = language.house(house), digit)
        });
        claims
            .chain([say!(language, sums::leaves, options = one_of(&self.left, language))])
            .collect()
    }

    fn mark(&self, marks: Marks, position: &Position) -> Marks {
        self.claims.iter().fold(marks, |marks, &(house, digit)| {
            let places = position.places(digit) & house.cells();
            marks.houses([house], Role::Cover).digit(digit, places, Role::Base)
        })
    }
}
