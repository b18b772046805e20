//! Hidden pair, triple and quad, and the direct forms of the first two.
//!
//! ```text
//! 27x - 27x | - - - | - - -
//! ```
//!
//! If two digits have only two places in a house between them, they fill both. Those cells
//! can have nothing else, and the same goes for three or four.

use super::locked::{Options, cells_at, each_locked};
use super::looks;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::changes::Changes;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static DIRECT_HIDDEN_PAIR: Technique = Technique {
    id: "direct-hidden-pair",
    rating: Rating::new(20),
    find: |position, search| direct(&DIRECT_HIDDEN_PAIR, 2, position, search),
};

pub(in crate::logic) static DIRECT_HIDDEN_TRIPLE: Technique = Technique {
    id: "direct-hidden-triple",
    rating: Rating::new(25),
    find: |position, search| direct(&DIRECT_HIDDEN_TRIPLE, 3, position, search),
};

pub(in crate::logic) static HIDDEN_PAIR: Technique = Technique {
    id: "hidden-pair",
    rating: Rating::new(34),
    find: |position, search| eliminate(&HIDDEN_PAIR, 2, position, search),
};

pub(in crate::logic) static HIDDEN_TRIPLE: Technique = Technique {
    id: "hidden-triple",
    rating: Rating::new(40),
    find: |position, search| eliminate(&HIDDEN_TRIPLE, 3, position, search),
};

pub(in crate::logic) static HIDDEN_QUAD: Technique = Technique {
    id: "hidden-quad",
    rating: Rating::new(54),
    find: |position, search| eliminate(&HIDDEN_QUAD, 4, position, search),
};

#[derive(Clone, Copy, Debug)]
struct HiddenSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

/// A subset that leaves `digit` one place in its house.
#[derive(Debug)]
struct Direct {
    subset: HiddenSubset,
    digit: Digit,
}

/// Any larger, and the rest of the house is a smaller naked subset on a 9x9 board.
const LARGEST: usize = 4;

/// For each `n` up to `MOST`, the digits that have more than `n` places among `cells`.
#[inline]
fn beyond<const MOST: usize>(position: &Position, cells: &[Cell]) -> [DigitSet; LARGEST + 1] {
    let mut beyond = [DigitSet::EMPTY; LARGEST + 1];
    for &cell in cells {
        let digits = position.candidates(cell);
        for n in (1..=MOST).rev() {
            beyond[n] |= beyond[n - 1] & digits;
        }
        beyond[0] |= digits;
    }
    beyond
}

/// Visits the subsets that rule something out, with the digits that they push out.
fn each(
    size: usize,
    position: &Position,
    changes: Changes,
    mut visit: impl FnMut(HiddenSubset, DigitSet) -> Flow,
) -> Flow {
    for (&house, members) in position.rules().listed_houses().rev() {
        if !changes.touch(&house) {
            continue;
        }
        let beyond = match size {
            2 => beyond::<2>(position, members),
            3 => beyond::<3>(position, members),
            _ => beyond::<LARGEST>(position, members),
        };
        // A digit with one place is a single, and some digit must be left to push out.
        let pool = beyond[1] - beyond[size];
        if pool.len() < size || beyond[0].len() <= size {
            continue;
        }
        let mut options = Options::default();
        for (n, &cell) in members.iter().enumerate() {
            for (index, places) in options.iter_mut().enumerate() {
                *places |=
                    if position.candidates(cell).bits() & 1 << index != 0 { 1 << n } else { 0 };
            }
        }
        each_locked(&options, pool.bits(), size, &mut |digits, places| {
            let (cells, digits) = (cells_at(members, places), DigitSet::from_bits(digits));
            match position.digits_open_in(cells) - digits {
                DigitSet::EMPTY => Flow::Continue(()),
                out => visit(HiddenSubset { house, cells, digits }, out),
            }
        })?;
    }
    Flow::Continue(())
}

fn eliminate(
    technique: &'static Technique,
    size: usize,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    each(size, position, search.changes(), |subset, out| {
        search.offer(Step::new(technique, subset).eliminating(position.open_in(subset.cells, out)))
    })
}

