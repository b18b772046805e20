//! Naked single.
//!
//! ```text
//! * . . | 1 2 . | 3 . 4
//! . 5 . |
//! 8 . 6 |
//! 7
//! ```
//!
//! Every cell needs a digit. If all but one are ruled out, it takes that one.

use std::cmp::Reverse;

use super::barred::Barred;
use crate::board::{Candidate, Cell, CellSet, DigitSet, House, HouseKind};
use crate::logic::open::in_cell;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::text::{Language, say};

pub(in crate::logic) static NAKED_SINGLE: Technique =
    Technique { id: "naked-single", rating: Rating::new(23), find };

#[derive(Debug)]
struct NakedSingle(Candidate);

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut singles: Vec<_> = position.naked_singles().collect();
    // The fuller a house, the sooner a player counts off its cells.
    singles.order_by_key(|single| gaps(position, fullest_house(position, single.cell)));
    for single in singles {
        search.offer(Step::new(&NAKED_SINGLE, NakedSingle(single)).placing(single))?;
    }
    Flow::Continue(())
}

fn gaps(position: &Position, house: House) -> usize {
    (position.empty_cells() & house.cells()).len()
}

fn fullest_house(position: &Position, cell: Cell) -> House {
    let fullest = position.houses_of(cell).min_by_key(|&house| gaps(position, house));
    fullest.unwrap_or(position.rules().row_of(cell))
}

impl NakedSingle {
    /// One placed peer for each digit that the cell sees, by house, the fullest house first.
    fn witnesses(&self, position: &Position) -> Vec<(House, CellSet)> {
        let holding = |house: House, digits: DigitSet| -> CellSet {
            let holds =
                |&cell: &Cell| position.grid().get(cell).is_some_and(|d| digits.contains(d));
            house.cells().iter().filter(holds).collect()
        };
        let mut unseen = position.rules().digits();
        let next = || {
            let choices =
                position.houses_of(self.0.cell).map(|house| (house, holding(house, unseen)));
            let (house, cells) = choices.min_by_key(|it| Reverse(it.1.len()))?;
            unseen -= digits_in(position, cells);
            (!cells.is_empty()).then_some((house, cells))
        };
        std::iter::from_fn(next).collect()
    }
}

fn digits_in(position: &Position, cells: CellSet) -> DigitSet {
    cells.iter().filter_map(|cell| position.grid().get(cell)).collect()
}

impl Reason for NakedSingle {
    fn look(&self, position: &Position, language: Language) -> Slide {
        let house = fullest_house(position, self.0.cell);
        let text = say!(language, look_at::empty_cells, house = language.house(house));
        Slide { text, marks: Marks::default().houses([house], Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Candidate { cell, digit } = self.0;
        let mut sentences = vec![say!(language, single::count_off, cell)];
        let mut marks = Marks::default();
        let mut struck = position.rules().digits().without(digit);
        for (house, cells) in self.witnesses(position) {
            struck -= digits_in(position, cells);
            let digits = language.and(digits_in(position, cells));
            sentences.push(match house.kind() {
                HouseKind::Row => say!(language, single::row_has, digits),
                HouseKind::Column => say!(language, single::column_has, digits),
                HouseKind::Block => say!(language, single::box_has, digits),
                _ => say!(language, single::house_has, house = language.house(house), digits),
            });
            marks = marks.houses([house], Role::Area).cells(cells, Role::Base);
        }
        let barred = Barred::among(in_cell(cell, struck), position);
        if let Some((clue, all)) = barred.told(position, language) {
            let digits = language.or(all.iter().map(|it| it.digit));
            sentences.push(say!(language, single::barred_digits, clue, digits));
        }
        if !barred.unexplained.is_empty() {
            let digits = language.and(barred.unexplained.iter().map(|it| it.digit));
            sentences.push(say!(language, single::struck_digits, digits));
        }
        sentences.push(say!(language, single::one_digit_left, digit));
        let marks = marks
            .cells(barred.culprits, Role::Base)
            .cells([cell], Role::Pivot)
            .candidates(in_cell(cell, struck), Role::Off);
        Slide { text: language.paragraph(sentences), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit;
    use crate::logic::pattern::testing::told;
    use crate::logic::pattern::testing::told_in;
    use crate::rules::Rules;

    #[test]
    fn the_other_digits_are_counted_off_house_by_house() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&NAKED_SINGLE, givens),
            "Naked single 2.3: Look at what each empty cell of row 3 can hold. Count off the \
             digits that r3c4 cannot be. Its row has 1, 2, 3, 5, 6 and 7. Its column has 4 and 8. \
             Only 9 is left. Place 9 in r3c4."
        );
    }

    #[test]
    fn digits_lost_to_an_elimination_are_owned_up_to() {
        let grid = format!("{:.<81}", ".123456").parse().unwrap();
        let mut position = Position::unproven(&Rules::classic(), &grid);
        (6..8).for_each(|n| position.eliminate(Candidate::new(Cell::FIRST, Digit::from_index(n))));
        assert_eq!(
            told_in(&NAKED_SINGLE, &position),
            "Naked single 2.3: Look at what each empty cell of row 1 can hold. Count off the \
             digits that r1c1 cannot be. Its row has 1, 2, 3, 4, 5 and 6. It lost 7 and 8 to an \
             earlier elimination. Only 9 is left. Place 9 in r1c1."
        );
    }
}
