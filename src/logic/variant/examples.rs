//! One small position for each technique and rule, and the hint that a player reads there.

use std::fmt::Write;

use crate::board::{Candidate, Cell, Digit, Grid, Size};
use crate::logic::testing::slide_faults;
use crate::logic::{Cancel, Position, StepSearch, Technique, Want, refute_by_clue};
use crate::rules::{Clue, Rules, kinds};
use crate::scene::Scene;
use crate::text::Language;

/// A technique, and facts with `;` between them: a rule with its cells and values, `is` with a
/// cell and its digit, or `can` with cells and their candidates. `r4` is all of row 4.
static EXAMPLES: &[(&str, &str)] = &[
    ("last-cell", "killer r1c1 r1c2 r1c3 15; is r1c1 4; is r1c2 9"),
    ("single-combination", "killer r1c1 r1c2 r1c3 7"),
    ("cage-combinations", "killer r1c1 r1c2 10"),
    ("required-digit", "killer r1c1 r1c2 r1c3 8"),
    ("required-digit", "arrow r1c1 r1c2 r1c3 r1c4 1; is r1c1 8; can r1c2 r1c3 2 3 4 5"),
    ("innie-outie", "killer r1c1 r1c2 r1c3 r1c4 17; killer r1c5 r1c6 r1c7 r1c8 21"),
    ("innie-outie", "killer r1c1 r1c2 r1c3 r1c4 17; killer r1c5 r1c6 r1c7 r1c8 r1c9 r2c9 31"),
    ("innie-outie-pair", "killer r1c1 r1c2 r1c3 r1c4 22; killer r1c5 r1c6 r1c7 19"),
    ("innie-outie-group", "killer r1c1 r1c2 r1c3 20; killer r1c4 r1c5 r1c6 18"),
    (
        "cage-splitting",
        "killer r1c1 r1c2 r1c3 r1c4 22; killer r1c5 r1c6 r1c7 19; killer r1c8 r1c9 r2c8 r2c9 21",
    ),
    ("sum-part", "arrow r1c1 r1c2 r1c3 r1c4 1; can r1c1 6 7"),
    ("sums-together", "arrow r4c1 r3c1 r2c1 1; arrow r4c2 r3c2 r2c2 r1c2 1"),
    ("house-less-sums", "arrow r1c1 r1c2 r1c3 1; killer r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 27"),
    ("common-peer", "anti-knight; can r1c1 r1c2 r1c3 r2c1 r2c2 r3c1 r3c2 1 2 3 4 6 7 8 9"),
    ("same-digit", "clone r1c1 r5c5; clone r5c5 r9c9; can r9c9 1 2"),
    ("clue-logic", "thermo r1c1 r1c2 r1c3 r1c4; can r1c1 3 4 5"),
    ("clue-logic", "arrow r1c1 r1c2 r1c3 r1c4 1"),
    ("clue-logic", "kropki r1c1 r1c2 1 2"),
    ("clue-logic", "kropki r1c1 r1c2 0 1; can r1c1 2 7"),
    ("clue-logic", "kropki-negative; can r1c1 1 4"),
    ("clue-logic", "xv r1c1 r1c2 5"),
    ("clue-logic", "xv-negative; can r1c1 1 6"),
    ("clue-logic", "little-killer r1c3 r2c2 r3c1 22"),
    ("clue-logic", "sandwich r1 33"),
    ("clue-logic", "sandwich r1 7; is r1c1 1; is r1c4 9"),
    ("clue-logic", "maximum r5c5"),
    ("clue-logic", "minimum r1c1"),
    ("clue-logic", "quadruple r1c1 r1c2 r2c1 r2c2 4 7"),
    ("clue-logic", "clone r1c1 r5c5; is r1c9 3"),
    ("clue-logic", "palindrome r3c3 r3c4 r4c4; is r3c9 3"),
    ("clue-logic", "between r1c1 r1c2 r1c3 r1c4"),
    ("clue-logic", "renban r1c1 r1c2 r1c3 r1c4 r1c5"),
    ("clue-logic", "whisper r1c1 r1c2 r1c3 5"),
    ("clue-logic", "whisper r1c1 r1c2 r1c3 5; can r1c1 1 2; can r1c2 r1c3 1 2 3 4 6 7 8 9"),
    ("clue-logic", "region-sum r1c3 r1c4 r1c5 r1c6"),
    ("clue-logic", "zipper r1c1 r1c2 r1c3 r1c4 r1c5"),
    ("clue-logic", "zipper r1c1 r1c2 r1c3"),
    ("clue-logic", "zipper r1c1 r1c2 r1c3 r1c4; is r1c2 1; is r1c3 6"),
    ("clue-logic", "entropic r1c1 r1c2 r1c3 r1c4; can r1c1 1 2"),
    ("clue-logic", "modular r1c1 r1c2 r1c3 r1c4; can r1c1 1 4"),
    ("clue-in-house", "odd-even r1c1 0; odd-even r1c2 0; odd-even r1c5 0; odd-even r1c8 0"),
    (
        "clue-in-house",
        "kropki r1c1 r1c2 0 1; kropki r1c3 r1c4 0 1; kropki r1c5 r1c6 0 1; is r1c9 8",
    ),
    ("clue-in-house", "whisper r1c1 r1c2 r1c3 r1c4 r1c5 5; is r1c8 1; is r1c9 2"),
];

