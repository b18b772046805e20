//! Checking and solving in the plainest way. It reads clues, and nothing that they declare.

use super::laws::{self, Law, View};
use crate::board::{Digit, Grid};
use crate::rules::{Clue, Rules};

struct Checker<'a> {
    rules: &'a Rules,
    clues: Vec<(&'a Clue, &'static Law)>,
    houses: Vec<Vec<crate::board::Cell>>,
}

impl<'a> Checker<'a> {
    fn new(rules: &'a Rules) -> Self {
        let law = |clue: &Clue| laws::of(clue.rule().id());
        let view = View { rules, grid: &Grid::empty(rules.size()) };
        let lines = (0..view.side())
            .flat_map(|n| [view.cells_where(|y, _| y == n), view.cells_where(|_, x| x == n)]);
        let houses = lines.chain(view.regions()).collect();
        Self { rules, clues: rules.clues().iter().map(|clue| (clue, law(clue))).collect(), houses }
    }

    fn allows(&self, grid: &Grid) -> bool {
        let view = View { rules: self.rules, grid };
        self.houses.iter().all(|house| view.differ(house))
            && self.clues.iter().all(|(clue, law)| (law.allows)(&view, clue))
    }

    fn extend(&self, grid: &mut Grid, limit: usize, found: &mut Vec<Grid>) {
        if found.len() == limit || !self.allows(grid) {
            return;
        }
        let Some(cell) = grid.empty_cells().first() else { return found.push(*grid) };
        for value in 1..=grid.size().get() as u8 {
            grid.set(cell, Digit::of(value));
            self.extend(grid, limit, found);
        }
        grid.set(cell, None);
    }
}

/// Whether `grid` is full and breaks no rule.
pub(crate) fn obeys(rules: &Rules, grid: &Grid) -> bool {
    grid.is_full() && Checker::new(rules).allows(grid)
}

/// The solutions of `grid` in ascending order, up to `limit`. It is slow beyond 40 or so blanks.
pub(crate) fn solutions(rules: &Rules, grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    Checker::new(rules).extend(&mut { *grid }, limit, &mut found);
    found
}
