//! Asking the solver many questions within a fixed amount of work.

use crate::board::Grid;
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::solve::{Budget, Solver, Stopped, Tally, tally_each};

/// For one part of a diagnosis, in guesses on a 9x9 Killer: about a second.
const ALLOWANCE: u64 = 120_000;
/// What a question costs before its first guess.
const FEE: u64 = 12;

/// The work that one part of a diagnosis may still do. Once that is used up or called off, every
/// answer is unknown. Classic grids are always quick, and are answered regardless.
pub(super) struct Inquiry<'a> {
    left: u64,
    /// So that one hard question leaves work for the others.
    most_for_one: u64,
    cancel: &'a Cancel,
    /// Whether every question so far was answered.
    pub(super) is_complete: bool,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(rules: &Rules, cancel: &'a Cancel) -> Self {
        // A guess takes longer the more cells there are, and the more clues speak of each.
        let clued: usize = rules.clues().iter().map(|clue| clue.cells().len()).sum();
        let left = ALLOWANCE * 162 / (rules.size().area() + clued).max(162) as u64;
        Self { left, most_for_one: left / 4, cancel, is_complete: true }
    }

    /// Pays for a little work other than a search, if there is anything left to pay with.
    pub(super) fn affords(&mut self, rules: &Rules) -> bool {
        self.left = self.left.saturating_sub(FEE);
        let affords = rules.is_classic() || (self.left > 0 && !self.cancel.is_cancelled());
        self.is_complete &= affords;
        affords
    }

    pub(super) fn ask<T>(
        &mut self,
        solver: &Solver,
        question: impl FnOnce(&mut Budget) -> Result<T, Stopped>,
    ) -> Option<T> {
        if !self.affords(solver.rules()) {
            return None;
        }
        let allowed = self.left.min(self.most_for_one);
        let mut budget = Budget::of(allowed).cancelled_by(self.cancel);
        let answer = question(&mut budget).ok();
        self.left -= allowed - budget.left();
        self.is_complete &= answer.is_some();
        answer
    }

    pub(super) fn tally(&mut self, solver: &Solver, grid: &Grid, limit: u64) -> Option<Tally> {
        self.ask(solver, |budget| solver.tally(grid, limit, budget))
    }

    pub(super) fn count(&mut self, solver: &Solver, grid: &Grid, limit: u64) -> Option<u64> {
        self.tally(solver, grid, limit).map(|tally| tally.count)
    }

    pub(super) fn count_each(
        &mut self,
        solver: &Solver,
        grids: &[Grid],
        limit: u64,
    ) -> Vec<Option<u64>> {
        if solver.rules().is_classic() {
            let tallies = tally_each(solver.rules(), grids, limit);
            return tallies.iter().map(|tally| Some(tally.count)).collect();
        }
        grids.iter().map(|grid| self.count(solver, grid, limit)).collect()
    }
}
