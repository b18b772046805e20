//! Random mixes of rules, and a plain checker to hold the solver and the techniques to.
//!
//! A new rule needs one entry in [`laws::laws`], and a test fails until it has it.

mod brute;
mod drawn;
mod laws;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub(crate) use brute::{obeys, solutions};

use super::{Budget, Solver};
use crate::board::{Grid, Notes, Size};
use crate::random::{Random, Seed};
use crate::rules::{Clue, Rules, kinds};
use laws::{Clues, Law};

/// Some rules, and a full grid that obeys them.
#[derive(Clone, Debug)]
pub(crate) struct Mix {
    pub(crate) rules: Rules,
    pub(crate) solution: Grid,
}

/// Runs `test` on so many mixes of up to three rules, on boards up to `largest`. They are the same
/// on every run, and one that fails is shrunk to fewer rules and a smaller board.
pub(crate) fn for_each_mix(cases: u32, largest: usize, test: impl Fn(&Mix, &mut Random)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    };
    let ids =
        proptest::sample::subsequence(laws::laws().map(|law| law.id).collect::<Vec<_>>(), 0..=3);
    let recipes = (4..=largest, ids, any::<u64>().no_shrink());
    let outcome = TestRunner::new(config).run(&recipes, |(side, ids, seed)| {
        let mut random = Random::new(Seed(seed));
        let mix = Size::new(side).and_then(|size| Mix::new(size, &ids, &mut random));
        test(&mix.ok_or(TestCaseError::reject("no grid obeys these rules"))?, &mut random);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

impl Mix {
    /// A mix of the rules with these ids, unless no grid is found for them.
    pub(crate) fn new(size: Size, ids: &[&str], random: &mut Random) -> Option<Self> {
        let laws = || laws::laws().filter(|law| ids.contains(&law.id));
        let layout = |law: &Law| match law.clues {
            Clues::Everywhere => kinds::from_id(law.id).and_then(|rule| rule.everywhere(size)),
            Clues::Layout(clues) => Some(clues(size, random)),
            Clues::TrueOf(_) => None,
        };
        let rules = Rules::new(size, laws().filter_map(layout).flatten().collect::<Vec<_>>());
        let found =
            Solver::new(&rules).any_among(&Notes::full(size), random, &mut Budget::of(3000));
        let solution = found.ok()??;
        assert!(obeys(&rules, &solution), "{solution} breaks {rules:?}");
        let mut mix = Self { rules, solution };
        for law in laws() {
            if let Clues::TrueOf(clues) = law.clues {
                let more: Vec<Clue> = clues(&mix, random);
                mix.rules = mix.rules.with(more);
            }
        }
        // One rule's clues can change what another's mean.
        (mix.rules.flaws().is_empty() && obeys(&mix.rules, &solution)).then_some(mix)
    }

    /// The solution with so many cells blank.
    pub(crate) fn with_blanks(&self, blanks: usize, random: &mut Random) -> Grid {
        let mut cells: Vec<_> = self.rules.cells().iter().collect();
        random.shuffle(&mut cells);
        self.solution.without(cells.into_iter().take(blanks).collect())
    }

    /// Few givens that leave only this solution.
    pub(crate) fn givens(&self, random: &mut Random) -> Grid {
        let solver = Solver::new(&self.rules);
        let mut cells: Vec<_> = self.rules.cells().iter().collect();
        random.shuffle(&mut cells);
        cells.into_iter().fold(self.solution, |givens, cell| {
            let fewer = givens.only(givens.filled().without(cell));
            let tally = solver.tally(&fewer, 2, &mut Budget::of(50));
            if tally.is_ok_and(|it| it.count == 1) { fewer } else { givens }
        })
    }
}

#[test]
fn every_rule_is_known_to_the_checker() {
    for rule in kinds::ALL {
        assert!(laws::laws().any(|law| law.id == rule.id()), "{rule:?} has no law");
    }
}
