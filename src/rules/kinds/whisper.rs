//! Whispers: neighbours along a line are far apart, by at least 5 on a German whisper.

use super::bounds::value;
use super::lines;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::{Language, say};

/// A clue is a path, and the least difference.
pub(crate) struct Whisper;

impl Whisper {
    /// The difference that parts the digits into high and low ones.
    pub(crate) fn german(size: Size) -> u16 {
        size.get().div_ceil(2) as u16
    }

    pub(crate) fn line(cells: &[Cell], gap: u16) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [gap])
    }
}

impl Rule for Whisper {
    fn id(&self) -> &'static str {
        "whisper"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(cells) = lines::path(clue, 1, board) else { return };
        let gap = i32::from(clue.values()[0]);
        for (one, other, _) in lines::spans(cells, 1).filter(|_| gap > 0) {
            board.relate(one, other, |a, b| (value(a) - value(b)).abs() >= gap);
            board.distinct(CellSet::of(one).with(other));
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        let hue = if clue.values() == [Self::german(size)] { Hue::Green } else { Hue::Orange };
        lines::drawn(clue.cells(), Stroke::Band, hue, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let gap = language.and(clue.values().first());
        say!(language, whisper::line, line = lines::name(clue, language), gap)
    }
}
