//! Guessing, and going back from dead ends and solutions.
//!
//! A search begins by learning a clause from every dead end, and often starts afresh. That settles
//! most puzzles, and shows where the trouble lies in the others. But a clause costs as much as
//! two more dead ends, and in a hard puzzle it seldom saves as many. So the search goes on to try
//! both ways of each guess in turn, and traces only a sample of its dead ends, for their blame.

use super::board::Board;
use super::choose::Blame;
use super::clauses::Clauses;
use super::learn::{Jump, Learner};
use super::network::Network;
use super::reason::Reason;
use super::schedule::Schedule;
use super::variable::{ANY, Literal};
use crate::board::{DigitSet, Grid, Notes};
use crate::random::Random;
use crate::rules::Impossible;
use crate::solve::{Budget, Stopped, Tally};

/// The share of a search that counts as hardly having moved.
const HARDLY_MOVED: f32 = 0.02;
/// The clauses that are kept at a restart. More would slow each guess by more than they save.
const CLAUSES: usize = 1000;

/// Which of a cell's digits is tried first.
pub(crate) enum FirstTry<'a> {
    Any,
    Random(&'a mut Random),
    /// The one that this grid has.
    Like(&'a Grid),
}

pub(super) struct LearningSearch<'a> {
    board: Board<'a>,
    clauses: Clauses,
    learner: Learner,
    blame: Blame,
    schedule: Schedule,
    /// So many guesses mark which parts of the search are done, and no jump may take them back.
    floor: usize,
    /// Whether only the floor keeps some solution from being counted twice.
    has_passed_solutions: bool,
    is_learning: bool,
    dead_ends: u64,
    /// After so many dead ends it takes stock, and after so many it may change its ways.
    next_pause: u64,
    next_change: u64,
}

impl<'a> LearningSearch<'a> {
    pub(super) fn new(network: &'a Network, schedule: Schedule) -> Self {
        Self {
            board: Board::new(network),
            clauses: Clauses::default(),
            learner: Learner::new(),
            blame: Blame::new(),
            floor: 0,
            has_passed_solutions: false,
            is_learning: true,
            dead_ends: 0,
            schedule,
            next_pause: schedule.between_restarts,
            next_change: schedule.first_learning,
        }
    }

    /// Finds the solutions within `open`, up to `limit`, unless `gives_up` says so when it is told
    /// the number of dead ends.
    pub(super) fn run(
        &mut self,
        open: &Notes,
        limit: u64,
        order: &mut FirstTry,
        budget: &mut Budget,
        gives_up: impl Fn(u64) -> bool,
    ) -> Result<Option<Tally>, Stopped> {
        let size = self.board.network.size;
        let mut tally = Tally::new(Grid::empty(size));
        let mut next = (limit > 0).then(|| self.board.start(open));
        while let Some(last_move) = next {
            next = if last_move.and_then(|()| self.board.propagate(&mut self.clauses)).is_err() {
                self.leave_dead_end()
            } else if self.dead_ends >= self.next_pause {
                self.pause();
                Some(Ok(()))
            } else if let Some(worst) = self.blame.worst(&self.board) {
                if gives_up(self.dead_ends) {
                    return Ok(None);
                }
                budget.spend(|| self.share_done())?;
                Some(self.board.guess(self.first_try(worst, order), false))
            } else {
                tally.add(|| Grid::from_fn(size, |cell| self.board.state.open[cell].first()));
                if tally.count == limit { None } else { self.leave_solution(limit) }
            };
        }
        Ok(Some(tally))
    }

    /// Makes the next move, unless the search is over.
    fn leave_dead_end(&mut self) -> Option<Result<(), Impossible>> {
        self.dead_ends += 1;
        self.blame.fade();
        let Self { board, clauses, learner, blame, .. } = self;
        if !self.is_learning {
            self.floor = board.forks.len();
            if self.dead_ends.is_multiple_of(self.schedule.between_samples) {
                learner.trace(board, clauses, blame, 0);
            }
        } else if let Some(depth) = learner.trace(board, clauses, blame, self.floor) {
            let jump = learner.conclude(board, clauses, self.floor, depth);
            return Some(self.apply(jump));
        }
        self.turn_back()
    }

