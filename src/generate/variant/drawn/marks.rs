//! Kropki dots, Xs and Vs, and the marks for odd and even.

use super::{Draft, digit};
use crate::board::{Cell, CellSet, Grid};
use crate::order::Order as _;
use crate::random::Random;
use crate::rules::Clue;
use crate::rules::kinds::{Dot, Kropki, OddEven, Xv, neighbours};

pub(in super::super) fn dots(draft: &mut Draft, random: &mut Random) {
    // A 1 beside a 2 can have either dot.
    let mut colours = [Dot::CONSECUTIVE, Dot::DOUBLE];
    random.shuffle(&mut colours);
    let dot = |grid: &Grid, (one, other): (Cell, Cell)| {
        let colour = colours.into_iter().find(|it| it.joins(digit(grid, one), digit(grid, other)));
        Some(Kropki::dot(one, other, colour?))
    };
    mark_edges(draft, dot, random);
}

pub(in super::super) fn letters(draft: &mut Draft, random: &mut Random) {
    let letter = |grid: &Grid, (one, other): (Cell, Cell)| {
        Xv::between([one, other], [digit(grid, one), digit(grid, other)])
    };
    mark_edges(draft, letter, random);
}

/// Marks this rule's share of the edges that can have a `mark` and have nothing else on them.
fn mark_edges(
    draft: &mut Draft,
    mark: impl Fn(&Grid, (Cell, Cell)) -> Option<Clue>,
    random: &mut Random,
) {
    let marked = draft.rules.clues().iter().filter(|clue| clue.is(&Kropki) || clue.is(&Xv));
    let marked: Vec<_> = marked.map(Clue::cell_set).collect();
    let is_bare = |&(one, other): &(Cell, Cell)| {
        !draft.lines.joins(one, other) && !marked.contains(&CellSet::of(one).with(other))
    };
    let edges: Vec<_> = neighbours(draft.size()).filter(is_bare).collect();
    let marks = |grid: &Grid| edges.iter().filter_map(|&it| mark(grid, it)).collect::<Vec<_>>();
    draft.rename_for(|grid| marks(grid).len());
    let mut marks = marks(&draft.solution);
    random.shuffle(&mut marks);
    // Marks do the most good, and clutter the least, where there are no lines.
    marks.order_by_key(|clue| (clue.cell_set() & draft.lines.cells).len());
    marks.truncate(draft.share(edges.len() * 2 / 5));
    draft.add(marks);
}

/// Marks a symmetrical pattern of cells, which keeps off the lines.
pub(in super::super) fn parities(draft: &mut Draft, random: &mut Random) {
    let free = draft.size().cells() - draft.lines.cells;
    let mut cells: Vec<_> = free.iter().collect();
    random.shuffle(&mut cells);
    let wanted = draft.share(draft.size().area() * 4 / 5);
    let mut pattern = CellSet::EMPTY;
    for cell in cells {
        if pattern.len() < wanted {
            pattern |= CellSet::of(cell).with(draft.partner(cell)) & free;
        }
    }
    let marks: Vec<_> = pattern.iter().map(|cell| OddEven::like(cell, draft.digit(cell))).collect();
    draft.add(marks);
}
