//! Naked single.
//!
//! ```text
//! * . . | 1 2 . | 3 . 4
//! . 5 . |
//! 8 . 6 |
//! 7
//! ```
//!
//! Every cell needs a digit. If eight are ruled out, it takes the ninth.

use std::cmp::Reverse;

use super::cells::{in_cell, with_candidates};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House, HouseKind};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static NAKED_SINGLE: Technique =
    Technique { id: "naked-single", rating: Rating::new(23), find };

#[derive(Debug)]
struct NakedSingle(Candidate);

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut cells: Vec<_> = with_candidates(position, 1).iter().collect();
    // The fuller a house, the sooner a player counts off its cells.
    cells.sort_by_key(|&cell| gaps(position, fullest_house(position, cell)));
    for cell in cells {
        for digit in position.candidates(cell) {
            let single = Candidate::new(cell, digit);
            search.offer(Step::new(&NAKED_SINGLE, NakedSingle(single)).placing(single))?;
        }
    }
    Flow::Continue(())
}

fn gaps(position: &Position, house: House) -> usize {
    (position.empty_cells() & house.cells()).len()
}

fn fullest_house(position: &Position, cell: Cell) -> House {
    cell.houses().into_iter().min_by_key(|&house| gaps(position, house)).unwrap_or(cell.row())
}

impl NakedSingle {
    /// One placed peer for each digit that the cell sees, by house, the fullest house first.
    fn witnesses(&self, position: &Position) -> Vec<(House, CellSet)> {
        let holding = |house: House, digits: DigitSet| -> CellSet {
            let holds =
                |&cell: &Cell| position.grid().get(cell).is_some_and(|d| digits.contains(d));
            house.cells().iter().filter(holds).collect()
        };
        let mut unseen = DigitSet::ALL;
        let next = || {
            let choices = self.0.cell.houses().map(|house| (house, holding(house, unseen)));
            let (house, cells) = choices.into_iter().min_by_key(|it| Reverse(it.1.len()))?;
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
        let mut struck = DigitSet::ALL.without(digit);
        for (house, cells) in self.witnesses(position) {
            struck -= digits_in(position, cells);
            let digits = language.and(digits_in(position, cells));
            sentences.push(match house.kind() {
                HouseKind::Row => say!(language, single::row_has, digits),
                HouseKind::Column => say!(language, single::column_has, digits),
                HouseKind::Block => say!(language, single::box_has, digits),
            });
            marks = marks.houses([house], Role::Area).cells(cells, Role::Base);
        }
        if !struck.is_empty() {
            sentences.push(say!(language, single::struck_digits, digits = language.and(struck)));
        }
        sentences.push(say!(language, single::one_digit_left, digit));
        let marks = marks.cells([cell], Role::Pivot).candidates(in_cell(cell, struck), Role::Off);
        Slide { text: language.paragraph(sentences), marks }
    }
}