fn direct(
    technique: &'static Technique,
    size: usize,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    each(size, position, search.changes(), |subset, out| {
        for digit in out {
            let rest = subset.house.cells() - subset.cells;
            if let Some(cell) = (position.places(digit) & rest).sole() {
                let step = Step::new(technique, Direct { subset, digit });
                search.offer(step.placing(Candidate::new(cell, digit)))?;
            }
        }
        Flow::Continue(())
    })
}

impl Reason for HiddenSubset {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, look_at::missing_digits, house = language.house(self.house));
        Slide { text, ..looks::at_house(self.house, language) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let (house, size) = (language.house(self.house), self.cells.len());
        let (cells, digits) = (language.and(self.cells), language.and(self.digits));
        let marks = Marks::default()
            .houses([self.house], Role::Area)
            .candidates(position.open_in(self.cells, self.digits), Role::Base);
        let text = match size {
            2 => say!(language, subset::hidden_pair, house, digits, cells),
            _ => say!(language, subset::hidden, house, digits, cells, size),
        };
        Slide { text, marks }
    }
}

impl Reason for Direct {
    fn look(&self, position: &Position, language: Language) -> Slide {
        self.subset.look(position, language)
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let Self { subset, digit } = *self;
        let Slide { text, marks } = subset.argue(step, position, language);
        let house = language.house(subset.house);
        let conclusion = say!(language, subset::leaves_single, digit, house);
        let marks = marks.digit(digit, position.places(digit) & subset.cells, Role::Off);
        Slide { text: language.paragraph([text, conclusion]), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn a_pair() {
        let givens =
            ".2....69........71...15.8..9..63.....4.......2..9...1376..1....31..74.....8..9...";
        assert_eq!(
            told(&HIDDEN_PAIR, givens),
            "Hidden pair 3.4: Look at where each missing digit can go in column 7. In column 7, \
             the digits 2 and 4 can only go in r2c7 and r4c7. They need both cells, so no other \
             digit fits there. Remove 5 from r2c7 and r4c7. Remove 7 from r4c7."
        );
    }

    #[test]
    fn a_triple() {
        let givens =
            ".....84......7...1..3.6..97.1.2..5...34...8..26........857................7426...";
        assert_eq!(
            told(&HIDDEN_TRIPLE, givens),
            "Hidden triple 4.0: Look at where each missing digit can go in column 5. In column 5, \
             the digits 4, 5 and 8 can only go in r4c5, r6c5 and r8c5. They need all 3 cells, so \
             no other digit fits there. Remove 1 from r6c5. Remove 3 and 9 from r4c5, r6c5 and \
             r8c5."
        );
    }

    #[test]
    fn a_quad() {
        let givens =
            "68......5......63...3..7....1.5.67.4.3....8....928.........51..97..1...62.....3.7";
        assert_eq!(
            told(&HIDDEN_QUAD, givens),
            "Hidden quad 5.4: Look at where each missing digit can go in row 3. In row 3, the \
             digits 1, 5, 6 and 8 can only go in r3c1, r3c4, r3c5 and r3c9. They need all 4 \
             cells, so no other digit fits there. Remove 2 from r3c5. Remove 9 from r3c4 and \
             r3c5."
        );
    }

    #[test]
    fn a_direct_pair_places_a_digit() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&DIRECT_HIDDEN_PAIR, givens),
            "Direct hidden pair 2.0: Look at where each missing digit can go in column 7. In \
             column 7, the digits 4 and 9 can only go in r4c7 and r7c7. They need both cells, so \
             no other digit fits there. That leaves one cell for 3 in column 7. Place 3 in r5c7."
        );
    }

    #[test]
    fn a_direct_triple_places_a_digit() {
        let givens =
            "9.3.6.......3...7..15..2..68.....9.5..69..14.47............1.......3.5...8.....6.";
        assert_eq!(
            told(&DIRECT_HIDDEN_TRIPLE, givens),
            "Direct hidden triple 2.5: Look at where each missing digit can go in box 7. In box \
             7, the digits 3, 5 and 9 can only go in r7c1, r7c2 and r8c2. They need all 3 cells, \
             so no other digit fits there. That leaves one cell for 6 in box 7. Place 6 in r8c1."
        );
    }
}
