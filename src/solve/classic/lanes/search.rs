//! Keeping sixteen depth-first searches going side by side.
//!
//! ```text
//!   nodes --gather--> board --sweep, choose--> board --scatter--> nodes --guess, backtrack-->
//! ```
//!
//! Each grid gets a lane of its own. A lane that runs out of work takes the next grid or, when
//! none is left, a fork from another lane, so even a single hard grid uses all sixteen.

use super::board::{LANES, LaneSet};
use super::opening::Unfinished;
use super::trail::Trail;
use super::{Outcome, Scores, Workspace};
use crate::board::ClassicGrid;
use crate::solve::classic::{Tally, weighted};

/// The guesses without a solution after which a grid goes to the [`weighted`] search. The hardest
/// known puzzles take a few hundred.
const MOST_FRUITLESS_GUESSES: u32 = 1500;

/// Completes the `tallies` of the grids that are `waiting`, up to `limit` solutions apiece.
pub(super) fn finish(
    space: &mut Workspace,
    grids: &[ClassicGrid],
    limit: u64,
    tallies: &mut [Tally],
    waiting: Unfinished,
) {
    let fruitless = vec![0; grids.len()];
    let (lanes, scores, busy) = (Default::default(), Scores::NONE, LaneSet::NONE);
    LaneSearch { space, grids, limit, tallies, waiting, fruitless, lanes, scores, busy }.run();
}

struct LaneSearch<'a> {
    space: &'a mut Workspace,
    grids: &'a [ClassicGrid],
    limit: u64,
    tallies: &'a mut [Tally],
    waiting: Unfinished,
    /// For each grid, the guesses since its latest solution.
    fruitless: Vec<u32>,
    lanes: [Lane; LANES],
    scores: Scores,
    busy: LaneSet,
}

#[derive(Default)]
struct Lane {
    /// The index of the grid that it works on.
    grid: usize,
    /// The cell of its latest guess.
    guessed: usize,
    trail: Trail,
}

impl LaneSearch<'_> {
    fn run(&mut self) {
        self.fill_idle_lanes();
        while self.busy != LaneSet::NONE {
            let outcome = self.deduce();
            self.guess(outcome.stalled.and(self.busy));
            for lane in outcome.failed.and(self.busy) {
                self.scores.credit(lane, self.lanes[lane].guessed);
                self.backtrack(lane);
            }
            self.count_solutions(outcome.solved.and(self.busy));
            self.fill_idle_lanes();
        }
    }

    /// Whether each grid must take the same path whatever is in the other lanes. A search for
    /// one solution must, so that which one it finds depends on the grid alone.
    fn must_repeat(&self) -> bool {
        self.limit == 1
    }

    /// Sweeps until a third of the busy lanes need attention, which costs more than a sweep.
    fn deduce(&mut self) -> Outcome {
        // When a sweep changes just one box, a guess is quicker than the deductions left.
        let fewest_changes = if self.must_repeat() { 1 } else { 2 };
        let Workspace { kernel, board, nodes, .. } = self.space;
        kernel.gather(board, nodes);
        loop {
            let outcome = kernel.sweep(board, fewest_changes);
            let stopped = outcome.solved.or(outcome.failed).or(outcome.stalled);
            if stopped.and(self.busy).size() * 3 >= self.busy.size() {
                kernel.scatter(board, nodes);
                return outcome;
            }
        }
    }

    fn fill_idle_lanes(&mut self) {
        for lane in LaneSet::ALL.without(self.busy) {
            if let Some((grid, node)) = self.waiting.pop_front() {
                self.space.nodes[lane] = node;
                self.lanes[lane].grid = grid;
            } else if let Some(helped) = self.lane_to_help() {
                let node = &mut self.space.nodes[lane];
                self.lanes[lane].guessed = self.lanes[helped].trail.give_away(node);
                self.lanes[lane].grid = self.lanes[helped].grid;
            } else {
                return;
            }
            self.scores.clear(lane);
            self.busy = self.busy.or(LaneSet::of(lane));
        }
    }

    fn lane_to_help(&self) -> Option<usize> {
        let mut sharing = if self.must_repeat() { LaneSet::NONE } else { self.busy };
        sharing.find(|&lane| !self.lanes[lane].trail.is_empty())
    }

    fn guess(&mut self, stalled: LaneSet) {
        if stalled == LaneSet::NONE {
            return;
        }
        let chosen = self.space.kernel.choose(&self.space.board, &mut self.scores);
        for lane in stalled {
            let Lane { grid, guessed, trail } = &mut self.lanes[lane];
            *guessed = usize::from(chosen.0[lane]);
            trail.guess(&mut self.space.nodes[lane], *guessed);
            self.fruitless[*grid] += 1;
        }
        for lane in stalled {
            let grid = self.lanes[lane].grid;
            if self.fruitless[grid] > MOST_FRUITLESS_GUESSES {
                self.tallies[grid] = weighted::tally(&self.grids[grid], self.limit);
                self.close(grid);
            }
        }
    }

    /// Takes the other way at a lane's latest fork, or leaves it idle if there is none.
    fn backtrack(&mut self, lane: usize) {
        match self.lanes[lane].trail.backtrack(&mut self.space.nodes[lane]) {
            Some(cell) => self.lanes[lane].guessed = cell,
            None => self.busy = self.busy.without(LaneSet::of(lane)),
        }
    }

    fn count_solutions(&mut self, solved: LaneSet) {
        if solved.into_iter().any(|lane| self.tallies[self.lanes[lane].grid].has_room()) {
            self.space.kernel.read(&self.space.board, &mut self.space.digits);
        }
        for lane in solved {
            // Another lane may just have reached the limit for the same grid.
            if self.busy.has(lane) {
                let grid = self.lanes[lane].grid;
                self.tallies[grid].add_values(&self.space.digits[lane]);
                self.fruitless[grid] = 0;
                if self.tallies[grid].count < self.limit {
                    self.backtrack(lane);
                } else {
                    self.close(grid);
                }
            }
        }
    }

    /// Stops all work on a grid.
    fn close(&mut self, grid: usize) {
        self.fruitless[grid] = 0;
        for lane in self.busy {
            if self.lanes[lane].grid == grid {
                self.lanes[lane].trail.clear();
                self.busy = self.busy.without(LaneSet::of(lane));
            }
        }
    }
}
