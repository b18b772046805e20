//! Diagnoses under other rules than the classic ones.

use super::Diagnosis;
use crate::board::{Cell, CellSet, Digit, Grid, Size};
use crate::cancel::Cancel;
use crate::rules::kinds::{Jigsaw, Killer, NonConsecutive, Thermo};
use crate::rules::{Clue, Rules};
use crate::solve::testing::{for_each_mix, solutions};
use crate::solve::{Verdict, verdict};
use crate::text::Language;

fn cells(names: &str) -> CellSet {
    names.split(' ').map(|name| Cell::parse(name).unwrap()).collect()
}

/// A proper 4x4 Killer whose top two rows are filled by their own cages, with some changed.
fn killer(changes: &[(usize, &str, u16)]) -> Rules {
    let mut cages = vec![
        ("r1c1 r1c2", 3),
        ("r1c3 r2c3 r2c2", 8),
        ("r1c4 r2c4", 6),
        ("r2c1", 3),
        ("r3c1", 2),
        ("r3c2 r3c3", 5),
        ("r4c1 r4c2 r4c3", 9),
        ("r3c4 r4c4", 4),
    ];
    for &(n, names, total) in changes {
        cages.splice(n..cages.len().min(n + 1), [(names, total)]);
    }
    Rules::new(Size::SMALLEST, cages.iter().map(|it| Killer::cage(cells(it.0), Some(it.1))))
}

fn english(rules: &Rules) -> Vec<String> {
    Diagnosis::of(rules, &Grid::empty(rules.size())).sentences(Language::ENGLISH)
}

#[test]
fn a_mistyped_sum_shows_in_the_totals_and_is_found() {
    assert_eq!(english(&killer(&[])), ["Exactly one solution."]);
    let sentences = english(&killer(&[(2, "r1c4 r2c4", 7)]));
    assert_eq!(sentences[0], "No solution: no grid meets all the clues.");
    assert_eq!(sentences[1], "The cages add up to 41, but the digits of a full grid make 40.");
    assert_eq!(
        sentences[2],
        "The cages that fill column 4 add up to 11, but the digits there make 10."
    );
    assert!(sentences[3].contains("the 7 cage at r1c4 to 6"), "{sentences:?}");
}

#[test]
fn a_sum_that_cannot_be_made_is_named_with_what_was_meant() {
    assert_eq!(
        english(&killer(&[(0, "r1c1 r1c2", 30)]))[1..],
        [
            "Nothing fits the 30 cage at r1c1: 2 different digits make 3 to 7.",
            "Likely typo: changing the 30 cage at r1c1 to 3 gives exactly one solution."
        ]
    );
}

#[test]
fn cages_that_overlap_are_named_and_may_still_be_a_puzzle() {
    let overlap = "There is an overlap: the 3 cage at r1c1 and the 3 cage at r1c1 both have r1c1.";
    assert_eq!(english(&killer(&[(3, "r1c1 r2c1", 3)]))[1], overlap);
    assert_eq!(english(&killer(&[(8, "r2c1 r3c1", 5)]))[0], "Exactly one solution.");
}

#[test]
fn a_cell_that_was_left_out_of_its_cage_is_named() {
    let sentences = english(&killer(&[(1, "r1c3 r2c3", 8)]));
    assert_eq!(sentences[1], "No cage covers r2c2.", "{sentences:?}");
}

#[test]
fn a_line_that_was_drawn_backwards_is_named() {
    let backwards = ["r1c2", "r1c1"].map(|name| Cell::parse(name).unwrap());
    let sentences = english(&killer(&[]).with([Thermo::rising(&backwards)]));
    let advice = "Check the thermometer from r1c2 to r1c1: without it, the puzzle can be solved.";
    assert!(sentences.last().unwrap().ends_with(advice), "{sentences:?}");
}

#[test]
fn only_the_clues_that_are_to_blame_are_named() {
    let cages = [("r1c1 r1c2", 3), ("r1c8 r1c9", 4), ("r5c5 r6c5", 10)];
    let rules = Rules::new(Size::NINE, cages.map(|it| Killer::cage(cells(it.0), Some(it.1))));
    assert_eq!(english(&rules)[1], "No grid meets the 3 cage at r1c1 and the 4 cage at r1c8.");
}

#[test]
fn rules_that_nothing_obeys_blame_no_given() {
    assert_eq!(
        english(&Rules::new(Size::SMALLEST, [Clue::bare(&NonConsecutive)]))[1..],
        ["No grid at all obeys the rules of this Non-consecutive 4x4 puzzle."]
    );
    let short = Rules::new(Size::SMALLEST, [Jigsaw::region(cells("r1c1 r1c2 r1c3"))]);
    assert_eq!(english(&short)[1..], ["There are 3 cells in the region at r1c1, which needs 4."]);
}

#[test]
fn what_it_says_of_a_broken_mix_is_true() {
    for_each_mix(40, 6, |mix, random| {
        let (rules, size) = (&mix.rules, mix.rules.size());
        let mut grid = mix.with_blanks(size.area() / 2, random);
        let digit = Digit::from_index(random.below(size.get()));
        grid.set(size.nth_cell(random.below(size.area())), Some(digit));
        let diagnosis = Diagnosis::of(rules, &grid);
        assert!(Language::all().all(|language| !diagnosis.sentences(language).is_empty()));
        for typo in diagnosis.typos().iter().flat_map(|typos| &typos.givens) {
            let mut mended = grid;
            mended.set(typo.cell, Some(typo.meant));
            assert_eq!(solutions(rules, &mended, 2).len(), if typo.makes_unique { 1 } else { 2 });
        }
        for clue in diagnosis.typos().iter().flat_map(|typos| &typos.clues) {
            assert_eq!(solutions(&rules.without(|it| it == clue), &grid, 1).len(), 1);
        }
        if let Diagnosis::Multiple(several) = diagnosis {
            several.additions.iter().for_each(|it| grid.set(it.cell, Some(it.digit)));
            assert_eq!(solutions(rules, &grid, 2).len(), 1);
        }
    });
}

#[test]
fn a_cancelled_diagnosis_says_less_and_nothing_untrue() {
    let cancel = Cancel::default();
    cancel.cancel();
    let (rules, grid) = (Rules::plain(Size::LARGEST), Grid::empty(Size::LARGEST));
    let several = Diagnosis::until(&rules, &grid, verdict(&rules, &grid), &cancel);
    assert_eq!(several.headline(Language::ENGLISH), "At least 2 solutions.");
    assert_eq!(several.remedy(Language::ENGLISH), None);

    let (rules, grid) = (killer(&[(2, "r1c4 r2c4", 7)]), Grid::empty(Size::SMALLEST));
    assert_eq!(
        Diagnosis::until(&rules, &grid, Verdict::None, &cancel).remedy(Language::ENGLISH),
        None
    );
}
