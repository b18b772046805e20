//! Rating a puzzle by the hardest step that it needs.
//!
//! At each position the first rung that applies is taken. All of its easiest steps are taken
//! together, so that the rating does not depend on the order of cells or digits.

mod rungs;
mod singles;
#[cfg(test)]
mod tests;
mod variant;

use std::sync::LazyLock;

use super::catalogue::{CATALOGUE, Rung};
use super::chain::canonical;
use super::changes::Changes;
use super::reveal::{REVEAL, reveal};
use super::{Cancel, Position, Rating, Technique};
use crate::puzzle::Puzzle;

/// A puzzle's rating and the technique of the step that earned it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) rating: Rating,
    pub(crate) hardest: &'static Technique,
}

/// The classic techniques above hidden singles, in the order tried.
static RUNGS: LazyLock<Vec<(&Technique, Rung)>> = LazyLock::new(|| {
    let all = CATALOGUE.iter().filter_map(|listing| Some((listing.technique, listing.rung?)));
    all.filter(|(_, rung)| !matches!(rung, Rung::Variant(_))).collect()
});

impl From<(Rating, &'static Technique)> for Difficulty {
    fn from((rating, hardest): (Rating, &'static Technique)) -> Self {
        Self { rating, hardest }
    }
}

impl Difficulty {
    /// That of the easiest form of `technique`.
    fn of(technique: &'static Technique) -> Self {
        Self { rating: technique.rating, hardest: technique }
    }
}

/// The rating of a puzzle's hardest step. A puzzle with no empty cell has none.
pub(crate) fn rate(puzzle: &Puzzle) -> Option<Rating> {
    rate_up_to(puzzle, Rating::MAX, &Cancel::default()).map(|difficulty| difficulty.rating)
}

/// A puzzle's difficulty, unless it is full, is harder than `ceiling`, or the work is
/// cancelled. A low ceiling saves the search for harder steps.
pub(crate) fn rate_up_to(puzzle: &Puzzle, ceiling: Rating, cancel: &Cancel) -> Option<Difficulty> {
    let task = Task { puzzle, ceiling, cancel };
    if !puzzle.rules().is_classic() {
        return task.solve_variant();
    }
    // The rungs are not in strict order of rating. One above the ceiling must still be tried
    // if one below the ceiling comes after it, as it would be taken first.
    let last = RUNGS.iter().rposition(|(technique, _)| technique.rating <= ceiling);
    let rungs = &RUNGS[..last.map_or(0, |last| last + 1)];
    let chains = rungs.iter().position(|(_, rung)| matches!(rung, Rung::Chains));
    let Some(chains) = chains else {
        return task.solve_with(rungs);
    };
    // Which chains are found depends on the order of the search, so a classic puzzle that needs them
    // starts again in the one form that all its rearrangements share.
    (Task { ceiling: ceiling.min(Rating::new(REVEAL.rating.tenths() - 1)), ..task }
        .solve_with(&rungs[..chains]))
    .or_else(|| Task { puzzle: &canonical(puzzle), ..task }.solve_with(rungs))
}

/// A puzzle to rate, and when to give up.
#[derive(Clone, Copy)]
struct Task<'a> {
    puzzle: &'a Puzzle,
    ceiling: Rating,
    cancel: &'a Cancel,
}

impl Task<'_> {
    /// The hardest step of a solution by singles and `rungs`. Where they are not enough a digit
    /// is revealed, which is rated above them all.
    fn solve_with(&self, rungs: &[(&'static Technique, Rung)]) -> Option<Difficulty> {
        let mut position = Position::new(self.puzzle);
        let mut hardest: Option<Difficulty> = None;
        // Where singles last ran out, and for each rung what has changed since it found nothing.
        let (mut stalled, mut unseen) = (None::<Position>, Vec::new());
        while !position.is_solved() {
            let earned = hardest.map_or(Rating::new(0), |so_far| so_far.rating);
            let taken = singles::place(&mut position, earned).or_else(|| {
                let news =
                    stalled.as_ref().map_or(Changes::ALL, |it| Changes::between(it, &position));
                stalled = Some(position.clone());
                unseen.resize(rungs.len(), Changes::ALL);
                unseen.iter_mut().for_each(|changes| changes.add(news));
                let climbed = rungs.iter().zip(&mut unseen).find_map(|(&rung, changes)| {
                    let taken = rungs::climb(rung, &mut position, earned, *changes, u64::MAX, self);
                    taken.or_else(|| {
                        *changes = Changes::default();
                        None
                    })
                });
                climbed.or_else(|| {
                    rungs::take_easiest(reveal(&position, self.puzzle).as_slice(), &mut position)
                })
            })?;
            if taken.rating > self.ceiling || self.cancel.is_cancelled() {
                return None;
            }
            if taken.rating > earned {
                hardest = Some(taken);
            }
        }
        hardest
    }
}
