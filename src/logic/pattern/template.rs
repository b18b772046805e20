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
use crate::board::{Candidate, Cell, CellSet, Digit, HouseKind};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static TEMPLATE: Technique =
    Technique { id: "template", rating: Rating::new(80), find };

#[derive(Debug)]
struct Templates(Digit);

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

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    for digit in Digit::all() {
        let places = position.places(digit);
        let dead = dead_places(places);
        let alive = places - dead;
        let is_certain = |cell: &Cell| !alive.intersects(cell.peers());
        for cell in alive.iter().filter(is_certain) {
            search.offer(
                Step::new(&TEMPLATE, Templates(digit)).placing(Candidate::new(cell, digit)),
            )?;
        }
        search.offer(Step::new(&TEMPLATE, Templates(digit)).removing(digit, dead))?;
    }
    Flow::Continue(())
}

impl Reason for Templates {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_digit(self.0, position, language)
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let (digit, places) = (self.0, position.places(self.0));
        let (mut count, mut used) = (0, CellSet::EMPTY);
        any_template(rows_of(places), places, CellSet::EMPTY, &mut |template| {
            count += 1;
            used |= template;
            false
        });
        let conclusion = match step.placements() {
            [placed, ..] => say!(language, template::always, count, cell = placed.cell),
            [] => say!(language, template::never, count),
        };
        let text = language.paragraph([say!(language, template::ways, count, digit), conclusion]);
        Slide { text, marks: Marks::default().digit(digit, used, Role::Base) }
    }
}
