//! Positions and puzzles for learning one technique.
//!
//! Classic positions are stored with their candidates, so that an example or an exercise is there
//! whatever the order of hints. Only whole puzzles depend on that, and each is checked when used.

mod bank;
#[cfg(test)]
mod remake;

use crate::board::{Notes, Shuffle};
use crate::logic::{Cancel, Position, Search, Step, Technique, Want, next_step};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};

/// What can be practised: a technique, or one of its numbered types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subject {
    pub(crate) technique: &'static Technique,
    pub(crate) type_number: Option<u8>,
}

/// A puzzle, a position in it, and a step that can be taken there.
#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) puzzle: Puzzle,
    pub(crate) position: Position,
    pub(crate) step: Step,
}

/// A shuffle can change which of two equal hints comes first, and so lose the technique.
const SHUFFLES: usize = 8;
/// Enough to list the steps of any technique that a person would look for.
const WORK: u64 = 100_000_000;

impl Subject {
    pub(crate) fn of(technique: &'static Technique) -> Self {
        Self { technique, type_number: None }
    }

    /// A technique's types, if each is worth learning by itself, and else the technique.
    pub(crate) fn all_of(technique: &'static Technique) -> Vec<Self> {
        match technique.id {
            "unique-rectangle" => {
                (1..=6).map(|n| Self { technique, type_number: Some(n) }).collect()
            }
            _ => vec![Self::of(technique)],
        }
    }

    /// `x-wing`, `unique-rectangle-4`
    pub(crate) fn id(self) -> String {
        let id = self.technique.id;
        self.type_number.map_or(id.to_owned(), |number| format!("{id}-{number}"))
    }

    pub(crate) fn is_in(self, step: &Step) -> bool {
        step.technique == self.technique
            && self.type_number.is_none_or(|number| step.type_number() == Some(number))
    }

    /// Its steps in a position, simplest first.
    pub(crate) fn steps(self, position: &Position, want: Want, cancel: &Cancel) -> Vec<Step> {
        let want = if self.type_number.is_some() { Want::All } else { want };
        let mut steps = self.technique.steps(position, Search::new(want, cancel).within(WORK));
        steps.retain(|step| self.is_in(step));
        steps
    }

    /// A simple instance, always the same.
    pub(crate) fn example(self) -> Option<Exercise> {
        match bank::positions(self).into_iter().next() {
            Some((puzzle, position)) => self.instance(puzzle, position),
            None => self.puzzles().into_iter().find_map(|puzzle| self.first_chance(puzzle)),
        }
    }

    /// A position where it is the next hint or, for what hints pass over, one where it applies.
    pub(crate) fn exercise(self, seed: Seed) -> Option<Exercise> {
        let (mut random, mut stored) = (Random::new(seed), bank::positions(self));
        if stored.is_empty() {
            let mut puzzles = self.puzzles();
            random.shuffle(&mut puzzles);
            return puzzles.into_iter().find_map(|puzzle| self.first_chance(puzzle));
        }
        // The example is used only for want of another.
        let others = usize::from(stored.len() > 1);
        random.shuffle(&mut stored[others..]);
        let tries = if self.is_hinted() { SHUFFLES } else { 1 };
        let shuffles: Vec<_> = (stored[others..].iter().cycle().take(tries))
            .map(|(puzzle, position)| rearranged(puzzle, position, &mut random))
            .collect();
        let hinted = shuffles.iter().find_map(|(puzzle, position)| self.hinted(puzzle, position));
        hinted.or_else(|| shuffles.into_iter().find_map(|(puzzle, at)| self.instance(puzzle, at)))
    }

