//! Locked candidates: pointing, claiming, and their direct forms.
//!
//! ```text
//! 5 5 . | x x x | x x x
//! - - - |
//! - - - |
//! ```
//!
//! If a house has a digit only where it crosses another, the digit is in the crossing. The
//! rest of the other house cannot have it.

use super::looks;
use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::changes::Changes;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::rules::Crossing;
use crate::text::{Language, say};

pub(in crate::logic) static DIRECT_POINTING: Technique = Technique {
    id: "direct-pointing",
    rating: Rating::new(17),
    find: |position, search| direct(&DIRECT_POINTING, Base::Block, position, search),
};

pub(in crate::logic) static DIRECT_CLAIMING: Technique = Technique {
    id: "direct-claiming",
    rating: Rating::new(19),
    find: |position, search| direct(&DIRECT_CLAIMING, Base::Line, position, search),
};

pub(in crate::logic) static POINTING: Technique = Technique {
    id: "pointing",
    rating: Rating::new(26),
    find: |position, search| eliminate(&POINTING, Base::Block, position, search),
};

pub(in crate::logic) static CLAIMING: Technique = Technique {
    id: "claiming",
    rating: Rating::new(28),
    find: |position, search| eliminate(&CLAIMING, Base::Line, position, search),
};

/// Every place for `digit` in `base` is in `cover` too.
#[derive(Clone, Copy, Debug)]
struct Intersection {
    digit: Digit,
    base: House,
    cover: House,
}

/// An intersection that leaves its digit one place in `house`.
#[derive(Debug)]
struct Direct {
    intersection: Intersection,
    house: House,
}

/// Which of the two houses confines the digit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Base {
    /// A box, or any other house that is not a row or a column.
    Block,
    Line,
}

/// Visits the intersections that rule something out, digit by digit, rows before columns.
fn each(
    base: Base,
    position: &Position,
    changes: Changes,
    visit: impl FnMut(Intersection) -> Flow,
) -> Flow {
    let (mut found, changed) = (Vec::new(), changes.digits(position));
    for Crossing { houses, shared, rests } in position.rules().crossings() {
        // With one place it would be a hidden single.
        for digit in position.once_and_twice(shared).1 & changed {
            let places = position.places(digit);
            let (own, other) = match (places.intersects(rests[0]), places.intersects(rests[1])) {
                (false, true) => (houses[0], houses[1]),
                (true, false) => (houses[1], houses[0]),
                _ => continue,
            };
            if own.is_line() == (base == Base::Line) {
                found.push(Intersection { digit, base: own, cover: other });
            }
        }
    }
    found.order_by_key(|intersection| intersection.digit);
    found.into_iter().try_for_each(visit)
}

fn eliminate(
    technique: &'static Technique,
    base: Base,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    each(base, position, search.changes(), |found| {
        search.offer(Step::new(technique, found).removing(found.digit, found.shut(position)))
    })
}

fn direct(
    technique: &'static Technique,
    base: Base,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    each(base, position, search.changes(), |intersection| {
        let Intersection { digit, base, .. } = intersection;
        let shut = intersection.shut(position);
        let alike = position.rules().houses_of_kind(base.kind()).iter();
        for &house in alike.filter(|house| house.cells().intersects(shut)) {
            if let Some(cell) = (position.places(digit) & (house.cells() - shut)).sole() {
                let step = Step::new(technique, Direct { intersection, house });
                search.offer(step.placing(Candidate::new(cell, digit)))?;
            }
        }
        Flow::Continue(())
    })
}

impl Intersection {
    fn shut(&self, position: &Position) -> CellSet {
        position.places(self.digit) & (self.cover.cells() - self.base.cells())
    }

    /// That the digit is confined to the crossing.
    fn premise(&self, position: &Position, language: Language) -> Slide {
        let Self { digit, base, cover } = *self;
        let cells = position.places(digit) & base.cells();
        let marks = Marks::default().houses([cover], Role::Cover).houses([base], Role::Area).digit(
            digit,
            cells,
            Role::Base,
        );
        let (base, cover, cells) =
            (language.house(base), language.house(cover), language.or(cells));
        Slide { text: say!(language, intersection::confined, digit, base, cover, cells), marks }
    }
}

impl Reason for Intersection {
    fn look(&self, _: &Position, language: Language) -> Slide {
        looks::at_digit_in(self.digit, self.base, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Slide { text, marks } = self.premise(position, language);
        let cover = language.house(self.cover);
        let conclusion = say!(language, intersection::rest_shut, digit = self.digit, cover);
        Slide { text: language.paragraph([text, conclusion]), marks }
    }
}

impl Reason for Direct {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let Intersection { digit, base, .. } = self.intersection;
        let (first, second) = (language.house(base), language.house(self.house));
        let text = say!(language, look_at::digit_in_two, digit, first, second);
        Slide { text, marks: Marks::default().houses([base, self.house], Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Slide { text, marks } = self.intersection.premise(position, language);
        let digit = self.intersection.digit;
        let shut = self.intersection.shut(position) & self.house.cells();
        let (house, cells) = (language.house(self.house), language.or(shut));
        let conclusion = say!(language, intersection::leaves_single, digit, cells, house);
        let marks = marks.houses([self.house], Role::Area).digit(digit, shut, Role::Off);
        Slide { text: language.paragraph([text, conclusion]), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn a_box_points_along_a_line() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&POINTING, givens),
            "Pointing 2.6: Look at where 8 can go in box 1. In box 1, the 8 can only go in r2c1, \
             r2c2 or r2c3. Wherever it goes, it is in row 2. So the rest of row 2 cannot have \
             another 8. Remove 8 from r2c5."
        );
    }

    #[test]
    fn a_line_claims_a_box() {
        let givens =
            ".7.6.8....8..4...7356..7...5.....4.3...1.37....9...1..26....54....5.2..1.......8.";
        assert_eq!(
            told(&CLAIMING, givens),
            "Claiming 2.8: Look at where 9 can go in row 3. In row 3, the 9 can only go in r3c4 \
             or r3c5. Wherever it goes, it is in box 2. So the rest of box 2 cannot have another \
             9. Remove 9 from r1c5, r2c4 and r2c6."
        );
    }

    #[test]
    fn direct_pointing_places_a_digit() {
        let givens =
            ".......23...34.1...8..7.46.5..1..24.6...8.3...24........6..3..81.37......4.......";
        assert_eq!(
            told(&DIRECT_POINTING, givens),
            "Direct pointing 1.7: Look at where 7 can go in box 9, and then in box 3. In box 9, \
             the 7 can only go in r7c7 or r9c7. Wherever it goes, it is in column 7. So r1c7 \
             cannot be 7, which leaves one cell for it in box 3. Place 7 in r2c9."
        );
    }

    #[test]
    fn direct_claiming_places_a_digit() {
        let givens =
            ".......23...34.1...8..7.46.5..1..24.6...8.3...24........6..3..81.37......4.......";
        assert_eq!(
            told(&DIRECT_CLAIMING, givens),
            "Direct claiming 1.9: Look at where 7 can go in column 8, and then in column 9. In \
             column 8, the 7 can only go in r5c8 or r6c8. Wherever it goes, it is in box 6. So \
             r5c9 cannot be 7, which leaves one cell for it in column 9. Place 7 in r2c9."
        );
    }
}
