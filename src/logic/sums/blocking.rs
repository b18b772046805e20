//! A candidate outside a sum that would break it.
//!
//! ```text
//! 7: 16 16 1 ...     a 1 that sees both cells leaves them 6 and 6
//! ```
//!
//! A digit takes candidates from the cells that it sees or is in conflict with. If a sum cannot
//! be made from what that leaves, the digit is wrong.

use super::filling::Filling;
use super::reckoning::Argument;
use super::tally::Tally;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::variant::each_outsider;
use crate::logic::{Marks, Position, Rating, Role, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static SUM_BLOCKER: Technique = Technique {
    id: "sum-blocker",
    rating: Rating::new(44),
    find: |position, search| {
        let tallies = Tally::of_clues(position, search.changed());
        search.offer_each(tallies.filter_map(|tally| deduce(&SUM_BLOCKER, &tally, position)))
    },
};

/// With `digit` in any of `outsiders`, the tally loses `lost`.
#[derive(Debug)]
struct Blocked {
    digit: Digit,
    outsiders: CellSet,
    lost: Vec<Candidate>,
}

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    let mut filling = Filling::of(tally, position)?;
    let (digit, outsiders, lost) = each_outsider(tally.cells, position).find(|(_, _, lost)| {
        let from = |cell: Cell| -> DigitSet {
            lost.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
        };
        !filling.survives(from)
    })?;
    Some(tally.step(technique, Blocked { digit, outsiders, lost }).removing(digit, outsiders))
}

impl Argument for Blocked {
    fn points(&self, _: &Tally, _: &Position, language: Language) -> Vec<String> {
        let digits = language.or(self.lost.iter().map(|it| it.digit).collect::<DigitSet>());
        let cells = language.and(self.lost.iter().map(|it| it.cell).collect::<CellSet>());
        let (digit, outsiders) = (self.digit, language.or(self.outsiders));
        vec![say!(language, sums::blocked, digit, outsiders, digits, cells)]
    }

    fn mark(&self, marks: Marks, _: &Position) -> Marks {
        marks.candidates(self.lost.iter().copied(), Role::Base)
    }
}