    /// A whole puzzle whose hints use it. A classic one is rotationally symmetric.
    pub(crate) fn puzzle(self, seed: Seed) -> Option<Puzzle> {
        let (mut random, mut puzzles) = (Random::new(seed), self.puzzles());
        random.shuffle(&mut puzzles);
        let classic = puzzles.iter().filter(|puzzle| puzzle.rules().is_classic());
        let shuffles = (classic.cycle().take(SHUFFLES))
            .map(|puzzle| rearranged(puzzle, &Position::new(puzzle), &mut random).0);
        shuffles.chain(puzzles.iter().cloned()).find(|puzzle| {
            let cancel = Cancel::default();
            Position::new(puzzle).walk(puzzle, &cancel).any(|(_, step)| self.is_in(&step))
        })
    }

    /// Whether the hints of any puzzle that we know use it.
    pub(crate) fn is_hinted(self) -> bool {
        !self.puzzles().is_empty()
    }

    fn puzzles(self) -> Vec<Puzzle> {
        bank::puzzles(self)
    }

    fn hinted(self, puzzle: &Puzzle, position: &Position) -> Option<Exercise> {
        let step = next_step(position, puzzle, &Cancel::default()).filter(|it| self.is_in(it))?;
        Some(Exercise { puzzle: puzzle.clone(), position: position.clone(), step })
    }

    fn instance(self, puzzle: Puzzle, position: Position) -> Option<Exercise> {
        let step = self.steps(&position, Want::One, &Cancel::default()).into_iter().next()?;
        Some(Exercise { puzzle, position, step })
    }

    /// Where the hints of a puzzle first use it or, if they do not, where it first applies.
    fn first_chance(self, puzzle: Puzzle) -> Option<Exercise> {
        let (cancel, mut passed) = (Cancel::default(), Vec::new());
        for (position, step) in Position::new(&puzzle).walk(&puzzle, &cancel) {
            if self.is_in(&step) {
                return Some(Exercise { puzzle: puzzle.clone(), position, step });
            }
            passed.push(position);
        }
        passed.into_iter().find_map(|position| self.instance(puzzle.clone(), position))
    }
}

/// A classic position with its digits and lines in another order.
fn rearranged(puzzle: &Puzzle, position: &Position, random: &mut Random) -> (Puzzle, Position) {
    let shuffle = Shuffle::rotational(random);
    let (givens, solution) = (shuffle.grid(puzzle.givens()), shuffle.grid(puzzle.solution()));
    let puzzle = Puzzle::proven(puzzle.rules().clone(), givens, solution);
    let mut open = Notes::EMPTY;
    for cell in position.empty_cells() {
        open[shuffle.cell(cell)] =
            position.candidates(cell).iter().map(|it| shuffle.digit(it)).collect();
    }
    let position = Position::new(&puzzle).advanced_to(&shuffle.grid(position.grid()), &open);
    (puzzle, position)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subject(id: &str) -> Subject {
        Subject::of(Technique::from_id(id).unwrap())
    }

    #[test]
    fn every_technique_has_an_example_and_exercises() {
        for subject in Technique::all().into_iter().filter(|it| it.is_classic()).map(Subject::of) {
            let (example, exercise) =
                (subject.example().unwrap(), subject.exercise(Seed(1)).unwrap());
            assert!(subject.is_in(&example.step) && subject.is_in(&exercise.step), "{subject:?}");
        }
    }

    #[test]
    fn an_exercise_is_fresh_for_each_seed_and_its_step_is_the_next_hint() {
        let x_wing = subject("x-wing");
        let [one, same, other] = [1, 1, 2].map(|seed| x_wing.exercise(Seed(seed)).unwrap());
        assert!(one.puzzle == same.puzzle && one.puzzle != other.puzzle);
        assert_eq!(Puzzle::classic(*one.puzzle.givens()).as_ref(), Ok(&one.puzzle));
        let hint = next_step(&one.position, &one.puzzle, &Cancel::default()).unwrap();
        assert!(x_wing.is_in(&hint) && hint.eliminations() == one.step.eliminations());
    }

    #[test]
    fn what_hints_pass_over_has_no_whole_puzzle() {
        assert!(subject("template").puzzle(Seed(0)).is_none() && !subject("template").is_hinted());
        assert!(subject("swordfish").puzzle(Seed(0)).is_some());
    }
}
