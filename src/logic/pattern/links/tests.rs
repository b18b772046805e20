use super::*;
use crate::logic::pattern::testing::{first_step, told};
use crate::text::Language;

#[test]
fn parallel_lines_are_a_skyscraper() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&SKYSCRAPER, givens),
        "Skyscraper 4.0: Look at where 7 can still go. In column 6, the 7 is in r8c6(a) or \
         r4c6(b). In column 9, the 7 is in r4c9(c) or r7c9(d). As r4c6(b) sees r4c9(c), those are not \
         both 7. So r8c6(a) or r7c9(d) is 7, and a cell that sees both cannot be 7. Remove 7 from \
         r8c8."
    );
}

#[test]
fn a_row_and_a_column_are_a_kite() {
    let givens =
        "1...2...9.5....76..8.....3.4.32..........63...9..3..5.9.........6841......5.92..4";
    assert_eq!(
        told(&TWO_STRING_KITE, givens),
        "Two-string kite 4.1: Look at where 1 can still go. In row 9, the 1 is in r9c8(a) or \
         r9c2(b). In column 3, the 1 is in r7c3(c) or r5c3(d). As r9c2(b) sees r7c3(c), those are not \
         both 1. So r9c8(a) or r5c3(d) is 1, and a cell that sees both cannot be 1. Remove 1 from \
         r5c8."
    );
}

#[test]
fn a_skyscraper_is_a_turbot_fish_too() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&TURBOT_FISH, givens),
        "Turbot fish 4.1: Look at where 7 can still go. In column 6, the 7 is in r8c6(a) or \
         r4c6(b). In column 9, the 7 is in r4c9(c) or r7c9(d). As r4c6(b) sees r4c9(c), those are not \
         both 7. So r8c6(a) or r7c9(d) is 7, and a cell that sees both cannot be 7. Remove 7 from \
         r8c8."
    );
}

#[test]
fn a_box_that_turns_a_corner_is_an_empty_rectangle() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&EMPTY_RECTANGLE, givens),
        "Empty rectangle 4.3: Look at where 7 can still go. In column 6, the 7 is in r8c6(a) or \
         r4c6(b). In box 6, the 7 is in row 4 or column 8: r4c8/r4c9(c) or r5c8(d). As r4c6(b) sees \
         r4c8/r4c9(c), those are not both 7. So r8c6(a) or r5c8(d) is 7, and a cell that sees both \
         cannot be 7. Remove 7 from r8c8."
    );
}

#[test]
fn an_end_may_be_a_group() {
    let givens =
        "..5.........76.9...4...58.67...51.......98.3.5..34.1...19.7..2..6......92.....4..";
    assert_eq!(
        told(&GROUPED_TURBOT_FISH, givens),
        "Grouped skyscraper 4.3: Look at where 3 can still go. In row 3, the 3 is in r3c5(a) or \
         r3c3(b). In row 9, the 3 is in r9c3(c) or r9c5/r9c6(d). As r3c3(b) sees r9c3(c), those are not \
         both 3. So r3c5(a) or r9c5/r9c6(d) is 3, and a cell that sees both cannot be 3. Remove 3 \
         from r8c5."
    );
}

#[test]
fn three_parallel_links_rate_lowest() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&THREE_STRONG_LINKS, givens),
        "Three strong links 5.4: Look at where 7 can still go. In each of columns 3, 6 and 9, \
         the 7 has just two options, and they link up: if r9c3(a) is not 7, then r8c6(f) is. So \
         r9c3(a) or r8c6(f) is 7, and a cell that sees both cannot be 7. Remove 7 from r9c5."
    );
}

#[test]
fn three_kinds_of_house_add_two_tenths() {
    let givens =
        "..753...686527.........1..72....8.5.5...6.32...31........8..9....2.1.8.3.......7.";
    assert_eq!(
        told(&THREE_STRONG_LINKS, givens),
        "Three strong links 5.6: Look at where 4 can still go. In each of row 3, column 4 and \
         box 9, the 4 has just two options, and they link up: if r3c3(a) is not 4, then r5c4(f) is. \
         So r3c3(a) or r5c4(f) is 4, and a cell that sees both cannot be 4. Remove 4 from r5c3."
    );
}

#[test]
fn a_group_adds_three_tenths() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    assert_eq!(
        told(&FOUR_STRONG_LINKS, givens),
        "Four strong links 6.1: Look at where 7 can still go. In each of rows 5, 7 and 9 and \
         column 6, the 7 has just two options, and they link up: if r5c8(a) is not 7, then \
         r7c8/r7c9(h) is. So r5c8(a) or r7c8/r7c9(h) is 7, and a cell that sees both cannot be 7. \
         Remove 7 from r8c8."
    );
}

#[test]
fn a_longer_chain_is_walked_link_by_link() {
    let givens =
        "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
    let (step, position) = first_step(&THREE_STRONG_LINKS, givens);
    let slides = step.links(&position, Language::ENGLISH);
    assert_eq!(
        Vec::from_iter(slides.iter().map(|slide| &slide.text)),
        [
            "1. If r9c3(a) is not 7, then r7c3(b) is 7: column 3 has no other place left for 7.",
            "2. If r7c3(b) is 7, then r7c9(c) is not 7: they see each other.",
            "3. If r7c9(c) is not 7, then r4c9(d) is 7: column 9 has no other place left for 7.",
            "4. If r4c9(d) is 7, then r4c6(e) is not 7: they see each other.",
            "5. If r4c6(e) is not 7, then r8c6(f) is 7: column 6 has no other place left for 7."
        ]
    );
}
