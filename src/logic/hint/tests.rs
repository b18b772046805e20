use std::collections::BTreeSet;

use super::soundness::{puzzles, samples};
use super::*;
use crate::text::Language;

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

fn classic(givens: &str) -> Puzzle {
    Puzzle::classic(givens.parse().unwrap()).unwrap()
}

#[test]
fn one_wing_takes_the_place_of_seven_steps() {
    let puzzle = classic(
        ".....473...7...5......5742..3.9...8.4...3...6.8...2.5..6937......4...8...514.....",
    );
    let step = path(Position::new(&puzzle), &puzzle, &Cancel::default()).nth(22).unwrap();
    assert_eq!(step.route().map(Step::technique).collect::<Vec<_>>(), ["w-wing", "naked-single"]);
    assert_eq!(step.distance(Language::ENGLISH).unwrap(), "One step to the next digit.");
    assert_eq!(step.opening(Language::ENGLISH).unwrap(), "That opens up a digit in r7c1.");
}

#[test]
fn a_route_counts_down_to_its_digit_and_beats_the_plain_run() {
    let cancel = Cancel::default();
    let (mut routed, mut plain) = (0, 0);
    for (puzzle, mut position) in samples(0..30) {
        let first = next_step(&position, &puzzle, &cancel).unwrap();
        let Some(distance) = first.steps_to_digit() else { continue };
        let distances: Vec<_> = first.route().filter_map(Step::steps_to_digit).collect();
        assert_eq!(distances, Vec::from_iter((0..=distance).rev()));
        routed += distance;
        let mut finder = Finder::new(&cancel);
        while let Some(step) = plain::step(&position, &mut finder).filter(|it| !it.places()) {
            position.apply(&step);
            plain += 1;
        }
    }
    assert!(routed > 10 && 10 * routed < 7 * plain, "{routed} steps for {plain}");
}

#[test]
fn routes_hold_under_other_rules() {
    let eliminations = std::cell::Cell::new(0);
    crate::solve::testing::for_each_mix(12, 6, |mix, random| {
        let puzzle = Puzzle::proven(mix.rules.clone(), mix.givens(random), mix.solution);
        let mut position = Position::new(&puzzle);
        for step in path(position.clone(), &puzzle, &Cancel::default()) {
            eliminations.set(eliminations.get() + usize::from(!step.places()));
            position.apply(&step);
        }
        assert_eq!(position.grid(), puzzle.solution());
    });
    assert!(eliminations.get() > 0);
}

#[test]
fn any_single_under_the_cursor_comes_first_and_then_its_digit() {
    let (cancel, mut by_digit) = (Cancel::default(), 0);
    for puzzle in puzzles(0..6) {
        let position = Position::new(&puzzle);
        let near = |cell| next_step_near(Some(cell), &position, &puzzle, &cancel).unwrap();
        let singles: Vec<_> = Finder::new(&cancel).singles(&position).collect();
        for single in &singles {
            let placed = single.placements()[0];
            assert_eq!(near(placed.cell).placements(), [placed]);
            let given = puzzle.givens().cells_of(placed.digit).first();
            if let Some(cell) = given.filter(|_| single.rating() == singles[0].rating()) {
                assert_eq!(near(cell).placements()[0].digit, placed.digit);
                by_digit += 1;
            }
        }
    }
    assert!(by_digit > 3);
}

#[test]
fn the_list_goes_from_the_easiest_up_and_repeats_no_result() {
    for (_, position) in samples(0..4) {
        let steps = available(&position, &Cancel::default());
        assert!(!steps.is_empty() && steps.is_sorted_by_key(Effort::of));
        assert_eq!(steps.iter().map(result).collect::<BTreeSet<_>>().len(), steps.len());
    }
}
