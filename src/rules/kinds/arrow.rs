//! Arrows: the digits along an arrow add up to the number in its circle.

use super::lines;
use crate::board::{Cell, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::Language;

/// A clue is the cells of the bulb in reading order, then those of one shaft outwards. Its value
/// is how many are the bulb's: several are read as one decimal number.
pub(crate) struct Arrow;

/// No shaft adds up to a longer number.
const LONGEST_BULB: usize = 4;

impl Arrow {
    pub(crate) fn new(bulb: &[Cell], shaft: &[Cell]) -> Clue {
        Clue::new(&Self, [bulb, shaft].concat(), [bulb.len() as u16])
    }

    /// The bulb and the shaft.
    fn parts(clue: &Clue) -> Option<(&[Cell], &[Cell])> {
        let [count] = *clue.values() else { return None };
        let (bulb, shaft) = clue.cells().split_at_checked(count.into())?;
        ((1..=LONGEST_BULB).contains(&bulb.len()) && !shaft.is_empty()).then_some((bulb, shaft))
    }
}

impl Rule for Arrow {
    fn id(&self) -> &'static str {
        "arrow"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(_) = lines::path(clue, 1, board) else { return };
        let Some((bulb, shaft)) = Self::parts(clue) else { return board.malformed() };
        let number = bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10i32.pow(place)));
        board.add_up(number.chain(shaft.iter().map(|&cell| (cell, 1))), 0);
        if let ([circle], [only]) = (bulb, shaft) {
            board.imply(*circle, *only, |one, other| one == other);
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let Some((bulb, shaft)) = Self::parts(clue) else { return Vec::new() };
        let draw = |parts: &[&[Cell]], ringed| {
            lines::drawn(&parts.concat(), Stroke::Arrow { ringed }, Hue::Grey, size)
        };
        // The shaft leaves from the nearest cell of a pill, straight rather than aslant.
        let gap = |cell: &&Cell| cell.y().abs_diff(shaft[0].y()) + cell.x().abs_diff(shaft[0].x());
        let root = bulb.iter().rev().min_by_key(gap).copied().unwrap_or(bulb[0]);
        if bulb.ends_with(&[root]) {
            draw(&[bulb, shaft], bulb.len())
        } else if bulb.starts_with(&[root]) {
            draw(&[&bulb.iter().rev().copied().collect::<Vec<_>>(), shaft], bulb.len())
        } else {
            [draw(&[&[root], shaft], 0), draw(&[bulb], bulb.len())].concat()
        }
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        lines::name(clue, language)
    }
}