    fn leave_solution(&mut self, limit: u64) -> Option<Result<(), Impossible>> {
        // A clause for each of many solutions would slow the search more than it frees it.
        if limit == 2 && self.is_learning && !self.board.forks.is_empty() {
            let jump = self.learner.forbid_guesses(&self.board);
            return Some(self.apply(jump));
        }
        (self.floor, self.has_passed_solutions) = (self.board.forks.len(), true);
        self.turn_back()
    }

    /// Goes back to where the latest clause forces something, and does that.
    fn apply(&mut self, jump: Jump) -> Result<(), Impossible> {
        self.board.go_back(jump.depth.max(self.floor));
        let clause = &self.learner.clause[..];
        let reason = match clause {
            [_] => Reason::Given,
            _ => Reason::Clause(self.clauses.add(clause, jump.glue)),
        };
        self.board.keep(clause[0].variable, clause[0].values, reason)
    }

    /// All that follows from the guesses up to the floor is done. This takes the other way at the
    /// last of them that has one left.
    fn turn_back(&mut self) -> Option<Result<(), Impossible>> {
        let depth = self.board.forks[..self.floor].iter().rposition(|fork| !fork.is_second)?;
        let Literal { variable, values } = self.board.forks[depth].guess;
        self.board.go_back(depth);
        self.floor = depth + 1;
        Some(self.board.guess(Literal::new(variable, ANY - values), true))
    }

    /// Reviews the checks, and restarts or changes between learning and not learning.
    fn pause(&mut self) {
        let is_due = self.dead_ends >= self.next_change;
        self.board.usage.review(
            self.board.network,
            if self.is_learning { 1 } else { self.schedule.between_samples },
        );
        if self.is_learning {
            // Early guesses were made knowing least, so all are made afresh.
            self.board.go_back(self.floor);
            self.is_learning = !is_due;
            self.clauses.forget(if is_due { 0 } else { CLAUSES });
            // The changes that are left must not name clauses that have moved.
            self.board
                .trail
                .iter_mut()
                .for_each(|change| change.reason = change.reason.without_clause());
        } else if is_due && !self.has_passed_solutions && self.share_done() < HARDLY_MOVED {
            self.board.go_back(0);
            (self.floor, self.is_learning) = (0, true);
        }
        if is_due {
            let more = if self.is_learning {
                self.dead_ends / 4
            } else {
                self.schedule.before_relearning.max(self.dead_ends)
            };
            self.next_change = self.dead_ends + more;
        }
        self.next_pause = self.dead_ends
            + if self.is_learning {
                self.schedule.between_restarts
            } else {
                self.schedule.between_reviews
            };
    }

    fn first_try(&self, worst: Literal, order: &mut FirstTry) -> Literal {
        let values = self.board.state.open[worst.variable];
        let chosen = match order {
            FirstTry::Any => None,
            FirstTry::Random(random) => values.iter().nth(random.below(values.len())),
            FirstTry::Like(grid) => worst.variable.cell().and_then(|cell| grid.get(cell)),
        };
        let chosen = chosen.filter(|&value| values.contains(value));
        Literal::new(worst.variable, chosen.map_or(worst.values, DigitSet::of))
    }

    /// A rough share of the possibilities that have been dealt with.
    fn share_done(&self) -> f32 {
        let (mut share, mut done) = (1.0, 0.0);
        for fork in &self.board.forks[..self.floor] {
            let open = fork.before.open[fork.guess.variable];
            let ahead = share * (open & fork.guess.values).len() as f32 / open.len() as f32;
            done += if fork.is_second { share - ahead } else { 0.0 };
            share = ahead;
        }
        done
    }
}
