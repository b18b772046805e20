//! Templates.
//!
//! ```text
//! 5 . . | . . . | . . .
//! . . . | . 5 . | . . .
//! . . . | . . . | . . 5
//! ```
//!
//! A digit's cells form a template: one in each row, column and box. A candidate in no
//! template that still fits is false, and one in all of them is true.

use super::looks;
use crate::board::{ByDigit, Candidate, CellSet, Digit, Size};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::rules::Rules;
use crate::text::{Language, say};

pub(in crate::logic) static TEMPLATE: Technique =
    Technique { id: "template", rating: Rating::new(80), find };

#[derive(Debug)]
struct Templates {
    digit: Digit,
    /// Its places, less those that every template of another digit uses.
    open: CellSet,
}

/// Beyond this size there are too many templates to go through.
const LARGEST: Size = Size::NINE;

/// Visits each way to take one of `open` from every one of `unfilled`, no two of them peers, until
/// `visit` returns true. Says whether it did.
fn any_template(
    rules: &Rules,
    mut unfilled: &[CellSet],
    open: CellSet,
    taken: CellSet,
    visit: &mut impl FnMut(CellSet) -> bool,
) -> bool {
    while let [house, rest @ ..] = unfilled {
        unfilled = rest;
        if !house.intersects(taken) {
            for cell in open & *house {
                if any_template(rules, rest, open - rules.peers(cell), taken.with(cell), visit) {
                    return true;
                }
            }
            return false;
        }
    }
    visit(taken)
}

/// The houses that a template must be seen to fill: the rows and the extra houses that have one
/// of `places`. Filling the rows with cells that are not peers fills the columns and regions.
fn unfilled(rules: &Rules, places: CellSet) -> Vec<CellSet> {
    let mut unfilled = Vec::with_capacity(rules.size().get());
    for houses in [&rules.lines()[..rules.size().get()], rules.extra_houses()] {
        unfilled
            .extend(houses.iter().map(|house| house.cells()).filter(|it| it.intersects(places)));
    }
    unfilled
}

/// The `places` of a digit that may lie in no template. No argument about that digit alone can
/// eliminate any other, so they tell a search for one whether it is worth starting.
pub(super) fn dead_places(rules: &Rules, places: CellSet) -> CellSet {
    if rules.size() > LARGEST {
        return places;
    }
    let (unfilled, mut alive) = (unfilled(rules, places), CellSet::EMPTY);
    for cell in places {
        if !alive.contains(cell) {
            any_template(
                rules,
                &unfilled,
                places - rules.peers(cell),
                CellSet::of(cell),
                &mut |all| {
                    alive |= all;
                    true
                },
            );
        }
    }
    places - alive
}

/// The `places` that lie in every template, when each of them lies in some.
fn certain(rules: &Rules, places: CellSet) -> CellSet {
    places.iter().filter(|&cell| !places.intersects(rules.peers(cell))).collect()
}

/// Takes each digit alone first, and then keeps it out of the cells that the others need,
/// for as long as that tells more.
fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let rules = position.rules();
    if rules.size() > LARGEST {
        return Flow::Continue(());
    }
    let mut alive = ByDigit::from_fn(|digit| position.places(digit));
    let mut needed = ByDigit::filled(CellSet::EMPTY);
    loop {
        let before = needed;
        let taken =
            position.digits().map(|digit| before[digit]).fold(CellSet::EMPTY, CellSet::union);
        for digit in position.digits() {
            let reserved = taken - before[digit];
            let open = position.places(digit) - reserved;
            let left = open - dead_places(rules, open);
            // Only a position with no solution leaves a digit short of a row.
            if unfilled(rules, left) != unfilled(rules, position.places(digit)) {
                return Flow::Continue(());
            }
            needed[digit] = certain(rules, left);
            let step = || Step::new(&TEMPLATE, Templates { digit, open });
            let placed =
                (needed[digit] - before[digit]).iter().map(|cell| Candidate::new(cell, digit));
            search.offer(placed.fold(step(), Step::placing))?;
            search.offer(step().removing(digit, alive[digit] - left))?;
            alive[digit] = left;
        }
        if needed == before {
            return Flow::Continue(());
        }
    }
}

impl Reason for Templates {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_digit(self.digit, position, language)
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let Self { digit, open } = *self;
        let (mut count, mut used) = (0, CellSet::EMPTY);
        any_template(
            position.rules(),
            &unfilled(position.rules(), open),
            open,
            CellSet::EMPTY,
            &mut |template| {
                count += 1;
                used |= template;
                false
            },
        );
        let reserved = position.places(digit) - open;
        let mut sentences = vec![say!(language, template::ways, count, digit)];
        if !reserved.is_empty() {
            sentences.push(say!(language, template::reserved));
        }
        sentences.push(match step.placements() {
            [] => say!(language, template::never, count),
            placed => {
                let cells = language.and(placed.iter().map(|placed| placed.cell));
                say!(language, template::always, count, cells)
            }
        });
        let marks =
            Marks::default().digit(digit, used, Role::Base).digit(digit, reserved, Role::Off);
        Slide { text: language.paragraph(sentences), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn a_cell_in_every_template_is_placed() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&TEMPLATE, givens),
            "Template 8.0: Look at where 7 can still go. There are 8 ways to place all the \
             remaining 7s so that each house has one. Every way uses r9c3. Place 7 \
             in r9c3."
        );
    }

    #[test]
    fn an_empty_grid_has_46_656_templates() {
        let mut count = 0;
        let (rules, all) = (Rules::classic(), Size::NINE.cells());
        any_template(&rules, &unfilled(&rules, all), all, CellSet::EMPTY, &mut |_| {
            count += 1;
            false
        });
        assert_eq!((count, dead_places(&rules, all)), (46_656, CellSet::EMPTY));
    }
}
