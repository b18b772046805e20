//! The last cell of a sum.
//!
//! ```text
//! 15: 4 9 *
//! ```
//!
//! With all its other cells filled, the last takes what is left of the total.

use super::reckoning::Argument;
use super::tally::{Source, Tally, each_clue};
use crate::board::{Candidate, Digit};
use crate::logic::{Position, Rating, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static LAST_CELL: Technique = Technique {
    id: "last-cell",
    rating: Rating::new(11),
    find: |position, search| each_clue(position, search, |it| deduce(&LAST_CELL, it, position)),
};

#[derive(Debug)]
struct LastCell(Digit);

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let cell = tally.cells.sole()?;
    let fits = |digit: &Digit| tally.weight(cell) * i32::from(digit.get()) == tally.total;
    let digit = position.candidates(cell).iter().find(fits)?;
    Some(tally.step(technique, LastCell(digit)).placing(Candidate::new(cell, digit)))
}

impl Argument for LastCell {
    fn needs_candidates(&self) -> bool {
        false
    }

    fn points(&self, tally: &Tally, position: &Position, language: Language) -> Vec<String> {
        // A plain total has been worked out to the digit already.
        let is_plain = match tally.source {
            Source::Sum(n) => position.rules().sums()[n].0.terms.iter().all(|term| term.1 == 1),
            Source::Area { .. } | Source::Joint { .. } => tally.weights.is_empty(),
        };
        Vec::from_iter((!is_plain).then(|| say!(language, sums::last_cell, digit = self.0)))
    }
}
