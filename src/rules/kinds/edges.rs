//! What the rules about a mark between two neighbours share.

use std::collections::BTreeSet;

use super::moves::pairs;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Clue, Declaration, Rule};
use crate::scene::{EdgeMark, Shape};

/// The two cells of a clue, if they share an edge.
pub(super) fn sides(clue: &Clue) -> Option<[Cell; 2]> {
    let [one, other] = *clue.cells() else { return None };
    (one.y().abs_diff(other.y()) + one.x().abs_diff(other.x()) == 1).then_some([one, other])
}

/// Every two cells that share an edge.
pub(crate) fn neighbours(size: Size) -> impl Iterator<Item = (Cell, Cell)> {
    pairs(size, &[(0, 1), (1, 0)])
}

/// The neighbours that no clue of `rule` stands between, but for those that are both `unseen`.
pub(super) fn unmarked(rule: &dyn Rule, unseen: CellSet, board: &Declaration) -> Vec<(Cell, Cell)> {
    let clues = board.clues().iter().filter(|clue| clue.is(rule));
    let marked: BTreeSet<_> = clues.map(Clue::cell_set).collect();
    let is_bare = |&(one, other): &(Cell, Cell)| {
        let both = CellSet::of(one).with(other);
        !marked.contains(&both) && !both.is_subset(unseen)
    };
    neighbours(board.size()).filter(is_bare).collect()
}

/// Half of a mark shows from either side.
pub(super) fn glimpse(clue: &Clue, lit: CellSet) -> Vec<Clue> {
    Vec::from_iter(clue.cell_set().intersects(lit).then(|| clue.clone()))
}

pub(super) fn drawn(clue: &Clue, mark: EdgeMark) -> Vec<Shape> {
    Vec::from_iter(sides(clue).map(|between| Shape::Edge { between, mark }))
}
