//! Full house.
//!
//! ```text
//! 4 9 2 | 3 . 7 | 8 1 6
//! ```
//!
//! A house holds each digit once. With all its other cells filled, the last takes the missing digit.

use super::looks;
use crate::board::{Candidate, Digit, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static FULL_HOUSE: Technique =
    Technique { id: "full-house", rating: Rating::new(10), find };

#[derive(Debug)]
struct FullHouse {
    house: House,
    missing: Digit,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let empty = position.empty_cells();
    for cell in empty {
        let Some(missing) = position.candidates(cell).sole() else { continue };
        let is_last = |house: &House| (empty & house.cells()).sole().is_some();
        if let Some(house) = position.houses_of(cell).rfind(is_last) {
            let step = Step::new(&FULL_HOUSE, FullHouse { house, missing });
            search.offer(step.placing(Candidate::new(cell, missing)))?;
        }
    }
    Flow::Continue(())
}

impl Reason for FullHouse {
    fn look(&self, _: &Position, language: Language) -> Slide {
        looks::at_house(self.house, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let house = language.house(self.house);
        let marks = Marks::default()
            .houses([self.house], Role::Area)
            .cells(self.house.cells() - position.empty_cells(), Role::Base);
        Slide { text: say!(language, single::full_house, house, digit = self.missing), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn the_last_cell_takes_the_missing_digit() {
        let givens =
            "8137.2654476315982925846137692478513548163729731529468284657391367981245159234876";
        assert_eq!(
            told(&FULL_HOUSE, givens),
            "Full house 1.0: Look at box 2. Only one cell of box 2 is empty, and the only digit \
             missing there is 9. Place 9 in r1c5."
        );
    }
}
