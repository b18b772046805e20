//! The clues of the rules that setters draw: lines, marks, and numbers outside the board.
//!
//! A setter draws a pleasing layout and then finds digits for it. So a maker here may change the
//! full grid to suit its clues, for as long as the clues that are already there allow that.

mod lines;
mod marks;
mod outside;
#[cfg(test)]
mod tests;
mod walk;

pub(super) use lines::{arrows, renbans, thermometers, whispers};
pub(super) use marks::{dots, letters, parities};
pub(super) use outside::{little_killers, sandwiches};

use super::Dealer;
use super::aim::Aim;
use super::attempt::Attempt;
use super::makers::Source;
use crate::board::{Cell, Digit, Grid, Notes, Size};
use crate::cancel::Cancel;
use crate::logic::Level;
use crate::random::Random;
use crate::rules::{Clue, Rules};
use crate::solve::{Budget, Solver};
use walk::DrawnLines;

/// A full grid, and the clues that have been drawn on it so far.
pub(super) struct Draft<'a> {
    rules: Rules,
    solution: Grid,
    aim: &'a Aim,
    cancel: &'a Cancel,
    /// What part, in hundredths, each drawn rule has of the clues that it would have alone.
    share: usize,
    lines: DrawnLines,
}

/// Adds the clues of every drawn rule of `dealer`, and gives a full grid that obeys them all.
pub(super) fn draw(
    dealer: &Dealer,
    (rules, solution): (Rules, Grid),
    aim: &Aim,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<(Rules, Grid)> {
    let share = share(dealer, aim.level);
    let mut draft = Draft { rules, solution, aim, cancel, share, lines: DrawnLines::default() };
    for maker in &dealer.makers {
        if let Source::Drawn(draw) = maker.source {
            draw(&mut draft, random);
            draft.rules.kinds().find(|&rule| rule == maker.rule)?;
        }
    }
    Some((draft.rules, draft.solution))
}

/// The more that other rules say, the less is left for each drawn one, or no puzzle would be hard.
fn share(dealer: &Dealer, level: Level) -> usize {
    let weights = dealer.makers.iter().map(|maker| match maker.source {
        Source::Pieces => 0,
        Source::Everywhere => 3,
        Source::Drawn(_) => 8,
        Source::Cages if level >= Level::Expert => 60,
        Source::Cages => 20,
    });
    1000 / (weights.sum::<usize>() + if level >= Level::Expert { 4 } else { 2 })
}

/// Rubs out the drawn clues that givens make idle. Gives nothing if the puzzle could do without
/// its drawn clues altogether, or has lost all those of some rule.
pub(super) fn tidy(attempt: &mut Attempt, dealer: &Dealer) -> Option<()> {
    let drawn = || dealer.makers.iter().filter(|it| matches!(it.source, Source::Drawn(_)));
    if drawn().next().is_none() {
        return Some(());
    }
    let is_drawn = |clue: &Clue| drawn().any(|maker| clue.is(maker.rule));
    let given = attempt.givens.filled();
    attempt.rules =
        attempt.rules.without(|clue| is_drawn(clue) && clue.cell_set().is_subset(given));
    let bare = Solver::new(&attempt.rules.without(is_drawn));
    let tally = bare.tally(&attempt.givens, 2, &mut Budget::of(attempt.aim.guesses));
    let is_needed = !tally.is_ok_and(|it| it.solutions().len() == 1);
    let has_all = drawn().all(|maker| attempt.rules.kinds().any(|rule| rule == maker.rule));
    (is_needed && has_all).then_some(())
}

impl Draft<'_> {
    fn size(&self) -> Size {
        self.rules.size()
    }

    fn digit(&self, cell: Cell) -> Digit {
        digit(&self.solution, cell)
    }

    fn partner(&self, cell: Cell) -> Cell {
        self.aim.symmetry.partner(cell, self.size())
    }

    /// This rule's part of `amount`.
    fn share(&self, amount: usize) -> usize {
        (amount * self.share).div_ceil(100)
    }

    /// Adds clues that are true of the solution.
    fn add(&mut self, clues: impl IntoIterator<Item = Clue>) {
        self.rules = self.rules.with(clues);
    }

    /// Adds `clues` with a new solution, if one is soon found.
    fn impose(&mut self, clues: impl IntoIterator<Item = Clue>, random: &mut Random) -> bool {
        let rules = self.rules.with(clues);
        let mut budget = Budget::of(2 * self.size().area() as u64).cancelled_by(self.cancel);
        let found = Solver::new(&rules).any_among(&Notes::full(self.size()), random, &mut budget);
        let Ok(Some(solution)) = found else { return false };
        (self.rules, self.solution) = (rules, solution);
        true
    }

    /// Lets digits trade places all over the grid while that raises `score`, unless a rule
    /// already cares which digit is which.
    fn rename_for(&mut self, score: impl Fn(&Grid) -> usize) {
        let rules = &self.rules;
        if rules.has_conflicts() || rules.all_constraints().next().is_some() {
            return;
        }
        let (size, mut best) = (self.size(), score(&self.solution));
        let digits = size.digits().iter();
        let pairs = digits.flat_map(|one| size.digits().iter().map(move |other| (one, other)));
        let pairs: Vec<_> = pairs.filter(|(one, other)| one < other).collect();
        for &(one, other) in pairs.iter().cycle().take(3 * pairs.len()) {
            let renamed = Grid::from_fn(size, |cell| match self.digit(cell) {
                own if own == one => Some(other),
                own if own == other => Some(one),
                own => Some(own),
            });
            let worth = score(&renamed);
            if worth > best {
                (self.solution, best) = (renamed, worth);
            }
        }
    }
}

fn digit(full: &Grid, cell: Cell) -> Digit {
    full.get(cell).expect("the grid is full")
}

fn value(full: &Grid, cell: Cell) -> usize {
    digit(full, cell).get().into()
}
