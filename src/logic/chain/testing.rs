//! Puzzles and positions for the tests of chains.

use crate::board::{Candidate, Grid, Shuffle, Size};
use crate::logic::{Cancel, Position, Step, StepSearch, Technique, Want};
use crate::puzzle::Puzzle;
use crate::random::{Random, Seed};
use crate::rules::Rules;
use crate::solve::solve;
use crate::text::Language;

/// Arto Inkala's puzzle of 2012, which needs nested chains.
pub(super) const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub(super) fn puzzle(givens: &str) -> Puzzle {
    Puzzle::classic(givens.parse().unwrap()).unwrap()
}

/// Minimal puzzles, without end.
pub(super) fn random_puzzles(seed: u64) -> impl Iterator<Item = Puzzle> {
    let (mut random, full) =
        (Random::new(Seed(seed)), solve(&Rules::classic(), &Grid::empty(Size::NINE)).unwrap());
    std::iter::repeat_with(move || {
        let full = Shuffle::any(&mut random).grid(&full);
        let mut cells: Vec<_> = Size::NINE.cells().iter().collect();
        random.shuffle(&mut cells);
        cells.into_iter().fold(Puzzle::proven(Rules::classic(), full, full), |puzzle, cell| {
            let mut givens = *puzzle.givens();
            givens.set(cell, None);
            Puzzle::classic(givens).unwrap_or(puzzle)
        })
    })
}

pub(super) fn steps(technique: &Technique, position: &Position, want: Want) -> Vec<Step> {
    technique.steps(position, StepSearch::new(want, &Cancel::default()))
}

/// Where singles, intersections and pairs leave a puzzle.
pub(super) fn stuck(puzzle: &Puzzle) -> Position {
    let ids =
        ["naked-single", "hidden-single", "pointing", "claiming", "naked-pair", "hidden-pair"];
    let basics = ids.map(|id| Technique::from_id(id).unwrap());
    let mut position = Position::new(puzzle);
    while let Some(step) = basics.iter().find_map(|it| steps(it, &position, Want::One).pop()) {
        position.apply(&step);
    }
    position
}

/// Random puzzles that the basics do not finish, each where they leave it.
pub(super) fn stuck_puzzles(seed: u64) -> impl Iterator<Item = (Puzzle, Position)> {
    let all = random_puzzles(seed).map(|puzzle| (puzzle.clone(), stuck(&puzzle)));
    all.filter(|(_, position)| !position.is_solved())
}

pub(super) fn is_true(candidate: Candidate, puzzle: &Puzzle) -> bool {
    puzzle.solution().get(candidate.cell) == Some(candidate.digit)
}

pub(super) fn agrees(step: &Step, puzzle: &Puzzle) -> bool {
    step.placements().iter().all(|&placed| is_true(placed, puzzle))
        && !step.eliminations().iter().any(|&gone| is_true(gone, puzzle))
}

/// What a player reads of a step, in English.
#[derive(Debug)]
pub(super) struct Told {
    /// "X-Chain 6.6: Remove 5 from r1c1."
    pub(super) headline: String,
    pub(super) argument: String,
    pub(super) links: Vec<String>,
}

impl Told {
    pub(super) fn of(step: &Step, position: &Position) -> Self {
        let english = Language::ENGLISH;
        let (title, instruction) = (step.title(english), step.instruction(english));
        Self {
            headline: format!("{title} {}: {instruction}", step.rating()),
            argument: step.argument(position, english).text,
            links: step.links(position, english).into_iter().map(|slide| slide.text).collect(),
        }
    }

    /// Whether one of its links has these words.
    pub(super) fn says(&self, words: &str) -> bool {
        // This shows only if the test fails.
        println!("{:#?}", self.links);
        self.links.iter().any(|link| link.contains(words))
    }

    /// The first step of `technique` once the basics are done, which must fit the solution.
    pub(super) fn first(technique: &Technique, givens: &str) -> Self {
        let puzzle = puzzle(givens);
        let position = stuck(&puzzle);
        let step = steps(technique, &position, Want::One).pop().expect("a step");
        assert!(agrees(&step, &puzzle));
        Self::of(&step, &position)
    }
}
