//! Hidden pair, triple and quad, and the direct forms of the first two.
//!
//! ```text
//! 27x - 27x | - - - | - - -
//! ```
//!
//! If two digits have only two places in a house between them, they fill both. Those cells
//! can have nothing else, and the same goes for three or four.

use super::cells::open_in;
use super::locked::{candidates_along, cells_at, each_locked, transposed};
use super::looks;
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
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

/// Visits the subsets that rule something out, with the digits that they push out.
fn each(
    size: usize,
    position: &Position,
    mut visit: impl FnMut(HiddenSubset, DigitSet) -> Flow,
) -> Flow {
    for house in House::all().rev() {
        let options = transposed(candidates_along(house, position));
        each_locked(options, size, &mut |digits, places| {
            let digits = DigitSet::from_bits(digits);
            let pushed_out = (!digits).iter().filter(|other| options[other.index()] & places != 0);
            match pushed_out.collect() {
                DigitSet::EMPTY => Flow::Continue(()),
                out => visit(HiddenSubset { house, cells: cells_at(house, places), digits }, out),
            }
        })?;
    }
    Flow::Continue(())
}

fn eliminate(
    technique: &'static Technique,
    size: usize,
    position: &Position,
    search: &mut Search<'_>,
) -> Flow {
    each(size, position, |subset, out| {
        search.offer(Step::new(technique, subset).eliminating(open_in(position, subset.cells, out)))
    })
}

fn direct(
    technique: &'static Technique,
    size: usize,
    position: &Position,
    search: &mut Search<'_>,
) -> Flow {
    each(size, position, |subset, out| {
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
            .candidates(open_in(position, self.cells, self.digits), Role::Base);
        Slide { text: say!(language, subset::hidden, house, digits, cells, size), marks }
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
