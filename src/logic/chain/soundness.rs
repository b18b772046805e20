//! What holds for the steps of every technique of the family.

use super::candidate_set::CandidateSet;
use super::testing::{INKALA, agrees, puzzle, steps, stuck_puzzles};
use super::*;
use crate::board::{Grid, Size};
use crate::logic::{Cancel, Position, StepSearch, Technique, Want};
use crate::rules::Rules;
use crate::text::Language;

static TECHNIQUES: &[&Technique] = &[
    &SIMPLE_COLOURING,
    &REMOTE_PAIR,
    &X_CHAIN,
    &MULTI_COLOURING,
    &XY_CHAIN,
    &AIC,
    &GROUPED_AIC,
    &NISHIO,
    &FORCING_CHAIN,
    &DYNAMIC_CHAIN,
    &DYNAMIC_CHAIN_PLUS,
    &NESTED_CHAIN,
];

/// What the panel beside the board can show at once.
const LONGEST_SLIDE: usize = 260;

#[test]
fn steps_fit_the_solution_and_their_slides_fit_the_panel() {
    for (puzzle, position) in stuck_puzzles(6).take(8) {
        for technique in TECHNIQUES {
            let cancel = Cancel::default();
            let search = StepSearch::new(Want::All, &cancel).within(1_000_000);
            for (n, step) in technique.steps(&position, search).iter().enumerate() {
                assert!(agrees(step, &puzzle), "{step:?} in {}", puzzle.givens());
                if n % 8 != 0 {
                    continue;
                }
                let argument = step.argument(&position, Language::ENGLISH);
                for slide in step.links(&position, Language::ENGLISH).iter().chain([&argument]) {
                    assert!((1..=LONGEST_SLIDE).contains(&slide.text.len()), "{}", slide.text);
                    assert!(slide.marks.candidates.iter().all(|mark| position.is_open(mark.0)));
                }
            }
        }
    }
}

#[test]
fn the_first_step_is_the_one_that_leads_the_full_list() {
    for (_, position) in stuck_puzzles(7).take(5) {
        for technique in TECHNIQUES.iter().filter(|&&technique| *technique != NESTED_CHAIN) {
            let lead = |want| {
                let first = steps(technique, &position, want).into_iter().next();
                first.map(|step| step.length())
            };
            assert_eq!(lead(Want::One), lead(Want::All), "{technique:?}");
        }
    }
}

#[test]
fn a_cancelled_search_finds_nothing() {
    let (position, cancel) = (Position::new(&puzzle(INKALA)), Cancel::default());
    cancel.cancel();
    assert!(NESTED_CHAIN.steps(&position, StepSearch::new(Want::One, &cancel)).is_empty());
    assert!(
        CandidateSet::open(&position).iter().all(|it| refute(&position, it, &cancel).is_none())
    );
}

#[test]
fn nothing_is_deduced_from_an_empty_grid() {
    let position = Position::unproven(&Rules::classic(), &Grid::empty(Size::NINE));
    for technique in TECHNIQUES {
        let cancel = Cancel::default();
        let search = StepSearch::new(Want::All, &cancel).within(3_000_000);
        assert!(technique.steps(&position, search).is_empty(), "{technique:?}");
    }
}
