//! Naked pair, triple and quad.
//!
//! ```text
//! 27 x 27 | x x x | x x x
//! ```
//!
//! If two cells of a house have only two candidates between them, they use up both. No other
//! cell of the house can have either, and the same goes for three or four.

use super::locked::each_naked;
use super::looks;
use crate::board::{CellSet, DigitSet, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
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
    search: &mut StepSearch<'_>,
) -> Flow {
    let changes = search.changes();
    for (&house, members) in position.rules().listed_houses().rev() {
        if !changes.touch(&house) {
            continue;
        }
        each_naked(members, position, size, &mut |cells, digits| {
            let houses = position.common_houses(cells).map(House::cells);
            let seen = houses.fold(CellSet::EMPTY, CellSet::union) - cells;
            let is_useful = digits.iter().any(|digit| position.places(digit).intersects(seen));
            // Cells that share a line and a box are one subset, which acts on both.
            if !is_useful || position.common_houses(cells).last() != Some(house) {
                return Flow::Continue(());
            }
            let step = Step::new(technique, NakedSubset { cells, digits });
            search.offer(step.eliminating(position.open_in(seen, digits)))
        })?;
    }
    Flow::Continue(())
}

impl Reason for NakedSubset {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_candidates_of(position.common_houses(self.cells).last().as_slice(), language)
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let is_hit = |house: &House| step.eliminations().iter().any(|it| house.contains(it.cell));
        let hit = || position.common_houses(self.cells).filter(is_hit);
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
            .candidates(position.open_in(self.cells, self.digits), Role::Base);
        Slide { text, marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn a_pair() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&NAKED_PAIR, givens),
            "Naked pair 3.0: Look at the candidates in row 6. r6c6 and r6c8 can each only be 4 or \
             5. Whichever way round they go, they use up both digits, so no other cell in row 6 \
             can have either. Remove 5 from r6c3."
        );
    }

    #[test]
    fn a_triple() {
        let givens =
            ".....84......7...1..3.6..97.1.2..5...34...8..26........857................7426...";
        assert_eq!(
            told(&NAKED_TRIPLE, givens),
            "Naked triple 3.6: Look at the candidates in column 5. Between them, r1c5, r5c5 and \
             r7c5 have only the candidates 1, 3 and 9. These 3 cells use up all 3 digits, so no \
             other cell in column 5 can have any of them. Remove 1 from r6c5. Remove 3 and 9 from \
             r4c5, r6c5 and r8c5."
        );
    }

    #[test]
    fn a_quad() {
        let givens =
            "6.13...4..8....76...9.........16....9..54.6..3....7.....79.......2...18.1.....592";
        assert_eq!(
            told(&NAKED_QUAD, givens),
            "Naked quad 5.0: Look at the candidates in row 4. Between them, r4c1, r4c2, r4c3 and \
             r4c8 have only the candidates 2, 4, 5 and 7. These 4 cells use up all 4 digits, so \
             no other cell in row 4 can have any of them. Remove 2 from r4c6 and r4c7. Remove 4 \
             and 5 from r4c9."
        );
    }
}
