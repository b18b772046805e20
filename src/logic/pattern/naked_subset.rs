//! Naked pair, triple and quad.
//!
//! ```text
//! 27 x 27 | x x x | x x x
//! ```
//!
//! If two cells of a house have only two candidates between them, they use up both. No other
//! cell of the house can have either, and the same goes for three or four.

use super::cells::open_in;
use super::locked::{candidates_along, cells_at, each_locked};
use super::looks;
use crate::board::{CellSet, DigitSet, House};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static NAKED_PAIR: Technique = Technique {
    id: "naked-pair",
    rating: Rating::new(30),
    find: |position, search| find(&NAKED_PAIR, 2, position, search),
};

pub(in crate::logic) static NAKED_TRIPLE: Technique = Technique {
    id: "naked-triple",
    rating: Rating::new(36),
    find: |position, search| find(&NAKED_TRIPLE, 3, position, search),
};

pub(in crate::logic) static NAKED_QUAD: Technique = Technique {
    id: "naked-quad",
    rating: Rating::new(50),
    find: |position, search| find(&NAKED_QUAD, 4, position, search),
};

#[derive(Debug)]
struct NakedSubset {
    cells: CellSet,
    digits: DigitSet,
}

fn find(
    technique: &'static Technique,
    size: usize,
    position: &Position,
    search: &mut Search<'_>,
) -> Flow {
    for house in House::all().rev() {
        each_locked(candidates_along(house, position), size, &mut |places, digits| {
            let (cells, digits) = (cells_at(house, places), DigitSet::from_bits(digits));
            let seen = cells.common_peers();
            let is_useful = digits.iter().any(|digit| position.places(digit).intersects(seen));
            // Cells that share a line and a box are one subset, which acts on both.
            if !is_useful || cells.common_houses().last() != Some(house) {
                return Flow::Continue(());
            }
            let step = Step::new(technique, NakedSubset { cells, digits });
            search.offer(step.eliminating(open_in(position, seen, digits)))
        })?;
    }
    Flow::Continue(())
}

impl Reason for NakedSubset {
    fn look(&self, _: &Position, language: Language) -> Slide {
        looks::at_candidates_of(self.cells.common_houses().last().as_slice(), language)
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let is_hit = |house: &House| step.eliminations().iter().any(|it| house.contains(it.cell));
        let hit = || self.cells.common_houses().filter(is_hit);
        let (cells, houses) = (language.and(self.cells), language.houses(hit()));
        let text = match self.cells.len() {
            2 => {
                say!(language, subset::naked_pair, cells, digits = language.or(self.digits), houses)
            }
            size => {
                let digits = language.and(self.digits);
                say!(language, subset::naked, cells, digits, size, houses)
            }
        };
        let marks = Marks::default()
            .houses(hit(), Role::Area)
            .candidates(open_in(position, self.cells, self.digits), Role::Base);
        Slide { text, marks }
    }
}
