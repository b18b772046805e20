//! Guessing, and taking guesses back.

use super::Engine;
use super::board::{Board, State};
use super::choose::Blame;
use super::network::Network;
use crate::board::{Cell, DigitSet, Grid, Notes};
use crate::random::Random;
use crate::solve::{Budget, Stopped, Tally};

/// The dead ends after which it pays to derive more facts from the rules.
const BEFORE_DERIVING: u64 = 30;

/// Which of a cell's digits is tried first.
pub(crate) enum Order<'a> {
    Any,
    Random(&'a mut Random),
    /// The one that this grid has.
    Like(&'a Grid),
}

/// A guess, and how to take the other way.
struct Fork {
    before: State,
    cell: Cell,
    /// The digits that the cell was not given.
    others: DigitSet,
    /// The part of the whole search that lies the other way.
    share: f32,
}

pub(super) struct Search<'a, 'b> {
    engine: &'a Engine,
    limit: u64,
    order: Order<'b>,
    budget: &'a mut Budget,
    blame: Blame,
    forks: Vec<Fork>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(
        engine: &'a Engine,
        limit: u64,
        order: Order<'b>,
        budget: &'a mut Budget,
    ) -> Self {
        Self { engine, limit, order, budget, blame: Blame::new(), forks: Vec::new() }
    }

    pub(super) fn run(mut self, open: &Notes) -> Result<Tally, Stopped> {
        let (mut open, mut network, mut dead_ends) = (*open, &self.engine.stated, BEFORE_DERIVING);
        loop {
            if let Some(tally) = self.attempt(network, &mut open, dead_ends)? {
                return Ok(tally);
            }
            network = self.engine.derived();
            dead_ends = if self.limit == 1 { dead_ends.saturating_mul(2) } else { u64::MAX };
        }
    }

    /// Searches to the end, or gives up after so many dead ends. Then what it has proved
    /// impossible is taken from `open`.
    fn attempt(
        &mut self,
        network: &Network,
        open: &mut Notes,
        mut dead_ends: u64,
    ) -> Result<Option<Tally>, Stopped> {
        let size = network.rules.size();
        let mut tally = Tally::new(Grid::empty(size));
        let (Ok(mut board), 1..) = (Board::new(network, open), self.limit) else {
            return Ok(Some(tally));
        };
        self.forks.clear();
        let (mut guessed, mut share, mut done) = (None, 1.0, 0.0);
        loop {
            if board.propagate().is_err() {
                guessed.inspect(|&cell| self.blame.record(cell, &board));
                dead_ends -= 1;
            } else if let Some(cell) = self.blame.worst_cell(&board) {
                if self.forks.is_empty() && tally.count == 0 {
                    *open = board.state.open;
                }
                self.budget.spend(done)?;
                let digits = board.state.open[cell];
                let tried = self.first_try(cell, digits);
                let (whole, others) = (share, digits - tried);
                share *= tried.len() as f32 / digits.len() as f32;
                self.forks.push(Fork {
                    before: board.state.clone(),
                    cell,
                    others,
                    share: whole - share,
                });
                guessed = board.keep(cell, tried).ok().map(|()| cell);
                continue;
            } else {
                tally.add(|| Grid::from_fn(size, |cell| board.state.open[cell].first()));
            }
            let Some(fork) = self.forks.last().filter(|_| tally.count < self.limit) else {
                return Ok(Some(tally));
            };
            if dead_ends == 0 {
                return Ok(None);
            }
            (done, share) = (done + share, fork.share);
            board.restore(&fork.before);
            guessed = board.keep(fork.cell, fork.others).ok().map(|()| fork.cell);
            self.forks.truncate(self.forks.len() - 1);
        }
    }

    fn first_try(&mut self, cell: Cell, digits: DigitSet) -> DigitSet {
        let chosen = match &mut self.order {
            Order::Any => None,
            Order::Random(random) => digits.iter().nth(random.below(digits.len())),
            Order::Like(grid) => grid.get(cell).filter(|&digit| digits.contains(digit)),
        };
        chosen.or(digits.first()).into_iter().collect()
    }
}
