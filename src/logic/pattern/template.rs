//! Templates.
//!
//! ```text
//! 5 . . | . . . | . . .
//! . . . | . 5 . | . . .
//! . . . | . . . | . . 5
//! ```
//!
//! A digit's nine cells form a template: one in each row, column and box. A candidate in no
//! template that still fits is false, and one in all of them is true.

use super::looks;
use crate::board::{Candidate, CellSet, Digit, HouseKind};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static TEMPLATE: Technique =
    Technique { id: "template", rating: Rating::new(80), find };

#[derive(Debug)]
struct Templates {
    digit: Digit,
    /// Its places, less those that every template of another digit uses.
    open: CellSet,
}

/// Visits each way to take one of `open` from every row of `rows`, no two of them peers,
/// until `visit` returns true. Says whether it did.
fn any_template(
    rows: CellSet,
    open: CellSet,
    taken: CellSet,
    visit: &mut impl FnMut(CellSet) -> bool,
) -> bool {
    let Some(row) = rows.first().map(|cell| cell.row().cells()) else { return visit(taken) };
    (open & row)
        .iter()
        .any(|cell| any_template(rows - row, open - cell.peers(), taken.with(cell), visit))
}

/// The cells of the rows that have one of `places`.
fn rows_of(places: CellSet) -> CellSet {
    let rows = HouseKind::Row.houses().map(|row| row.cells());
    rows.filter(|row| row.intersects(places)).fold(CellSet::EMPTY, CellSet::union)
}

/// The `places` of a digit that lie in no template. No argument about that digit alone can
/// eliminate any other, so they tell a search for one whether it is worth starting.
pub(super) fn dead_places(places: CellSet) -> CellSet {
    let rows = rows_of(places);
    let mut alive = CellSet::EMPTY;
    for cell in places {
        if !alive.contains(cell) {
            let (rows, open) = (rows - cell.row().cells(), places - cell.peers());
            any_template(rows, open, CellSet::of(cell), &mut |template| {
                alive |= template;
                true
            });
        }
    }
    places - alive
}

/// The `places` that lie in every template, when each of them lies in some.
fn certain(places: CellSet) -> CellSet {
    places.iter().filter(|cell| !places.intersects(cell.peers())).collect()
}

/// Takes each digit alone first, and then keeps it out of the cells that the others need,
/// for as long as that tells more.
fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut alive: [_; 9] = std::array::from_fn(|index| position.places(Digit::from_index(index)));
    let mut needed = [CellSet::EMPTY; 9];
    loop {
        let before = needed;
        let taken = before.into_iter().fold(CellSet::EMPTY, CellSet::union);
        for digit in Digit::all() {
            let index = digit.index();
            let reserved = taken - before[index];
            let open = position.places(digit) - reserved;
            let left = open - dead_places(open);
            // Only a position with no solution leaves a digit short of a row.
            if rows_of(left) != rows_of(position.places(digit)) {
                return Flow::Continue(());
            }
            needed[index] = certain(left);
            let step = || Step::new(&TEMPLATE, Templates { digit, open });
            let placed =
                (needed[index] - before[index]).iter().map(|cell| Candidate::new(cell, digit));
            search.offer(placed.fold(step(), Step::placing))?;
            search.offer(step().removing(digit, alive[index] - left))?;
            alive[index] = left;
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
        any_template(rows_of(open), open, CellSet::EMPTY, &mut |template| {
            count += 1;
            used |= template;
            false
        });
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
             remaining 7s so that each row, column and box has one. Every way uses r9c3. Place 7 \
             in r9c3."
        );
    }

    #[test]
    fn an_empty_grid_has_46_656_templates() {
        let mut count = 0;
        any_template(CellSet::ALL, CellSet::ALL, CellSet::EMPTY, &mut |_| {
            count += 1;
            false
        });
        assert_eq!((count, dead_places(CellSet::ALL)), (46_656, CellSet::EMPTY));
    }
}
