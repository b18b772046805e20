//! One try at a puzzle: taking help away for as long as it stays within its aim.

use super::aim::Aim;
use super::{Dealer, cages, drawn, grids};
use crate::board::{Cell, CellSet, Grid};
use crate::cancel::Cancel;
use crate::logic::{Difficulty, Level, rate_up_to};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::rules::{Clue, Rules};
use crate::solve::{Budget, Solver};

/// Clues take longer to draw than givens to dig, so each drawing gets so many chances.
const DIGS: usize = 6;

/// A puzzle in the making. It always has one solution.
pub(super) struct Attempt<'a> {
    pub(super) aim: &'a Aim,
    cancel: &'a Cancel,
    pub(super) solution: Grid,
    pub(super) rules: Rules,
    pub(super) givens: Grid,
    /// None if it has not been rated since it last changed.
    difficulty: Option<Difficulty>,
    /// The changes that turned out too hard. Those are the slowest to judge.
    overshoots: usize,
}

/// What a change must pass to be kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Test {
    Unique,
    /// And no harder than the aim.
    Rated,
}

impl<'a> Attempt<'a> {
    pub(super) fn work(
        dealer: &Dealer,
        aim: &'a Aim,
        random: &mut Random,
        cancel: &'a Cancel,
    ) -> Option<(Puzzle, Difficulty)> {
        let full = grids::full(dealer, aim.symmetry, random, cancel)?;
        let (rules, solution) = drawn::draw(dealer, full, aim, random, cancel)?;
        let mut attempt = Self {
            aim,
            cancel,
            solution,
            rules,
            givens: solution,
            difficulty: None,
            overshoots: 0,
        };
        if dealer.has_cages() {
            cages::lay(&mut attempt, random)?;
        }
        let digs = if dealer.has_drawn_clues() && attempt.givens.is_full() { DIGS } else { 1 };
        let drawn = (attempt.rules.clone(), attempt.givens, attempt.difficulty, attempt.overshoots);
        (0..digs).find_map(|_| {
            (attempt.rules, attempt.givens, attempt.difficulty, attempt.overshoots) = drawn.clone();
            attempt.finish(dealer, random)
        })
    }

    fn finish(&mut self, dealer: &Dealer, random: &mut Random) -> Option<(Puzzle, Difficulty)> {
        self.dig(dealer.has_clues(), random);
        for maker in dealer.makers.iter().filter(|maker| maker.is_thinned) {
            let clues = self.rules.clues().iter().filter(|clue| clue.is(maker.rule));
            self.thin(clues.cloned().collect(), random);
        }
        drawn::tidy(self, dealer)?;
        let difficulty = self.rated()?;
        self.is_hard_enough()
            .then(|| (Puzzle::proven(self.rules.clone(), self.givens, self.solution), difficulty))
    }

    /// Whether it is hard enough, and little more could go without making it too hard.
    pub(super) fn is_at_its_limit(&self) -> bool {
        self.is_hard_enough() && self.overshoots >= self.aim.overshoots
    }

    pub(super) fn is_hard_enough(&self) -> bool {
        self.difficulty.is_some_and(|it| it.rating >= *self.aim.ratings.start())
    }

    /// Its difficulty, unless it is harder than the aim.
    pub(super) fn rated(&mut self) -> Option<Difficulty> {
        self.difficulty = self.difficulty.or_else(|| self.rate(&self.rules, &self.givens));
        self.difficulty
    }

    fn rate(&self, rules: &Rules, givens: &Grid) -> Option<Difficulty> {
        let puzzle = Puzzle::proven(rules.clone(), *givens, self.solution);
        rate_up_to(&puzzle, *self.aim.ratings.end(), self.cancel)
    }

    /// Changes to the rules of `solver` and to `givens`, if they pass `test`.
    pub(super) fn try_with(&mut self, solver: &Solver, givens: Grid, test: Test) -> bool {
        let mut budget = Budget::of(self.aim.guesses).cancelled_by(self.cancel);
        let tally = solver.tally(&givens, 2, &mut budget);
        if !tally.is_ok_and(|it| it.solutions() == [self.solution]) {
            self.overshoots += usize::from(tally.is_err());
            return false;
        }
        // What the solver finishes without a guess is seldom as hard as expert, let alone harder.
        let is_easy = budget.left() == self.aim.guesses && self.aim.level >= Level::Expert;
        let is_rated = test == Test::Rated && !is_easy && !givens.is_full();
        let difficulty = is_rated.then(|| self.rate(solver.rules(), &givens));
        if difficulty == Some(None) {
            self.overshoots += 1;
            return false;
        }
        (self.rules, self.givens) = (solver.rules().clone(), givens);
        self.difficulty = difficulty.flatten();
        true
    }

    /// Takes out givens with their partners, in random order: many at once while that is likely
    /// to work, and then a pair at a time.
    fn dig(&mut self, has_clues: bool, random: &mut Random) {
        let (size, &Aim { symmetry, enough_givens, minimal, .. }) = (self.rules.size(), self.aim);
        let mut leaders: Vec<_> =
            symmetry.leaders(size).filter(|&it| self.givens.get(it).is_some()).collect();
        random.shuffle(&mut leaders);
        let (solver, test) =
            (Solver::new(&self.rules), if minimal { Test::Unique } else { Test::Rated });
        let with_partner = |&cell: &Cell| [cell, symmetry.partner(cell, size)];
        let mut waiting = &leaders[..];
        let mut at_once = if has_clues { waiting.len() } else { waiting.len() / 2 };
        while !waiting.is_empty() {
            let surplus = self.givens.filled().len().saturating_sub(enough_givens);
            if (surplus == 0 && self.is_hard_enough()) || self.is_at_its_limit() {
                return;
            }
            let (taken, rest) = waiting.split_at(at_once.min(surplus / 2).clamp(1, waiting.len()));
            let cells: CellSet = taken.iter().flat_map(with_partner).collect();
            if self.try_with(&solver, self.givens.without(cells), test) || taken.len() == 1 {
                waiting = rest;
            }
            at_once = taken.len() / 2;
        }
    }

    /// Drops some of `clues` until the puzzle is hard enough. A third of them stay, so that it is
    /// still a puzzle of their kind.
    fn thin(&mut self, mut clues: Vec<Clue>, random: &mut Random) {
        random.shuffle(&mut clues);
        let mut spare = clues.len() * 2 / 3;
        for clue in clues {
            if spare == 0 || self.is_hard_enough() {
                return;
            }
            let solver = Solver::new(&self.rules.without(|other| *other == clue));
            spare -= usize::from(self.try_with(&solver, self.givens, Test::Rated));
        }
    }
}
