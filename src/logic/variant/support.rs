//! Candidates that their neighbours cannot live with.
//!
//! ```text
//! 46 | 5     where neighbours may not be consecutive, a 5 leaves the first cell nothing
//! ```
//!
//! A digit bars some candidates from each cell that it is in conflict with. It is wrong if that
//! leaves one of them nothing, or leaves several that see each other too few digits to share.

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::logic::open::in_cell;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::text::{Language, say};

pub(in crate::logic) static NEIGHBOUR_SUPPORT: Technique =
    Technique { id: "neighbour-support", rating: Rating::new(21), find: unsupported };

pub(in crate::logic) static NEIGHBOUR_CLASH: Technique =
    Technique { id: "neighbour-clash", rating: Rating::new(31), find: clashes };

/// Of more neighbours than this, only the first are compared.
const MOST_NEIGHBOURS: usize = 8;

/// Each of `digits` in `cell` leaves `neighbours` too little.
#[derive(Debug)]
struct Starved {
    cell: Cell,
    digits: DigitSet,
    neighbours: CellSet,
}

fn neighbours(cell: Cell, position: &Position) -> CellSet {
    let all: CellSet = position.rules().conflicts_of(cell).iter().map(|it| it.other).collect();
    all & position.empty_cells()
}

/// The candidates of `other` that can stand with `digit` in `cell`.
fn left_by(cell: Cell, digit: Digit, other: Cell, position: &Position) -> DigitSet {
    let rules = position.rules();
    let open = position.candidates(other);
    let open = if rules.sees(cell, other) { open.without(digit) } else { open };
    let between = rules.conflicts_of(cell).iter().filter(|it| it.other == other);
    between.fold(open, |open, conflict| open - conflict.barred[digit])
}

fn step(technique: &'static Technique, starved: Starved) -> Step {
    let Starved { cell, digits, .. } = starved;
    Step::new(technique, starved).eliminating(in_cell(cell, digits))
}

fn unsupported(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    if !position.rules().has_conflicts() {
        return Flow::Continue(());
    }
    let mut found = Vec::new();
    for other in position.empty_cells() & search.changed() {
        for cell in neighbours(other, position) {
            let starves = |&digit: &Digit| left_by(cell, digit, other, position).is_empty();
            let digits: DigitSet = position.candidates(cell).iter().filter(starves).collect();
            if !digits.is_empty() {
                found.push(Starved { cell, digits, neighbours: CellSet::of(other) });
            }
        }
    }
    found.order_by_key(|it| (position.candidates(it.cell) - it.digits).len());
    found.into_iter().try_for_each(|starved| search.offer(step(&NEIGHBOUR_SUPPORT, starved)))
}

fn clashes(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    if !position.rules().has_conflicts() {
        return Flow::Continue(());
    }
    for cell in position.empty_cells() {
        let around: Vec<_> = neighbours(cell, position).iter().take(MOST_NEIGHBOURS).collect();
        for digit in position.candidates(cell).iter().filter(|_| around.len() > 1) {
            let left = around.iter().map(|&other| (other, left_by(cell, digit, other, position)));
            let tight: Vec<_> = left.filter(|it| (1..around.len()).contains(&it.1.len())).collect();
            if let Some(neighbours) = crowded(&tight, CellSet::EMPTY, DigitSet::EMPTY, position) {
                search.offer(step(
                    &NEIGHBOUR_CLASH,
                    Starved { cell, digits: DigitSet::of(digit), neighbours },
                ))?;
            }
        }
    }
    Flow::Continue(())
}

/// `chosen` and some of `pool`, which all see each other and outnumber their digits.
fn crowded(
    pool: &[(Cell, DigitSet)],
    chosen: CellSet,
    digits: DigitSet,
    position: &Position,
) -> Option<CellSet> {
    if digits.len() < chosen.len() {
        return Some(chosen);
    }
    let seeing = pool.iter().enumerate().filter(|(_, it)| chosen.is_subset(position.peers(it.0)));
    let crowds = seeing.filter_map(|(n, &(cell, own))| {
        crowded(&pool[n + 1..], chosen.with(cell), digits | own, position)
    });
    crowds.min_by_key(|cells| cells.len())
}

impl Starved {
    /// The clues that tie the cell to those neighbours.
    fn clues(&self, position: &Position, language: Language) -> String {
        let rules = position.rules();
        let between =
            rules.conflicts_of(self.cell).iter().filter(|it| self.neighbours.contains(it.other));
        rules.name_clues(between.map(|it| it.clue), language)
    }
}

impl Reason for Starved {
    fn look(&self, position: &Position, language: Language) -> Slide {
        let text = say!(
            language,
            variant::look_around,
            cell = self.cell,
            clues = self.clues(position, language)
        );
        Slide { text, marks: Marks::default().cells(self.neighbours.with(self.cell), Role::Area) }
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let (cell, digits, clues) =
            (self.cell, language.or(self.digits), self.clues(position, language));
        let text = if let Some(other) = self.neighbours.sole() {
            let theirs = language.or(position.candidates(other));
            say!(language, variant::unsupported, other, theirs, clues, digits, cell)
        } else {
            let left = self.digits.iter().flat_map(|digit| {
                self.neighbours.iter().flat_map(move |other| left_by(cell, digit, other, position))
            });
            let (others, left) =
                (language.and(self.neighbours), language.and(left.collect::<DigitSet>()));
            say!(language, variant::clash, cell, digits, clues, others, left)
        };
        let marks = Marks::default()
            .cells(self.neighbours, Role::Base)
            .cells([cell], Role::Pivot)
            .candidates(step.eliminations().iter().copied(), Role::Off);
        Slide { text, marks }
    }
}
