//! Every proof of every kind of forcing chain is read back, inference by inference.

use super::rung::{Rung, within};
use super::survey::Survey;
use super::{RUNGS, SHORT_TRIAL, refute};
use crate::board::Candidate;
use crate::logic::chain::audit::Reader;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::fact::Fact;
use crate::logic::chain::testing::{INKALA, is_true, puzzle, random_puzzles, stuck_puzzles};
use crate::logic::{Cancel, Position, StepSearch, Want};
use crate::puzzle::Puzzle;
use crate::solve::testing::for_each_mix;

/// Audits the proofs that some `work` finds, and says how many there were.
fn audit(rung: &Rung, work: u64, puzzle: &Puzzle, position: &Position) -> usize {
    let mut survey = Survey::new(position, rung.method);
    let _ = survey.grow_all(&mut within(work, &mut StepSearch::new(Want::All, &Cancel::default())));
    let findings = survey.findings();
    for finding in &findings {
        survey.proof(finding).audited(&Reader::new(position));
        assert_eq!(is_true(finding.conclusion.candidate, puzzle), finding.conclusion.holds);
    }
    findings.len()
}

#[test]
fn each_inference_follows_from_those_before_it() {
    let positions: Vec<_> = stuck_puzzles(2).take(8).collect();
    for rung in RUNGS {
        let proofs =
            positions.iter().map(|(puzzle, position)| audit(rung, 500_000, puzzle, position));
        assert!(proofs.sum::<usize>() > 0, "no {:?} from {}", rung.technique, rung.base);
    }
}

#[test]
fn so_does_each_inference_of_the_deepest_chains() {
    let puzzle = puzzle(INKALA);
    for rung in &RUNGS[RUNGS.len() - 3..] {
        assert!(audit(rung, 5_000_000, &puzzle, &Position::new(&puzzle)) > 0);
    }
}

fn check_refutation(candidate: Candidate, puzzle: &Puzzle, position: &Position) {
    let found = refute::shortest(position, candidate, &Cancel::default());
    let refuted = found.map(|(_, proof)| proof.audited(&Reader::new(position)));
    let expected = (!is_true(candidate, puzzle)).then_some(Fact::off(candidate).claim());
    assert_eq!(refuted, expected, "{candidate:?} in {}", puzzle.givens());
}

#[test]
fn every_wrong_candidate_is_refuted_and_no_true_one() {
    let starts = random_puzzles(3).take(3).map(|puzzle| (puzzle.clone(), Position::new(&puzzle)));
    for (puzzle, position) in starts.chain(stuck_puzzles(4).take(3)) {
        CandidateSet::open(&position)
            .iter()
            .for_each(|it| check_refutation(it, &puzzle, &position));
    }
}

#[test]
fn even_where_that_takes_nested_chains() {
    let puzzle = puzzle(INKALA);
    let position = Position::new(&puzzle);
    for candidate in CandidateSet::open(&position).iter().step_by(25) {
        check_refutation(candidate, &puzzle, &position);
    }
}

#[test]
fn so_does_each_inference_through_a_clue() {
    let through_clues = std::cell::Cell::new(0);
    for_each_mix(60, 6, |mix, random| {
        let puzzle = Puzzle::proven(mix.rules.clone(), mix.givens(random), mix.solution);
        let position = Position::new(&puzzle);
        for rung in RUNGS {
            audit(rung, 100_000, &puzzle, &position);
        }
        let trials = SHORT_TRIAL.steps(&position, StepSearch::new(Want::One, &Cancel::default()));
        through_clues.set(through_clues.get() + trials.len());
    });
    assert!(through_clues.get() > 10);
}
