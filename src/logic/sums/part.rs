//! A digit that part of a sum must hold.
//!
//! ```text
//! 7 or less = . . .     1+2+3 or 1+2+4, so no cell that sees all three is 1 or 2
//! ```
//!
//! The digits of an arrow or a diagonal may repeat, but not among cells that see each other. The
//! other cells leave those a range of totals, and a digit may be in every combination for it.

use super::cage::Cage;
use super::reckoning::Argument;
use super::tally::{Group, Tally, each_clue};
use crate::board::{CellSet, DigitSet};
use crate::logic::{Marks, Position, Rating, Role, Step, Technique};
use crate::rules::End;
use crate::text::arithmetic::{expression, one_of};
use crate::text::{Language, say};

pub(in crate::logic) static SUM_PART: Technique = Technique {
    id: "sum-part",
    rating: Rating::new(29),
    find: |position, search| each_clue(position, search, |it| deduce(&SUM_PART, it, position)),
};

#[derive(Debug)]
struct Part {
    cells: CellSet,
    combinations: Vec<DigitSet>,
    digits: DigitSet,
}

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let groups = tally.groups(position);
    let mut parts =
        groups.iter().filter(|it| groups.len() > 1 && it.cells.len() > 1 && it.weight.abs() == 1);
    parts.find_map(|&Group { cells, weight }| {
        let [one, other] = End::BOTH.map(|end| {
            let others = groups.iter().filter(|it| it.cells != cells);
            weight * (tally.total - others.flat_map(|it| it.extremes(end, position)).sum::<i32>())
        });
        let cage = Cage::of(&Tally { cells, weights: Vec::new(), ..tally.clone() }, position)?;
        let (mut combinations, mut required) = (Vec::new(), cage.digits);
        let highest = i32::from(cage.digits.total());
        for total in one.min(other).max(0)..=one.max(other).min(highest) {
            for combination in (Cage { total, ..cage }).combinations() {
                required = Some(required & combination).filter(|it| !it.is_empty())?;
                combinations.push(combination);
            }
        }
        combinations.first()?;
        let gone = position.shut_out_by(cells, required);
        tally.removing(technique, gone.collect(), |gone| Part {
            cells,
            combinations,
            digits: gone.iter().map(|it| it.digit).collect(),
        })
    })
}

impl Argument for Part {
    fn points(&self, _: &Tally, _: &Position, language: Language) -> Vec<String> {
        let cells = expression(self.cells.iter().map(|cell| (cell, 1)));
        let (count, digits) = (self.digits.len(), language.and(self.digits));
        vec![
            say!(language, sums::part, cells, options = one_of(&self.combinations, language)),
            say!(language, sums::required, count, digits),
        ]
    }

    fn mark(&self, marks: Marks, position: &Position) -> Marks {
        marks.candidates(position.open_in(self.cells, self.digits), Role::Base)
    }
}
