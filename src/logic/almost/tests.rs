//! Each technique on a diagram: an empty grid in which a few cells have few candidates.

use super::index::sets_sized;
use crate::board::{Cell, Digit, Grid, Notes, Size};
use crate::logic::{Cancel, Position, Step, StepSearch, Technique, Want};
use crate::rules::Rules;
use crate::text::Language;

/// The position of `cells`, such as `r1c1=12 r1c5=23`.
fn diagram(cells: &str) -> Position {
    let mut notes = Notes::full(Size::NINE);
    for (cell, digits) in cells.split(' ').map(|word| word.split_once('=').unwrap()) {
        notes[Cell::parse(cell).unwrap()] = digits.chars().filter_map(Digit::from_char).collect();
    }
    Position::unproven(&Rules::classic(), &Grid::empty(Size::NINE))
        .advanced_to(&Grid::empty(Size::NINE), &notes)
}

fn first(id: &str, position: &Position) -> Option<Step> {
    let technique = Technique::from_id(id).unwrap();
    technique.steps(position, StepSearch::new(Want::One, &Cancel::default())).pop()
}

/// The title, rating and result of the first step.
fn found(id: &str, cells: &str) -> String {
    let (step, english) = (first(id, &diagram(cells)).expect("a step"), Language::ENGLISH);
    format!("{} {}: {}", step.title(english), step.rating(), step.instruction(english))
}

#[test]
fn a_set_is_indexed_once_and_not_if_it_contains_a_locked_set() {
    let position = diagram("r1c1=12 r1c2=23 r1c7=78 r1c8=78");
    let sets = sets_sized(&position, 2..=4);
    let cells: Vec<_> = sets.iter().map(|set| Language::ENGLISH.and(set.cells)).collect();
    assert_eq!(cells, ["r1c1 and r1c2"]);
}

#[test]
fn a_wing_is_rated_by_its_widest_cell() {
    let result = "Remove 4 from r1c2, r1c3, r2c4, r2c5 and r2c6.";
    let wing = |id, middle: &str| found(id, &format!("r2c1=14 r1c1=12 r1c5=34 {middle}"));
    assert_eq!(wing("wxyz-wing", "r1c4=23"), format!("WXYZ-Wing 5.5: {result}"));
    assert_eq!(wing("wxyz-wing", "r1c4=234"), format!("WXYZ-Wing 5.6: {result}"));
    for (middle, rating) in [("25", "6.3"), ("235", "6.4"), ("2345", "6.3")] {
        let middle = format!("r1c4={middle} r1c6=35");
        assert_eq!(wing("vwxyz-wing", &middle), format!("VWXYZ-Wing {rating}: {result}"));
    }
}

#[test]
fn a_wing_needs_its_cell_to_see_every_place_of_the_link() {
    assert!(first("wxyz-wing", &diagram("r2c1=14 r1c1=12 r1c4=123 r1c5=34")).is_none());
}

#[test]
fn two_sets_are_linked_once_or_twice() {
    assert_eq!(
        found("als-xz", "r1c1=12 r1c5=23 r5c1=14 r5c6=34"),
        "ALS-XZ 7.0: Remove 3 from r1c6, r2c6, r3c6, r4c5, r5c5 and r6c5."
    );
    let ring = first("als-xz", &diagram("r1c1=12 r1c5=23 r5c1=14 r5c5=34")).unwrap();
    assert_eq!(ring.title(Language::ENGLISH), "Doubly linked ALS-XZ");
    // One digit goes from the seven other cells of each side of the rectangle.
    assert_eq!(ring.eliminations().len(), 4 * 7);
}

#[test]
fn a_chain_is_walked_set_by_set() {
    let position = diagram("r1c1=12 r1c5=134 r1c6=14 r5c1=25 r5c9=56 r9c9=36");
    let step = first("als-chain", &position).unwrap();
    assert_eq!(step.instruction(Language::ENGLISH), "Remove 3 from r1c9 and r9c5.");
    assert_eq!(step.links(&position, Language::ENGLISH).len(), 1 + 4);
}

#[test]
fn three_sets_make_an_als_xy_wing() {
    assert_eq!(
        found("als-xy-wing", "r1c1=12 r1c5=14 r2c5=34 r5c1=23"),
        "ALS-XY-Wing 7.6: Remove 3 from r2c1 and r5c5."
    );
}

#[test]
fn every_digit_of_a_stem_needs_a_petal() {
    let petals = "r5c1=14 r1c5=24 r2c5=35 r2c2=45";
    assert_eq!(
        found("death-blossom", &format!("r5c5=123 {petals}")),
        "Death Blossom 8.2: Remove 4 from r1c1."
    );
    assert!(first("death-blossom", &diagram(&format!("r5c5=1236 {petals}"))).is_none());
}

#[test]
fn sue_de_coq_clears_its_line_and_its_box() {
    assert_eq!(
        found("sue-de-coq", "r1c1=1234 r1c2=1234 r1c5=12 r2c1=34"),
        "Sue de Coq 6.5: Remove 1 and 2 from r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9. \
         Remove 3 and 4 from r1c3, r2c2, r2c3, r3c1, r3c2 and r3c3."
    );
    assert!(first("sue-de-coq", &diagram("r1c1=12345 r1c2=1234 r1c5=12 r2c1=34")).is_none());
}

#[test]
fn aligned_cells_must_not_empty_a_cell_that_sees_them_all() {
    let removes = |id, cells| {
        let technique = Technique::from_id(id).unwrap();
        let steps =
            technique.steps(&diagram(cells), StepSearch::new(Want::All, &Cancel::default()));
        steps.iter().any(|step| step.instruction(Language::ENGLISH) == "Remove 1 from r1c1.")
    };
    assert!(removes("aligned-pair-exclusion", "r1c1=19 r1c2=23 r1c5=12 r2c1=13"));
    assert!(!removes("aligned-pair-exclusion", "r1c1=19 r1c2=234 r1c5=12 r2c1=13"));
    assert!(removes(
        "aligned-triplet-exclusion",
        "r1c1=19 r1c2=23 r1c3=45 r1c5=124 r1c6=125 r2c1=13"
    ));
}
