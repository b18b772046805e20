//! A candidate that the rest of its sum cannot complete.
//!
//! ```text
//! 10: 1347 369     4 and 6 fit, as do 1 and 9, and 7 and 3. The first cell's 3 has no 7.
//! ```
//!
//! A digit in one cell leaves a total for the others. If their candidates cannot make that
//! within the rules, the digit is wrong.

use super::cage::Cage;
use super::combinations::for_size;
use super::filling::Filling;
use super::reckoning::Argument;
use super::tally::{Tally, each_clue, value};
use crate::board::Candidate;
use crate::logic::{Position, Rating, Step, Technique};
use crate::text::arithmetic::expression;
use crate::text::{Language, say};

pub(in crate::logic) static SUM_FIT: Technique = Technique {
    id: "sum-fit",
    rating: Rating::new(20),
    find: |position, search| {
        each_clue(position, search, |tally| {
            Some(deduce(&SUM_FIT, tally, position)?.rated(SUM_FIT.rating.plus(2 * for_size(tally))))
        })
    },
};

/// Row by row.
#[derive(Debug)]
struct Misfits(Vec<Candidate>);

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    if tally.cells.sole().is_some() {
        return None;
    }
    let is_tied =
        |cell| position.rules().conflicts_of(cell).iter().any(|it| tally.cells.contains(it.other));
    let by_trying = || Some(Filling::of(tally, position)?.unused());
    let gone = match Cage::of(tally, position) {
        Some(cage) => {
            let tried = tally.cells.iter().any(is_tied).then(by_trying).flatten();
            tried.filter(|it| !it.is_empty()).unwrap_or_else(|| cage.unused_by(cage.combinations()))
        }
        None => by_trying()?,
    };
    tally.removing(technique, gone, |gone| Misfits(gone.to_vec()))
}

impl Argument for Misfits {
    fn points(&self, tally: &Tally, _: &Position, language: Language) -> Vec<String> {
        let points = self.0.chunk_by(|a, b| a.cell == b.cell).map(|misfits| {
            let cell = misfits[0].cell;
            let others = || tally.terms().filter(|term| term.0 != cell);
            let is_below_zero = tally.total < tally.weight(cell) * value(misfits[0].digit);
            let turns = others().all(|term| term.1 < 0)
                || (is_below_zero && others().any(|term| term.1 < 0));
            let sign = if turns { -1 } else { 1 };
            let left = |it: &Candidate| sign * (tally.total - tally.weight(cell) * value(it.digit));
            let rest = expression(others().map(|(other, weight)| (other, sign * weight)));
            let digits = language.or(misfits.iter().map(|it| it.digit));
            say!(
                language,
                sums::misfit,
                cell,
                digits,
                rest,
                totals = language.or(misfits.iter().map(left))
            )
        });
        points.collect()
    }
}
