//! The range of a cell in a sum.
//!
//! ```text
//! 9: * 5-9 1-9     * is at most 9 - 5 - 1
//! ```
//!
//! The other cells take at least their lowest candidates, which caps this one, and at most their
//! highest, which gives it a floor. Cells that see each other cannot all take the same extreme.

use super::combinations::for_size;
use super::reckoning::Argument;
use super::tally::{Group, Tally, each_clue, value};
use crate::board::{Candidate, Cell};
use crate::logic::{Position, Rating, Step, Technique};
use crate::rules::End;
use crate::text::arithmetic::{expression, worked};
use crate::text::{Language, say};

pub(in crate::logic) static SUM_RANGE: Technique = Technique {
    id: "sum-range",
    rating: Rating::new(18),
    find: |position, search| {
        each_clue(position, search, |tally| {
            Some(deduce(&SUM_RANGE, tally, position)?.rated(SUM_RANGE.rating.plus(for_size(tally))))
        })
    },
};

/// Each cell that is bounded, and which end of the other cells' range bounds it.
#[derive(Debug)]
struct Bounds(Vec<(Cell, End)>);

/// The terms that all the cells but `cell` cannot go beyond.
fn of_others(
    groups: &[Group],
    cell: Cell,
    end: End,
    position: &Position,
) -> impl Iterator<Item = i32> {
    groups.iter().flat_map(move |group| {
        Group { cells: group.cells.without(cell), ..*group }.extremes(end, position)
    })
}

pub(super) fn deduce(
    technique: &'static Technique,
    tally: &Tally,
    position: &Position,
) -> Option<Step> {
    if tally.cells.sole().is_some() {
        return None;
    }
    let groups = tally.groups(position);
    let (mut gone, mut bounds) = (Vec::new(), Vec::new());
    for (cell, weight) in tally.terms() {
        for end in End::BOTH {
            let left = tally.total - of_others(&groups, cell, end, position).sum::<i32>();
            let beyond = position.candidates(cell).iter().filter(|&digit| match end {
                End::Least => weight * value(digit) > left,
                End::Most => weight * value(digit) < left,
            });
            let before = gone.len();
            gone.extend(beyond.map(|digit| Candidate::new(cell, digit)));
            bounds.extend((gone.len() > before).then_some((cell, end)));
        }
    }
    tally.removing(technique, gone, |_| Bounds(bounds))
}

impl Argument for Bounds {
    fn points(&self, tally: &Tally, position: &Position, language: Language) -> Vec<String> {
        let groups = tally.groups(position);
        // Cells with the same bound for the same reason are named together.
        let mut alike: Vec<(Vec<String>, (bool, String))> = Vec::new();
        for &(cell, end) in &self.0 {
            let (weight, others) = (tally.weight(cell), of_others(&groups, cell, end, position));
            let numbers = [tally.total].into_iter().chain(others.map(|it| -it));
            let bound = (
                (end == End::Least) == (weight > 0),
                worked(numbers.map(|it| it * weight.signum())),
            );
            let term = expression([(cell, weight.abs())]);
            match alike.iter_mut().find(|it| it.1 == bound) {
                Some((terms, _)) => terms.push(term),
                None => alike.push((vec![term], bound)),
            }
        }
        let points = alike.into_iter().map(|(terms, (is_cap, bound))| {
            let (count, cells) = (terms.len(), language.and(terms));
            match is_cap {
                true => say!(language, sums::at_most, count, cells, bound),
                false => say!(language, sums::at_least, count, cells, bound),
            }
        });
        let mut points: Vec<_> = points.collect();
        if let Some(first) = points.first_mut() {
            *first = language.paragraph([say!(language, sums::by_extremes), std::mem::take(first)]);
        }
        points
    }
}
