//! Rules made ready for many searches.

use super::general::{Engine, FirstTry};
use super::{Budget, Stopped, Tally, Verdict, classic};
use crate::board::{ClassicGrid, Grid, Notes};
use crate::random::Random;
use crate::rules::Rules;

/// Answers questions about any number of grids under one set of rules, from any thread.
///
/// An answer depends on the question alone, never on those before it.
pub(crate) struct Solver {
    rules: Rules,
    /// Classic grids go to the vector kernels, and seldom need it.
    engine: std::sync::OnceLock<Engine>,
}

impl Solver {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), engine: std::sync::OnceLock::new() }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    fn engine(&self) -> &Engine {
        self.engine.get_or_init(|| Engine::new(&self.rules))
    }

    /// The solutions of `grid`, up to `limit`. A classic grid is always quick, and costs nothing.
    pub(crate) fn tally(
        &self,
        grid: &Grid,
        limit: u64,
        budget: &mut Budget,
    ) -> Result<Tally, Stopped> {
        match self.rules.is_classic().then(|| ClassicGrid::of(grid)).flatten() {
            Some(packed) => Ok(classic::tally_each(&[packed], limit)[0].unpacked()),
            None => self.tally_among(&Notes::open_in(grid), limit, budget),
        }
    }

    pub(crate) fn verdict(&self, grid: &Grid, budget: &mut Budget) -> Result<Verdict, Stopped> {
        Ok(self.tally(grid, 2, budget)?.verdict(&self.rules, grid))
    }

    /// The ways to give each cell one of its digits in `open`, up to `limit`.
    pub(crate) fn tally_among(
        &self,
        open: &Notes,
        limit: u64,
        budget: &mut Budget,
    ) -> Result<Tally, Stopped> {
        self.engine().tally(open, limit, FirstTry::Any, budget)
    }

    /// A solution within `open`, chosen by chance.
    pub(crate) fn any_among(
        &self,
        open: &Notes,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stopped> {
        let tally = self.engine().tally(open, 1, FirstTry::Random(random), budget)?;
        Ok(tally.solutions().first().copied())
    }

    /// A solution within `open` that is not `known`, and tends to differ from it in few cells.
    pub(crate) fn rival(
        &self,
        open: &Notes,
        known: &Grid,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stopped> {
        let is_within = known.placed().all(|it| open[it.cell].contains(it.digit));
        let tally =
            self.engine().tally(open, 1 + u64::from(is_within), FirstTry::Like(known), budget)?;
        Ok(tally.solutions().iter().copied().find(|solution| solution != known))
    }
}
