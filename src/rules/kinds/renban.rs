//! Renban lines: a line holds a run of consecutive digits, in any order.

use super::bounds::{could_share, keep, least, most, pool, span, value};
use super::lines;
use crate::board::{Cell, CellSet, DigitSet, Notes, Size};
use crate::rules::{Clue, Constraint, Declaration, Impossible, Rule};
use crate::scene::{Hue, Shape, Stroke};
use crate::text::Language;

/// A clue is a path. A cell that it comes back to counts once.
pub(crate) struct Renban;

impl Renban {
    pub(crate) fn line(cells: &[Cell]) -> Clue {
        Clue::new(&Self, cells.iter().copied(), [])
    }
}

impl Rule for Renban {
    fn id(&self) -> &'static str {
        "renban"
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let Some(_) = lines::path(clue, 0, board) else { return };
        if lines::all_different(clue.cell_set(), board) {
            let run = Run::of(clue);
            let length = run.0.len();
            for (one, other, _) in lines::spans(&run.0, length) {
                board.imply(one, other, |a, b| (value(a) - value(b)).abs() < length as i32);
            }
            board.constrain(run);
        }
    }

    fn shapes(&self, clue: &Clue, size: Size) -> Vec<Shape> {
        lines::drawn(clue.cells(), Stroke::Band, Hue::Purple, size)
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        lines::name(clue, language)
    }
}

#[derive(Debug)]
struct Run(Vec<Cell>);

impl Run {
    fn of(clue: &Clue) -> Self {
        Self(clue.cell_set().iter().collect())
    }

    /// The runs of digits that the line could still hold, lowest first.
    fn choices<'a>(&'a self, open: &'a Notes) -> impl Iterator<Item = DigitSet> + 'a {
        let (digits, reach) = (pool(open, &self.0), self.0.len() as i32 - 1);
        let runs = (least(digits)..=most(digits) - reach).map(move |low| span(low, low + reach));
        runs.filter(|&run| could_share(open, &self.0, run))
    }
}

impl Constraint for Run {
    fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    fn narrow(&self, open: &mut Notes) -> Result<(), Impossible> {
        let runs = self.choices(open).map(|run| (run, run));
        let (usable, needed) = runs.reduce(|a, b| (a.0 | b.0, a.1 & b.1)).ok_or(Impossible)?;
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in &self.0 {
            (once, twice) = (once | open[cell], twice | (once & open[cell]));
        }
        // A digit that is in every run, and has one place on the line, goes there.
        self.0.iter().try_for_each(|&cell| match open[cell] & (needed - twice) {
            own if own.is_empty() => keep(open, cell, usable),
            own => keep(open, cell, DigitSet::of(own.sole().ok_or(Impossible)?)),
        })
    }
}
