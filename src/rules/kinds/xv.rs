//! XV: an X joins digits that add up to 10, and a V digits that add up to 5.

use super::bounds::{span, value};
use super::{Fog, edges};
use crate::board::{Cell, CellSet, Digit, Size};
use crate::rules::{Clue, ClueInPlay, Declaration, Rule, Rules, Sum};
use crate::scene::{EdgeMark, Shape};
use crate::text::{Language, say};

/// A clue is two neighbours, and their total.
pub(crate) struct Xv;

/// Every X and V is given: other neighbours add up to neither 5 nor 10.
///
/// Its one clue has no cells and no values.
pub(crate) struct XvNegative;

const LETTERS: [(u16, &str); 2] = [(5, "V"), (10, "X")];

impl Xv {
    /// The X or V that can stand between two neighbours, given their digits.
    pub(crate) fn between(cells: [Cell; 2], digits: [Digit; 2]) -> Option<Clue> {
        lettered_total(digits[0], digits[1]).map(|total| Clue::new(&Self, cells, [total]))
    }
}

fn lettered_total(one: Digit, other: Digit) -> Option<u16> {
    let mut totals = LETTERS.into_iter().map(|(total, _)| total);
    totals.find(|&total| value(one) + value(other) == i32::from(total))
}

fn letter(clue: &Clue) -> Option<(u16, &'static str)> {
    LETTERS.into_iter().find(|&(total, _)| clue.values() == [total])
}

impl Rule for Xv {
    fn id(&self) -> &'static str {
        "xv"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let (Some([one, other]), Some((total, _))) = (edges::sides(clue), letter(clue)) else {
            return board.malformed();
        };
        board.relate(one, other, |a, b| a != b && lettered_total(a, b) == Some(total));
        // The same again, so that it can be set against the total of a house.
        board.sum(Sum::cage(clue.cell_set(), total));
    }

    fn glimpse(&self, clue: &Clue, lit: CellSet, _: &Rules) -> Vec<Clue> {
        edges::glimpse(clue, lit)
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        edges::drawn(clue, EdgeMark::Text(letter(clue).map_or("?", |it| it.1).to_owned()))
    }

    fn is_unordered(&self) -> bool {
        true
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        if !play.remove_unpartnered(demand) {
            play.need_partners(("no-partner", 16), demand);
        }
    }

    /// An X joins a digit below 5 to one above it.
    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        play.count_class(("low", span(1, 4)), demand);
        play.count_class(("high", span(6, play.side())), demand);
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let letter = letter(clue).map_or("XV", |it| it.1);
        say!(language, xv::letter, letter, cells = language.and(clue.cells()))
    }
}

impl Rule for XvNegative {
    fn id(&self) -> &'static str {
        "xv-negative"
    }

    fn declare(&self, _: &Clue, board: &mut Declaration) {
        for (one, other) in edges::unmarked(&Xv, Fog::hiding(board.clues(), board.size()), board) {
            board.relate(one, other, |a, b| lettered_total(a, b).is_none());
        }
    }

    fn everywhere(&self, _: Size) -> Option<Vec<Clue>> {
        Some(vec![Clue::bare(&Self)])
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        play.need_partners(("negative", 20), demand);
    }

    fn name_clue(&self, _: &Clue, language: Language) -> String {
        say!(language, xv::negative)
    }
}

fn demand(clue: &Clue, [one, other]: [Cell; 2], language: Language) -> String {
    match letter(clue) {
        Some((total, letter)) => say!(language, xv::makes, letter, one, other, total),
        None => say!(language, xv::no_letter, one, other),
    }
}
