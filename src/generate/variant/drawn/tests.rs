//! What a puzzle with drawn clues promises besides its level, which the dealer's tests check.

use super::super::makers::{MAKERS, Source};
use super::super::tests::{deal, dealer};
use super::walk::DrawnLines;
use crate::board::{CellSet, Size};
use crate::generate::Symmetry;
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::scene::Shape;
use crate::solve::count;

fn drawn_rules() -> impl Iterator<Item = &'static str> {
    MAKERS.iter().filter(|it| matches!(it.source, Source::Drawn(_))).map(|it| it.rule.id())
}

/// No line touches or crosses another, no mark sits on a line, and no two clues share a place.
fn assert_is_tidy(puzzle: &Puzzle) {
    let (mut lines, mut places) = (DrawnLines::default(), Vec::new());
    let mut shapes = puzzle.rules().backdrop().shapes;
    shapes.sort_by_key(|shape| !matches!(shape, Shape::Line { .. }));
    for shape in shapes {
        let place = match shape {
            Shape::Line { cells, .. } => {
                assert!(!lines.meets(&cells), "{puzzle:?}");
                lines.add(&cells);
                continue;
            }
            Shape::Edge { between: [one, other], .. } if !lines.joins(one, other) => {
                format!("{one}{other}")
            }
            Shape::Mark { cell, .. } if !lines.cells.contains(cell) => cell.to_string(),
            Shape::Outside { at, .. } => format!("{at:?}"),
            other => panic!("{other:?} in {puzzle:?}"),
        };
        assert!(!places.contains(&place), "{place} in {puzzle:?}");
        places.push(place);
    }
}

#[test]
fn a_puzzle_leans_on_its_rule() {
    for id in drawn_rules() {
        let puzzle = deal(&dealer(9, id).unwrap(), Level::Hard, 3);
        assert_eq!(count(&Rules::classic(), puzzle.givens(), 2), 2, "{id}");
        // Parity says little, so its puzzles need nearly as many givens as the sparsest classic.
        let most = if id == "odd-even" { 22 } else { 14 };
        assert!(puzzle.givens().filled().len() <= most, "{puzzle:?}");
        assert_is_tidy(&puzzle);
    }
}

#[test]
fn lines_come_in_symmetrical_pairs() {
    for id in ["thermo", "arrow", "renban", "whisper"] {
        let puzzle = deal(&dealer(9, id).unwrap(), Level::Medium, 4);
        let lines: Vec<_> = puzzle.rules().clues().iter().map(|clue| clue.cell_set()).collect();
        let turned = |line: &CellSet| {
            line.iter().map(|cell| Symmetry::Rotational.partner(cell, Size::NINE)).collect()
        };
        assert!(lines.len() >= 6 && lines.iter().all(|line| lines.contains(&turned(line))), "{id}");
    }
}

#[test]
fn mixed_rules_keep_out_of_each_other_s_way() {
    for (side, ids) in [
        (9, "thermo,arrow,kropki,xv,odd-even"),
        (6, "sandwich,little-killer"),
        (6, "whisper,renban,jigsaw"),
    ] {
        assert_is_tidy(&deal(&dealer(side, ids).unwrap(), Level::Medium, 5));
    }
}
