//! Every technique, classic ones too, against the solution over random mixes of rules and sizes.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::board::Candidate;
use crate::logic::testing::slide_faults;
use crate::logic::{Cancel, Position, Step, StepSearch, Technique, Want, rate, refute};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::solve::testing::{Mix, for_each_mix, solutions};
use crate::text::Language;

const OWN_WORDS: [&str; 2] = ["clue-logic", "clue-in-house"];

fn is_true(candidate: Candidate, mix: &Mix) -> bool {
    mix.solution.get(candidate.cell) == Some(candidate.digit)
}

fn wrong_candidates(position: &Position, mix: &Mix) -> Vec<Candidate> {
    position
        .open_in(position.empty_cells(), position.rules().digits())
        .filter(|&it| !is_true(it, mix))
        .collect()
}

/// The start of a puzzle, and what is left of it as more and more wrong candidates go.
fn positions(mix: &Mix, random: &mut Random) -> Vec<Position> {
    let start = Position::proven(&mix.rules, &mix.givens(random));
    let thinned = |position: &Position| {
        let (mut next, mut wrong) = (position.clone(), wrong_candidates(position, mix));
        random.shuffle(&mut wrong);
        wrong[..wrong.len() / 3].iter().for_each(|&it| next.eliminate(it));
        Some(next)
    };
    std::iter::successors(Some(start), thinned).take(3).collect()
}

fn assert_sound(step: &Step, position: &Position, mix: &Mix) {
    let (placed, gone) = (step.placements(), step.eliminations());
    assert!(
        placed.iter().all(|&it| is_true(it, mix))
            && gone.iter().all(|&it| !is_true(it, mix))
            && placed.iter().chain(gone).all(|&it| position.is_open(it)),
        "{step:?} in {} of {:?}",
        position.grid(),
        mix.rules
    );
}

/// Says which techniques, and which titles of the rules' own arguments, had a step.
fn check_every_technique(cases: u32, largest: usize, work: u64) -> BTreeSet<String> {
    let (seen, wrong) = (RefCell::new(BTreeSet::new()), RefCell::new(BTreeSet::new()));
    for_each_mix(cases, largest, |mix, random| {
        for position in positions(mix, random) {
            for technique in Technique::all() {
                let cancel = Cancel::default();
                let steps =
                    technique.steps(&position, StepSearch::new(Want::All, &cancel).within(work));
                steps.iter().for_each(|step| assert_sound(step, &position, mix));
                // The rules' own arguments are one technique, with many titles and wordings.
                for step in steps.iter().filter(|_| OWN_WORDS.contains(&technique.id)) {
                    if seen.borrow_mut().insert(step.title(Language::ENGLISH))
                        || random.below(8) == 0
                    {
                        wrong.borrow_mut().extend(slide_faults(step, &position));
                    }
                }
                if let Some(largest) = steps.last() {
                    seen.borrow_mut().insert(technique.id.to_owned());
                    wrong.borrow_mut().extend(slide_faults(largest, &position));
                }
            }
        }
    });
    assert!(wrong.borrow().is_empty(), "{:#?}", wrong.borrow());
    seen.into_inner()
}

#[test]
fn every_step_is_true_and_can_be_shown_under_any_rules() {
    let seen = check_every_technique(40, 7, 30_000);
    assert!(seen.len() > Technique::all().len() / 2, "only {seen:?} had a step");
}

#[test]
#[ignore = "takes minutes"]
fn so_it_is_on_a_larger_sample() {
    let mut seen = check_every_technique(600, 9, 200_000);
    seen.extend(check_every_technique(40, 16, 200_000));
    let unseen: Vec<_> = Technique::all().into_iter().filter(|it| !seen.contains(it.id)).collect();
    assert!(unseen.iter().all(|it| it.is_classic()), "{unseen:?} had no step");
    let titles = Language::ids_under("deduction")
        .filter_map(|id| Language::ENGLISH.named(&["deduction", id]));
    assert_eq!(Vec::from_iter(titles.filter(|&title| !seen.contains(title))), [""; 0]);
    // A technique's own name is the title of an argument that has none.
    assert!(!seen.contains("Clue logic") && !seen.contains("Clue in a house"));
}

#[test]
fn a_step_holds_in_every_solution_that_brute_force_finds() {
    let ambiguous = std::cell::Cell::new(0);
    for_each_mix(60, 6, |mix, random| {
        let grid = mix.with_blanks(mix.rules.cells().len().min(28) * 3 / 4, random);
        let (position, cancel) = (Position::unproven(&mix.rules, &grid), Cancel::default());
        let each = Technique::all()
            .into_iter()
            .map(|it| it.steps(&position, StepSearch::new(Want::All, &cancel).within(10_000)));
        let (steps, all) = (Vec::from_iter(each.flatten()), solutions(&mix.rules, &grid, 20));
        ambiguous.set(ambiguous.get() + usize::from(all.len() > 1 && !steps.is_empty()));
        for solution in all {
            let mix = Mix { solution, ..mix.clone() };
            steps.iter().for_each(|step| assert_sound(step, &position, &mix));
        }
    });
    assert!(ambiguous.get() >= 5);
}

#[test]
fn hints_finish_a_puzzle_under_any_rules_and_so_does_the_rating() {
    for_each_mix(40, 6, |mix, random| {
        let puzzle = Puzzle::proven(mix.rules.clone(), mix.givens(random), mix.solution);
        for (position, step) in Position::new(&puzzle).walk(&puzzle, &Cancel::default()) {
            assert_ne!(step.technique(), "reveal", "{} of {:?}", position.grid(), mix.rules);
            assert_sound(&step, &position, mix);
        }
        assert!(rate(&puzzle).is_none_or(|rating| rating.tenths() < 120));
    });
}

#[test]
fn a_wrong_candidate_is_refuted_under_any_rules() {
    for_each_mix(40, 6, |mix, random| {
        let position = Position::proven(&mix.rules, &mix.givens(random));
        for wrong in wrong_candidates(&position, mix).into_iter().step_by(10) {
            let step = refute(&position, wrong, &Cancel::default()).expect("a refutation");
            assert_eq!(step.eliminations(), [wrong]);
            assert_eq!(slide_faults(&step, &position), [""; 0]);
        }
    });
}
