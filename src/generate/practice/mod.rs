//! Positions and puzzles for learning one technique.
//!
//! Positions are stored with their candidates, so that an example or an exercise is there
//! whatever the order of hints. Only whole puzzles depend on that, and each is checked when used.

mod bank;
mod delivery;
#[cfg(test)]
mod remake;

use crate::board::{Grid, Notes, Shuffle};
use crate::logic::{Cancel, Position, Step, StepSearch, Technique, Want, next_step};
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

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Technique::from_id(id).map(Self::of).or_else(|| {
            let technique = Technique::from_id(id.rsplit_once('-')?.0)?;
            Self::all_of(technique).into_iter().find(|subject| subject.id() == id)
        })
    }

    pub(crate) fn is_in(self, step: &Step) -> bool {
        step.technique == self.technique
            && self.type_number.is_none_or(|number| step.type_number() == Some(number))
    }

    /// Its steps in a position, simplest first.
    pub(crate) fn steps(self, position: &Position, want: Want, cancel: &Cancel) -> Vec<Step> {
        let want = if self.type_number.is_some() { Want::All } else { want };
        let mut steps = self.technique.steps(position, StepSearch::new(want, cancel).within(WORK));
        steps.retain(|step| self.is_in(step));
        steps
    }

    /// The step that shows it best. That is the next hint if it is one, as a hint is needed and is
    /// no easier pattern in disguise. Otherwise it is the simplest.
    pub(crate) fn best_step(
        self,
        position: &Position,
        puzzle: &Puzzle,
        cancel: &Cancel,
    ) -> Option<Step> {
        let hint = self.is_hinted().then(|| next_step(position, puzzle, cancel)).flatten();
        let simplest = || self.steps(position, Want::One, cancel).into_iter().next();
        hint.filter(|step| self.is_in(step)).or_else(simplest)
    }

    /// A simple instance, always the same.
    pub(crate) fn example(self) -> Option<Exercise> {
        bank::positions(self).find_map(|(puzzle, position)| self.instance(puzzle, position))
    }

    /// A position where it applies, and which is not its example if there is another.
    pub(crate) fn exercise(self, seed: Seed) -> Option<Exercise> {
        let (mut random, mut stored) = (Random::new(seed), Vec::from_iter(bank::positions(self)));
        let others = usize::from(stored.len() > 1);
        random.shuffle(&mut stored[others..]);
        stored[others..].iter().find_map(|(puzzle, position)| {
            let (puzzle, position) = rearranged(puzzle, position, &mut random);
            self.instance(puzzle, position)
        })
    }

    /// A whole puzzle whose hints use it. Its givens or cages are rotationally symmetric.
    pub(crate) fn puzzle(self, seed: Seed) -> Option<Puzzle> {
        let (mut random, mut puzzles) = (Random::new(seed), Vec::from_iter(bank::puzzles(self)));
        random.shuffle(&mut puzzles);
        let classic = puzzles.iter().filter(|puzzle| puzzle.rules().is_classic());
        let shuffles = (classic.cycle().take(SHUFFLES))
            .map(|puzzle| rearranged(puzzle, &Position::new(puzzle), &mut random).0);
        shuffles.chain(puzzles.iter().cloned()).find(|puzzle| self.is_used_in(puzzle))
    }

    fn is_used_in(self, puzzle: &Puzzle) -> bool {
        Position::new(puzzle).walk(puzzle, &Cancel::default()).any(|(_, step)| self.is_in(&step))
    }

    /// Whether the hints of any puzzle that we know use it.
    pub(crate) fn is_hinted(self) -> bool {
        bank::records(bank::PUZZLES, self).next().is_some()
    }

    fn instance(self, puzzle: Puzzle, position: Position) -> Option<Exercise> {
        let step = self.best_step(&position, &puzzle, &Cancel::default())?;
        Some(Exercise { puzzle, position, step })
    }
}

impl Position {
    /// With the digits of `grid`, and no candidate eliminated but by them.
    pub(crate) fn filled_to(self, grid: &Grid) -> Self {
        let allowed = self.rules().allowed(grid);
        self.advanced_to(grid, &allowed)
    }

    /// Whether it knows more than its digits show.
    pub(crate) fn has_eliminations(&self) -> bool {
        let allowed = self.rules().allowed(self.grid());
        self.empty_cells().iter().any(|cell| allowed[cell] != self.candidates(cell))
    }
}

/// A classic position with its digits and lines in another order. No other rules survive that.
fn rearranged(puzzle: &Puzzle, position: &Position, random: &mut Random) -> (Puzzle, Position) {
    if !puzzle.rules().is_classic() {
        return (puzzle.clone(), position.clone());
    }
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
    fn an_exercise_is_fresh_for_each_seed() {
        let x_wing = subject("x-wing");
        let [one, same, other] = [1, 1, 2].map(|seed| x_wing.exercise(Seed(seed)).unwrap());
        assert!(one.puzzle == same.puzzle && one.puzzle != other.puzzle);
        assert_eq!(Puzzle::classic(*one.puzzle.givens()).as_ref(), Ok(&one.puzzle));
        assert!(x_wing.is_in(&one.step));
    }

    #[test]
    fn the_example_of_a_chain_is_no_wing_or_triple() {
        assert!(subject("xy-chain").example().unwrap().step.length() > 3);
    }

    #[test]
    fn a_position_of_a_variant_is_read_as_it_was_written() {
        let Exercise { puzzle, position, .. } = subject("sum-fit").example().unwrap();
        assert!(!puzzle.rules().is_classic() && position.has_eliminations());
        let record = bank::records(bank::POSITIONS, subject("sum-fit")).next().unwrap();
        assert_eq!(bank::write_position(&puzzle, &position), record);
    }

    #[test]
    #[ignore = "takes a minute; if it fails, the bank is to be made again"]
    fn the_hints_of_each_kept_puzzle_use_its_subject() {
        for subject in remake::subjects() {
            assert!(bank::puzzles(subject).all(|it| subject.is_used_in(&it)), "{subject:?}");
        }
    }

    #[test]
    fn what_hints_pass_over_has_no_whole_puzzle() {
        assert!(subject("template").puzzle(Seed(0)).is_none() && !subject("template").is_hinted());
        assert!(subject("swordfish").puzzle(Seed(0)).is_some());
    }
}
