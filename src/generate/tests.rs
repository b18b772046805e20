//! Every promise of the generator, checked on what it makes.

use super::request::Unmet;
use super::*;
use crate::board::{Cell, Size};
use crate::logic::{Position, Technique, path, rate};
use crate::solve::count;

const ANY: Request =
    Request { level: None, technique: None, symmetry: Symmetry::Rotational, minimal: false };

fn seeds(count: u64) -> Vec<Seed> {
    (0..count).map(Seed).collect()
}

/// Puzzles that are checked to be proper and of the symmetry asked for.
fn make(request: Request, count: u64) -> Vec<Puzzle> {
    let puzzles: Vec<_> = request.make_each(&seeds(count)).into_iter().flatten().collect();
    assert_eq!(puzzles.len() as u64, count);
    for puzzle in &puzzles {
        assert_eq!(Puzzle::classic(*puzzle.givens()), Ok(puzzle.clone()));
        assert!(has_symmetry(puzzle, request.symmetry));
    }
    puzzles
}

pub(super) fn has_symmetry(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let givens = puzzle.givens().filled();
    givens.iter().all(|cell| givens.contains(symmetry.partner(cell, puzzle.rules().size())))
}

#[test]
fn partners_are_where_their_names_say() {
    let partners =
        Symmetry::ALL.map(|symmetry| symmetry.partner(Cell::at(0, 2), Size::NINE).to_string());
    assert_eq!(partners, ["r1c3", "r9c7", "r1c7", "r3c1"]);
}

#[test]
fn no_given_of_a_minimal_puzzle_can_go_with_its_partner() {
    for (symmetry, level) in Symmetry::ALL.into_iter().zip([None, Some(Level::Easy), None, None]) {
        for puzzle in make(Request { symmetry, level, minimal: true, ..ANY }, 4) {
            let givens = puzzle.givens().filled();
            for cell in givens {
                let fewer = givens.without(cell).without(symmetry.partner(cell, Size::NINE));
                assert_eq!(count(puzzle.rules(), &puzzle.givens().only(fewer), 2), 2);
            }
        }
    }
}

#[test]
fn puzzles_are_of_the_level_asked() {
    for level in Level::ALL {
        for puzzle in make(Request::of_level(level), if level < Level::Master { 6 } else { 1 }) {
            assert_eq!(rate(&puzzle).map(Rating::level), Some(level));
        }
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_alone() {
    for request in [ANY, Request::of_level(Level::Hard)] {
        let alone: Vec<_> = seeds(19).into_iter().flat_map(|seed| request.make(seed)).collect();
        assert_eq!(make(request, 19), alone);
        assert!(alone.windows(2).all(|pair| pair[0].solution() != pair[1].solution()));
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    assert_eq!(
        generate(Level::Medium, 1).givens().to_string(),
        ".....51..3..48..6......1.3...8....151.26584.757....3...5.9......9..14..2..78....."
    );
}

#[test]
fn the_hints_use_the_technique_asked() {
    for id in ["naked-single", "naked-pair", "xy-wing"] {
        let technique = Technique::from_id(id).unwrap();
        for puzzle in make(Request { technique: Some(technique), ..ANY }, 2) {
            let cancel = Cancel::default();
            let mut steps = path(Position::new(&puzzle), &puzzle, &cancel);
            assert!(steps.any(|step| step.technique == technique));
        }
    }
}

#[test]
fn a_technique_above_the_level_is_refused() {
    let technique = Technique::from_id("x-wing").unwrap();
    let request = Request { technique: Some(technique), ..Request::of_level(Level::Medium) };
    assert_eq!(request.make(Seed(1)), Err(Unmet::TooHard(technique, Level::Medium)));
}

#[test]
fn a_dealt_puzzle_is_rated_as_it_claims() {
    for (level, deals) in Level::ALL.into_iter().zip([20, 20, 20, 20, 6, 3]) {
        for seed in seeds(deals) {
            let (puzzle, claimed) = deal(level, seed);
            assert_eq!(Puzzle::classic(*puzzle.givens()), Ok(puzzle.clone()));
            assert!(has_symmetry(&puzzle, Symmetry::Rotational));
            assert_eq!(claimed.rating.level(), level);
            assert_eq!(rate_up_to(&puzzle, Rating::MAX, &Cancel::default()), Some(claimed));
            assert!(level > Level::Easy || puzzle.givens().filled().len() >= 37);
        }
    }
}
