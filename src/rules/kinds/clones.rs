//! Clones: two shapes hold the same digits in the same places.

use crate::board::{Cell, Size};
use crate::rules::{Clue, ClueInPlay, Declaration, Rule};
use crate::scene::{Hue, Shape};
use crate::text::{Language, say};

/// A clue is the cells of one shape, then those of the other in the same order.
pub(super) struct Clones;

/// Each cell of the first shape, with its twin.
fn twins(clue: &Clue) -> impl Iterator<Item = (Cell, Cell)> {
    let (first, second) = clue.cells().split_at(clue.cells().len() / 2);
    first.iter().copied().zip(second.iter().copied())
}

impl Rule for Clones {
    fn id(&self) -> &'static str {
        "clone"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let count = clue.cells().len();
        let is_paired = count.is_multiple_of(2) && (2..=2 * board.size().area()).contains(&count);
        if !is_paired || !clue.values().is_empty() {
            return board.malformed();
        }
        twins(clue).for_each(|(one, other)| board.relate(one, other, |a, b| a == b));
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        // Pairs mostly get different hues, and keep them whatever else is on the board.
        const HUES: [Hue; 5] = [Hue::Yellow, Hue::Blue, Hue::Red, Hue::Green, Hue::Purple];
        let hue = HUES[clue.cell_set().iter().map(Cell::slot).sum::<usize>() % HUES.len()];
        let (first, second): (Vec<_>, Vec<_>) = twins(clue).unzip();
        [first, second].map(|cells| Shape::Shade { cells: cells.into_iter().collect(), hue }).into()
    }

    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        play.place_partners(demand);
        play.need_partners(("twins", 14), demand);
    }

    fn deduce_in_houses(&self, play: &mut ClueInPlay<'_>) {
        play.combine_sight(demand);
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cells = language.and(twins(clue).min().into_iter().flat_map(<[Cell; 2]>::from));
        say!(language, clones::pair, cells)
    }
}

fn demand(_: &Clue, [one, other]: [Cell; 2], language: Language) -> String {
    say!(language, clones::alike, one, other)
}