fn position(facts: &str) -> Position {
    let (size, mut clues, mut gone) = (Size::NINE, Vec::new(), Vec::new());
    let mut grid = Grid::empty(size);
    for fact in facts.split("; ") {
        let words: Vec<_> = fact.split(' ').collect();
        let row = |word: &&str| {
            (1..=9).filter_map(|n| Cell::parse(&format!("{word}c{n}"))).collect::<Vec<_>>()
        };
        let cells = words
            .iter()
            .flat_map(|word| Cell::parse(word).map_or_else(|| row(word), |it| vec![it]));
        let values = words.iter().filter_map(|word| word.parse::<u8>().ok());
        let digits = values.clone().filter_map(Digit::of);
        match words[0] {
            "is" => cells.zip(digits).for_each(|(cell, digit)| grid.set(cell, Some(digit))),
            "can" => {
                let lost = size.digits() - digits.collect();
                gone.extend(
                    cells.flat_map(|cell| lost.iter().map(move |it| Candidate::new(cell, it))),
                );
            }
            id => clues.push(Clue::new(kinds::from_id(id).unwrap(), cells, values.map(u16::from))),
        }
    }
    let rules = Rules::new(size, clues);
    assert!(rules.flaws().is_empty(), "{facts}");
    let mut position = Position::unproven(&rules, &grid);
    gone.into_iter().for_each(|candidate| position.eliminate(candidate));
    position
}

#[test]
fn each_argument_reads_as_a_player_would_put_it() {
    let mut page = String::new();
    for (id, facts) in EXAMPLES {
        let (position, technique) = (position(facts), Technique::from_id(id).unwrap());
        let steps = technique.steps(&position, StepSearch::new(Want::One, &Cancel::default()));
        let step = steps.first().unwrap_or_else(|| panic!("no {id} in {facts}"));
        assert_eq!(slide_faults(step, &position), [""; 0]);
        writeln!(page, "{facts}").unwrap();
        for language in Language::all() {
            let text =
                [step.in_writing(&position, language), vec![step.instruction(language)]].concat();
            writeln!(
                page,
                "  {} {}: {}",
                step.title(language),
                step.rating(),
                language.paragraph(text)
            )
            .unwrap();
        }
    }
    insta::assert_snapshot!(page);
}

#[test]
fn a_digit_that_breaks_a_cage_is_refuted_by_arithmetic_with_only_its_candidates_on_show() {
    let position = position("killer r1c2 r1c3 16");
    let wrong = Candidate::new(Cell::at(0, 1), Digit::from_index(0));
    let step = refute_by_clue(&position, wrong, &Cancel::default()).unwrap();
    let slide = step.argument(&position, Language::ENGLISH);
    assert_eq!(slide.text, "In the 16 cage at r1c2: r1c2 + r1c3 = 16. That can only be 7+9.");
    let mut scene = Scene::of_position(&position);
    scene.explain(&slide.marks, &position);
    let noted = position.empty_cells().iter().filter(|&cell| !scene.notes[cell].is_empty());
    assert_eq!(Language::ENGLISH.and(noted), "r1c2 and r1c3");
}
