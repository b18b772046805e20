//! Regions and groups of cells, in the one form that a puzzle's code needs.

use crate::board::{Cell, CellSet, Size};
use crate::rules::Clue;
use crate::rules::kinds::{Jigsaw, Latin};

/// The clues for a board with these regions: none for the usual boxes.
pub(super) fn regions(size: Size, regions: impl IntoIterator<Item = CellSet>) -> Vec<Clue> {
    let regions: Vec<_> = regions.into_iter().filter(|cells| !cells.is_empty()).collect();
    let is_line = |cells: &CellSet| {
        let is_along = |place: fn(Cell) -> usize| {
            cells.iter().all(|cell| Some(place(cell)) == cells.first().map(place))
        };
        cells.len() == size.get() && (is_along(Cell::x) || is_along(Cell::y))
    };
    if regions.iter().all(is_line) {
        Vec::from_iter(size.box_shape().map(|_| Clue::bare(&Latin)))
    } else if size.box_shape().is_some() && size.boxes().all(|cells| regions.contains(&cells)) {
        Vec::new()
    } else {
        regions.into_iter().map(Jigsaw::region).collect()
    }
}

/// Boxes so many cells high, which need not be the usual way round.
pub(super) fn boxes(size: Size, height: usize) -> Vec<Clue> {
    let width = size.get() / height;
    regions(size, grouped(size, |cell| Some((cell.y() / height, cell.x() / width))))
}

/// The clues of a map that gives each cell the name of its region, if `name` is one. No puzzle or
/// solution can look so: its equal digits never touch.
pub(super) fn of_map<T: PartialEq>(size: Size, name: impl Fn(Cell) -> T) -> Option<Vec<Clue>> {
    // Most grids fail at their first cell, which spares finding their pieces.
    size.neighbours(Cell::FIRST).iter().find(|&next| name(next) == name(Cell::FIRST))?;
    let found = pieces(size, size.cells(), |one, other| name(one) == name(other));
    found.iter().all(|piece| piece.len() == size.get()).then(|| regions(size, found))
}

/// The cells that have the same name, for each name, by their first cells.
pub(super) fn grouped<T: PartialEq>(size: Size, name: impl Fn(Cell) -> Option<T>) -> Vec<CellSet> {
    let mut groups: Vec<(T, CellSet)> = Vec::new();
    for (cell, name) in size.cells().iter().filter_map(|cell| Some((cell, name(cell)?))) {
        match groups.iter_mut().find(|(known, _)| *known == name) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((name, CellSet::of(cell))),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}

/// The pieces that `cells` fall into, where two that share an edge hold together if `joins` says.
pub(super) fn pieces(
    size: Size,
    mut cells: CellSet,
    joins: impl Fn(Cell, Cell) -> bool,
) -> Vec<CellSet> {
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        let (mut piece, mut edge) = (CellSet::of(first), vec![first]);
        while let Some(from) = edge.pop() {
            for to in ((size.neighbours(from) & cells) - piece).iter().filter(|&to| joins(from, to))
            {
                piece.insert(to);
                edge.push(to);
            }
        }
        cells -= piece;
        pieces.push(piece);
    }
    pieces
}

/// The cells met by steps from a place outside the board, as an outside clue looks along them.
pub(super) fn ray(size: Size, (y, x): (isize, isize), (down, across): (isize, isize)) -> Vec<Cell> {
    (1..=17).map_while(|far| size.step(Cell::FIRST, y + far * down, x + far * across)).collect()
}

/// The row or column that faces a place just outside the board, from that side inwards.
pub(super) fn facing(size: Size, place: (isize, isize)) -> Option<Vec<Cell>> {
    let rays = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| ray(size, place, step));
    rays.into_iter().find(|cells| cells.len() == size.get())
}
