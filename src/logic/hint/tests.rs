use std::collections::BTreeSet;

use super::soundness::{puzzles, samples};
use super::*;
use crate::logic::{Rating, rate_up_to};

fn result(step: &Step) -> String {
    step.instruction(Default::default())
}

#[test]
fn a_cancelled_search_gives_no_step() {
    let (puzzle, cancel) = (puzzles(0..1).remove(0), Cancel::default());
    cancel.cancel();
    assert!(next_step(&Position::new(&puzzle), &puzzle, &cancel).is_none());
}

#[test]
fn easier_puzzles_get_no_hint_beyond_their_rating_but_a_single() {
    let cancel = Cancel::default();
    let mut hardest = BTreeSet::new();
    for puzzle in puzzles(0..120) {
        let Some(rating) = rate_up_to(&puzzle, Rating::new(38), &cancel).map(|it| it.rating) else {
            continue;
        };
        for step in path(Position::new(&puzzle), &puzzle, &cancel) {
            let is_excused = step.technique() == "naked-single" && rating > Rating::new(15);
            assert!(step.rating() <= rating || is_excused, "{}: {step:?}", puzzle.givens());
        }
        hardest.insert(rating);
    }
    assert!(hardest.len() > 4, "the sample has only {hardest:?}");
}

#[test]
fn a_step_that_uncovers_a_single_comes_before_its_equals() {
    let cancel = Cancel::default();
    let mut passed_over = 0;
    for (puzzle, position) in samples(0..100) {
        let hint = next_step(&position, &puzzle, &cancel).unwrap();
        if hint.rating() > Rating::new(38) || !hint.placements().is_empty() {
            continue;
        }
        let is_useful = |step: &Step| {
            let mut next = position.clone();
            next.apply(step);
            next_step(&next, &puzzle, &cancel).unwrap().technique().ends_with("-single")
        };
        let equals = hint.technique.steps(&position, Search::new(Want::All, &cancel));
        assert_eq!(is_useful(&hint), equals.iter().any(is_useful));
        passed_over += usize::from(result(&hint) != result(&equals[0]));
    }
    assert!(passed_over > 0);
}

#[test]
fn the_list_opens_with_the_hint_and_repeats_no_result() {
    let cancel = Cancel::default();
    for (puzzle, position) in samples(0..4) {
        let steps = available(&position, &cancel);
        assert_eq!(result(&steps[0]), result(&next_step(&position, &puzzle, &cancel).unwrap()));
        assert!(steps.is_sorted_by_key(Effort::of));
        assert_eq!(steps.iter().map(result).collect::<BTreeSet<_>>().len(), steps.len());
    }
}
