//! Positions for learning one technique: an example for its lesson, and exercises.

mod bank;
#[cfg(test)]
mod remake;

use crate::board::Shuffle;
use crate::logic::{Cancel, Position, Search, Step, Technique, Want};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};

/// A puzzle, a position in it, and a step that can be taken there.
#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) puzzle: Puzzle,
    pub(crate) position: Position,
    pub(crate) step: Step,
}

/// A shuffle can change which of two equal hints comes first, and so lose the technique.
const SHUFFLES: usize = 12;

/// A simple instance of `technique`, always the same.
pub(crate) fn example(technique: &Technique) -> Option<Exercise> {
    let (puzzle, position) = bank::example(technique)?;
    instance(technique, puzzle, position)
}

/// A rotationally symmetric puzzle whose hints use `technique`, at the position where it is
/// first the next hint. There is none for a technique that hints pass over or never come to.
pub(crate) fn exercise(technique: &Technique, seed: Seed) -> Option<Exercise> {
    let mut random = Random::new(seed);
    let mut puzzles = bank::puzzles(technique);
    random.shuffle(&mut puzzles);
    let shuffles =
        puzzles.iter().cycle().take(SHUFFLES).map(|puzzle| shuffled(puzzle, &mut random));
    shuffles.chain(puzzles.iter().cloned()).find_map(|puzzle| first_use(technique, puzzle))
}

fn instance(technique: &Technique, puzzle: Puzzle, position: Position) -> Option<Exercise> {
    let step = technique.steps(&position, Search::new(Want::One, &Cancel::default())).pop()?;
    Some(Exercise { puzzle, position, step })
}

fn shuffled(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let shuffle = Shuffle::rotational(random);
    Puzzle::proven(
        puzzle.rules().clone(),
        shuffle.grid(puzzle.givens()),
        shuffle.grid(puzzle.solution()),
    )
}

fn first_use(technique: &Technique, puzzle: Puzzle) -> Option<Exercise> {
    let cancel = Cancel::default();
    let (position, step) = Position::new(&puzzle)
        .walk(&puzzle, &cancel)
        .find(|(_, step)| step.technique == technique)?;
    Some(Exercise { puzzle, position, step })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::next_step;

    const STALE: &str = "the bank is out of date: see src/generate/practice/remake.rs";

    #[test]
    fn every_technique_has_an_example() {
        for technique in Technique::all().into_iter().filter(|it| it.is_classic()) {
            assert!(example(technique).is_some(), "{technique:?}: {STALE}");
        }
    }

    #[test]
    fn the_hints_of_every_banked_puzzle_use_its_technique() {
        for technique in Technique::all() {
            for puzzle in bank::puzzles(technique) {
                assert!(first_use(technique, puzzle).is_some(), "{technique:?}: {STALE}");
            }
        }
    }

    #[test]
    fn an_exercise_is_fresh_for_each_seed_and_its_step_is_the_next_hint() {
        let x_wing = Technique::from_id("x-wing").unwrap();
        let [one, same, other] = [1, 1, 2].map(|seed| exercise(x_wing, Seed(seed)).unwrap());
        assert!(one.puzzle == same.puzzle && one.puzzle != other.puzzle);
        assert!(!bank::puzzles(x_wing).contains(&one.puzzle));
        assert_eq!(Puzzle::classic(*one.puzzle.givens()), Ok(one.puzzle.clone()));
        let hint = next_step(&one.position, &one.puzzle, &Cancel::default()).unwrap();
        assert_eq!((hint.technique, hint.eliminations()), (x_wing, one.step.eliminations()));
    }

    #[test]
    fn a_technique_that_hints_pass_over_has_no_exercise() {
        assert!(exercise(Technique::from_id("template").unwrap(), Seed(0)).is_none());
    }
}
