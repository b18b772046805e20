//! What must hold for every technique: its steps are true, and its slides can be shown.

use std::collections::BTreeSet;

use super::reasons::Checker;
use crate::board::Candidate;
use crate::generate::practice::Subject;
use crate::generate::{Request, Symmetry};
use crate::logic::testing::{columns, slide_faults};
use crate::logic::{Cancel, Position, Rating, Step, StepSearch, Technique, Want};
use crate::puzzle::Puzzle;
use crate::random::Seed;
use crate::text::Language;

pub(super) fn puzzles(seeds: std::ops::Range<u64>) -> Vec<Puzzle> {
    let request = Request { level: None, technique: None, symmetry: Symmetry::None, minimal: true };
    let seeds: Vec<_> = seeds.map(Seed).collect();
    request.make_each(&seeds).into_iter().map(Result::unwrap).collect()
}

/// The start of some puzzles, and positions in them that singles cannot get past.
pub(super) fn samples(seeds: std::ops::Range<u64>) -> Vec<(Puzzle, Position)> {
    let mut samples = Vec::new();
    for puzzle in puzzles(seeds) {
        let cancel = Cancel::default();
        let steps = Position::new(&puzzle).walk(&puzzle, &cancel);
        let stuck: Vec<_> = steps.filter(|(_, step)| step.rating() > Rating::new(25)).collect();
        samples
            .extend(stuck.into_iter().step_by(3).map(|(position, _)| (puzzle.clone(), position)));
        if samples.len() % 8 == 1 {
            samples.push((puzzle.clone(), Position::new(&puzzle)));
        }
    }
    samples
}

fn assert_true(step: &Step, position: &Position, puzzle: &Puzzle) {
    let is_true = |one: &Candidate| puzzle.solution().get(one.cell) == Some(one.digit);
    let results = || step.placements().iter().chain(step.eliminations());
    assert!(
        step.placements().iter().all(is_true)
            && !step.eliminations().iter().any(is_true)
            && results().all(|&candidate| position.is_open(candidate)),
        "{} at {}: {step:?}",
        puzzle.givens(),
        position.grid()
    );
}

fn check_every_technique(samples: &[(Puzzle, Position)], work: u64, slides_of: usize) {
    let cancel = Cancel::default();
    let (mut faults, mut checker) = (BTreeSet::new(), Checker::default());
    for technique in Technique::all().into_iter().filter(|it| it.is_classic()) {
        let own = Subject::of(technique)
            .example()
            .map(|example| (example.puzzle, example.position, example.step));
        let (puzzle, position, step) =
            own.unwrap_or_else(|| panic!("{technique:?} has no example"));
        assert_true(&step, &position, &puzzle);
        faults.extend(slide_faults(&step, &position));
        faults.extend(checker.untruths(&step, &position));
        for (puzzle, position) in samples {
            let steps = technique.steps(position, StepSearch::new(Want::All, &cancel).within(work));
            steps.iter().for_each(|step| assert_true(step, position, puzzle));
            // The last are the largest, with the most to say.
            for step in steps.iter().rev().take(slides_of) {
                faults.extend(slide_faults(step, position));
                faults.extend(checker.untruths(step, position));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(checker.never_said(), [""; 0], "these were reworded, and are no longer checked");
}

#[test]
fn every_step_of_every_technique_is_true_for_the_reasons_given_and_can_be_shown() {
    check_every_technique(&samples(0..24), 300_000, 2);
}

#[test]
#[ignore = "takes minutes"]
fn every_technique_holds_on_a_larger_sample() {
    check_every_technique(&samples(0..500), 3_000_000, 5);
}

#[test]
#[ignore = "takes minutes"]
fn every_hint_is_true_on_a_hundred_thousand_puzzles() {
    let (cancel, mut checked) = (Cancel::default(), 0);
    for puzzle in (0..100).flat_map(|batch| puzzles(batch * 1000..(batch + 1) * 1000)) {
        for (position, step) in Position::new(&puzzle).walk(&puzzle, &cancel) {
            assert_ne!(step.technique(), "reveal", "{}", puzzle.givens());
            assert_true(&step, &position, &puzzle);
            checked += 1;
        }
    }
    println!("{checked} hints checked");
}

#[test]
fn every_technique_has_a_name_an_idea_and_a_lesson_that_fit() {
    for (technique, language) in Technique::all()
        .into_iter()
        .flat_map(|technique| Language::all().map(move |language| (technique, language)))
    {
        for (key, most) in [("name", 44), ("idea", 110), ("lesson", 280)] {
            let text = language.named(&["technique", technique.id, key]).unwrap_or_default();
            let length = text.split("\n\n").map(columns).max().unwrap_or(0);
            assert!(
                (1..=most).contains(&length),
                "{technique:?} in {language:?}: {key} of {length}"
            );
        }
    }
}
