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
use laws::{Clues, Law, View};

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

/// The ids of the rules whose clues a setter draws one at a time.
pub(crate) fn guessed_rules() -> impl Iterator<Item = &'static str> {
    laws::laws().filter(|law| matches!(law.clues, Clues::Guessed(_))).map(|law| law.id)
}

impl Mix {
    /// A mix of the rules with these ids, unless no grid is found for them.
    pub(crate) fn new(size: Size, ids: &[&str], random: &mut Random) -> Option<Self> {
        let laws = || laws::laws().filter(|law| ids.contains(&law.id));
        let layout = |law: &Law| match law.clues {
            Clues::Everywhere => kinds::from_id(law.id).and_then(|rule| rule.everywhere(size)),
            Clues::Layout(clues) => Some(clues(size, random)),
            Clues::TrueOf(_) | Clues::Guessed(_) => None,
        };
        let rules = Rules::new(size, laws().filter_map(layout).flatten().collect::<Vec<_>>());
        let found =
            Solver::new(&rules).any_among(&Notes::full(size), random, &mut Budget::of(3000));
        let solution = found.ok()??;
        assert!(obeys(&rules, &solution), "{solution} breaks {rules:?}");
        let mut mix = Self { rules, solution };
        for law in laws() {
            let more = match law.clues {
                Clues::TrueOf(clues) => clues(&mix, random),
                Clues::Guessed(_) => mix.true_clues(law.id, random),
                Clues::Everywhere | Clues::Layout(_) => continue,
            };
            mix.rules = mix.rules.with(more);
        }
        // One rule's clues can change what another's mean.
        (mix.rules.flaws().is_empty() && obeys(&mix.rules, &solution)).then_some(mix)
    }

    /// A well-formed clue of one of [`guessed_rules`], which the solution may or may not obey.
    pub(crate) fn any_clue(&self, id: &str, random: &mut Random) -> Clue {
        let Clues::Guessed(guess) = laws::of(id).clues else { panic!("{id} is not guessed") };
        let (cells, values) = guess(&View { rules: &self.rules, grid: &self.solution }, random);
        Clue::new(kinds::from_id(id).unwrap(), cells, values)
    }

    /// Those of many guesses that the solution obeys, about one for each row.
    pub(crate) fn true_clues(&self, id: &str, random: &mut Random) -> Vec<Clue> {
        let view = View { rules: &self.rules, grid: &self.solution };
        let count = 2 + random.below(2 * view.side());
        let guesses = (0..600).map(|_| self.any_clue(id, random));
        guesses.filter(|clue| (laws::of(id).allows)(&view, clue)).take(count).collect()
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
