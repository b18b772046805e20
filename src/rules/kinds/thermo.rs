//! Thermometers: digits rise from the bulb to the tip.

use super::bounds::value;
use super::lines;
use crate::board::{Cell, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::Language;

/// A clue is a path from the bulb. Each branch is another clue.
pub(crate) struct Thermo;

impl Thermo {
    pub(crate) fn rising(cells: &[Cell]) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [])
    }
}

impl Rule for Thermo {
    fn id(&self) -> &'static str {
        "thermo"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 0, board) else { return };
        if cells.len() != clue.cell_set().len() {
            return board.malformed();
        }
        if lines::all_different(clue.cell_set(), board) {
            for (low, high, steps) in lines::spans(cells, cells.len()) {
                let rises = |low, high| value(high) - value(low) >= steps as i32;
                match steps {
                    1 => board.relate(low, high, rises),
                    _ => board.imply(low, high, rises),
                }
            }
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Bulb, Hue::Grey, size)
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        lines::name(clue, language)
    }
}
