//! Innies and outies: the rule of 45.
//!
//! ```text
//! | 12: . . . | 9: . . | 17: . . . | * |     * is 45 - 38
//! ```
//!
//! A house holds each digit once, so its total is known, and so is that of several. Take away
//! the sums that lie inside, and what is left is the total of the other cells: the innies. Add
//! the sums that cross the edge, and the excess is the total of the cells outside: the outies.
//! With only some of those added, it is the difference between the two.

use std::collections::BTreeSet;

use super::tally::{Source, Tally};
use super::{combinations, fit, last_cell, part, range, required};
use crate::board::CellSet;
use crate::logic::{Flow, Position, Rating, Step, StepSearch, Technique};
use crate::order::Order as _;
use crate::rules::Area;

pub(in crate::logic) static INNIE_OUTIE: Technique = Technique {
    id: "innie-outie",
    rating: Rating::new(16),
    find: |position, search| find(&INNIE_OUTIE, 1, position, search),
};

pub(in crate::logic) static CAGE_SPLITTING: Technique = Technique {
    id: "cage-splitting",
    rating: Rating::new(26),
    find: |position, search| find(&CAGE_SPLITTING, 7, position, search),
};

pub(in crate::logic) static INNIE_OUTIE_PAIR: Technique = Technique {
    id: "innie-outie-pair",
    rating: Rating::new(27),
    find: |position, search| find(&INNIE_OUTIE_PAIR, 2, position, search),
};

pub(in crate::logic) static INNIE_OUTIE_GROUP: Technique = Technique {
    id: "innie-outie-group",
    rating: Rating::new(33),
    find: |position, search| find(&INNIE_OUTIE_GROUP, 6, position, search),
};

pub(in crate::logic) static INNIE_OUTIE_DIFFERENCE: Technique = Technique {
    id: "innie-outie-difference",
    rating: Rating::new(40),
    find: |position, search| find(&INNIE_OUTIE_DIFFERENCE, 4, position, search),
};

/// What each further cell adds to a rating.
const FOR_A_CELL: u8 = 6;
const WORK_PER_TALLY: u64 = 400;

/// Some of the sums that cross the edge of an area, and the empty cells that are left over when
/// they are counted with it.
#[derive(Clone, Copy)]
struct Choice {
    counted: u64,
    innies: CellSet,
    outies: CellSet,
    cells: usize,
    /// How many of the sums could have gone either way.
    open: usize,
}

/// The choices that leave no more than `most` cells.
fn choices(area: &Area, most: usize, position: &Position, all: &mut Vec<Choice>) {
    let (empty, outies) = (position.empty_cells(), CellSet::EMPTY);
    let innies = area.loose & empty;
    all.clear();
    all.push(Choice { counted: 0, innies, outies, cells: innies.len(), open: 0 });
    all.retain(|it| it.cells <= most && area.crossing.len() <= u64::BITS as usize);
    for (n, part) in area.crossing.iter().enumerate() {
        let (inside, outside) =
            (part.cells & area.cells & empty, (part.cells - area.cells) & empty);
        if all.is_empty() {
            return;
        } else if outside.is_empty() && !inside.is_empty() {
            all.iter_mut().for_each(|it| it.counted |= 1 << n);
        } else if !inside.is_empty() {
            let (ins, outs) = (inside.len(), outside.len());
            for place in 0..all.len() {
                let it = Choice { open: all[place].open + 1, ..all[place] };
                all[place] = Choice { innies: it.innies | inside, cells: it.cells + ins, ..it };
                let (counted, outies) = (it.counted | 1 << n, it.outies | outside);
                all.push(Choice { counted, outies, cells: it.cells + outs, ..it });
            }
            all.retain(|it| it.cells <= most);
        }
    }
}

impl Choice {
    /// The technique that it belongs to, and its rating.
    fn grade(&self, area: &Area, position: &Position) -> Option<(&'static Technique, Rating)> {
        let is_split = self.open == 1 && !area.loose.intersects(position.empty_cells());
        let (technique, fewest) = match self.cells {
            0 => return None,
            1 => (&INNIE_OUTIE, 1),
            _ if !self.innies.is_empty() && !self.outies.is_empty() => (&INNIE_OUTIE_DIFFERENCE, 2),
            cells if is_split => (&CAGE_SPLITTING, cells.min(3)),
            2 => (&INNIE_OUTIE_PAIR, 2),
            _ => (&INNIE_OUTIE_GROUP, 3),
        };
        let for_houses = [0, 0, 3, 5, 7].get(area.houses.len()).copied().unwrap_or(9);
        Some((
            technique,
            technique.rating.plus(FOR_A_CELL * (self.cells - fewest) as u8 + for_houses),
        ))
    }
}

/// The tallies of up to `most` cells that `is_wanted` by their technique and have a cell in
/// `within`, easiest first and each once.
pub(super) fn tallies(
    most: usize,
    is_wanted: impl Fn(&Technique) -> bool,
    within: CellSet,
    position: &Position,
) -> Vec<(Rating, Tally)> {
    let (mut found, mut all) = (Vec::new(), Vec::new());
    for (index, area) in position.rules().areas().iter().enumerate() {
        choices(area, most, position, &mut all);
        for choice in &all {
            let graded = choice.grade(area, position).filter(|it| is_wanted(it.0));
            found.extend(graded.map(|(_, rating)| (rating, index, *choice)));
        }
    }
    found.order_by_key(|it| it.0);
    let mut seen = BTreeSet::new();
    let tallies =
        found.into_iter().filter_map(|(rating, index, Choice { counted, innies, outies, .. })| {
            let area = &position.rules().areas()[index];
            let covered = area.covered(counted);
            if !(covered ^ area.cells).intersects(within)
                || !seen.insert((innies.min(outies), innies.max(outies)))
            {
                return None;
            }
            let terms = (covered ^ area.cells)
                .iter()
                .map(|it| (it, if covered.contains(it) { -1 } else { 1 }));
            let total =
                area.total(position) - area.counting(counted).map(|it| it.total).sum::<i32>();
            Some((rating, Tally::left_of(terms, total, Source::Area { index, counted }, position)?))
        });
    tallies.collect()
}

fn find(
    technique: &'static Technique,
    most: usize,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    for (rating, tally) in
        tallies(most, |it| std::ptr::eq(it, technique), search.changed(), position)
    {
        if !search.is_worth(rating) {
            break;
        }
        if let Some(step) = simplest(technique, &tally, position) {
            search.offer(step.rated(rating))?;
        }
        search.spend(WORK_PER_TALLY)?;
    }
    Flow::Continue(())
}

/// The first of the arguments about a tally alone that shows anything.
pub(super) fn simplest(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let arguments = [
        last_cell::deduce,
        combinations::deduce,
        range::deduce,
        fit::deduce,
        required::deduce,
        part::deduce,
    ];
    arguments.iter().find_map(|deduce| deduce(technique, tally, position))
}
