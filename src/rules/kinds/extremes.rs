//! Minimum and maximum: a marked cell is below, or above, the cells that it shares an edge with.

use std::cmp::Ordering;

use super::Fog;
use super::bounds::span;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Argument, Clue, ClueInPlay, Declaration, End, Rule};
use crate::scene::{CellMark, Shape};
use crate::text::{Language, say};

/// A clue is one cell. Neighbours with the same mark are not compared.
#[derive(Clone, Copy)]
pub(super) enum Extreme {
    Minimum,
    Maximum,
}

impl Extreme {
    /// How the marked cell's digit compares with a neighbour's.
    fn ordering(self) -> Ordering {
        match self {
            Self::Minimum => Ordering::Less,
            Self::Maximum => Ordering::Greater,
        }
    }

    /// The cells that `clue`, one of `clues`, is compared with.
    fn compared(self, clue: &Clue, clues: &[Clue], size: Size) -> CellSet {
        let alike = clues.iter().filter(|other| other.is(&self));
        let marked: CellSet = alike.filter_map(|other| other.cells().first().copied()).collect();
        clue.cells().first().map_or(CellSet::EMPTY, |&cell| size.neighbours(cell) - marked)
            - Fog::hiding(clues, size)
    }
}

impl Rule for Extreme {
    fn id(&self) -> &'static str {
        match self {
            Self::Minimum => "minimum",
            Self::Maximum => "maximum",
        }
    }

    fn declare(&self, clue: &Clue, board: &mut Declaration) {
        let (&[cell], []) = (clue.cells(), clue.values()) else { return board.malformed() };
        for neighbour in self.compared(clue, board.clues(), board.size()) {
            board.relate(cell, neighbour, |own, other| own.cmp(&other) == self.ordering());
        }
    }

    fn shapes(&self, clue: &Clue, _: Size) -> Vec<Shape> {
        let mark = match self {
            Self::Minimum => CellMark::Inward,
            Self::Maximum => CellMark::Outward,
        };
        Vec::from_iter(clue.cells().first().map(|&cell| Shape::Mark { cell, mark }))
    }

    /// Neighbours that see each other differ, so the cell must be beyond that many digits.
    fn deduce(&self, play: &mut ClueInPlay<'_>) {
        let (position, &[cell]) = (play.position, play.clue.cells()) else { return };
        let ties = position.rules().conflicts_of(cell).iter().filter(|it| it.clue == play.id);
        let (end, side) =
            (if self.ordering().is_gt() { End::Least } else { End::Most }, play.side());
        for group in position.peer_groups(ties.map(|it| it.other).collect()) {
            let Some(bound) = position.extremes(group, end).last() else { continue };
            let left = if end == End::Least { span(bound + 1, side) } else { span(1, bound - 1) };
            play.keep(Argument::new("fortress", 14, group), [(cell, left)], move |_, language| {
                let (count, cells) = (group.len(), language.and(group));
                match end {
                    End::Least => say!(language, extremes::tops, count, cell, cells, bound),
                    End::Most => say!(language, extremes::undercuts, count, cell, cells, bound),
                }
            });
        }
        play.place_partners(demand);
        play.need_partners(("fortress", 16), demand);
    }

    fn name_clue(&self, clue: &Clue, language: Language) -> String {
        let cell = language.and(clue.cells().first());
        match self {
            Self::Minimum => say!(language, extremes::minimum, cell),
            Self::Maximum => say!(language, extremes::maximum, cell),
        }
    }
}

fn demand(clue: &Clue, [one, other]: [Cell; 2], language: Language) -> String {
    let (cell, other) = if clue.cells() == [one] { (one, other) } else { (other, one) };
    match clue.is(&Extreme::Maximum) {
        true => say!(language, extremes::is_higher, cell, other),
        false => say!(language, extremes::is_lower, cell, other),
    }
}
