//! Lines that are drawn in pieces, or that branch.

use crate::board::{Cell, CellSet};
use crate::order::Order as _;
use crate::rules::Rules;

/// Two cells that a line joins directly.
type Edge = [Cell; 2];

/// The lines that pieces make when those that meet end to end are put together.
pub(super) fn joined(mut pieces: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    while let Some(mut line) = pieces.pop() {
        for _ in 0..2 {
            while let Some(&end) = line.last().filter(|&&end| end != line[0])
                && let Some(at) =
                    pieces.iter().position(|it| it[0] == end || it[it.len() - 1] == end)
            {
                let mut piece = pieces.swap_remove(at);
                if piece[0] != end {
                    piece.reverse();
                }
                line.extend(&piece[1..]);
            }
            line.reverse();
        }
        lines.push(line);
    }
    lines
}

/// A walk over all of each network, where a piece that ends on another is a branch of it and,
/// if `crossings_join`, so is one that crosses it.
pub(super) fn walks(pieces: &[Vec<Cell>], crossings_join: bool) -> Vec<Vec<Cell>> {
    let start = |edges: &[Edge]| {
        let cells = edges.as_flattened().iter();
        cells
            .clone()
            .min_by_key(|&cell| cells.clone().filter(|&other| other == cell).count())
            .copied()
    };
    networks(pieces, crossings_join)
        .iter()
        .filter_map(|edges| Some(walk(edges, start(edges)?)))
        .collect()
}

/// For each place where a network crosses from one region into another, a walk over all of it
/// on both sides. Sums that are equal across every crossing are equal throughout.
pub(super) fn crossings(
    pieces: &[Vec<Cell>],
    crossings_join: bool,
    rules: &Rules,
) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    for edges in networks(pieces, crossings_join) {
        let is_inside = |[one, other]: &Edge| rules.region_of(*one) == rules.region_of(*other);
        let (inside, across): (Vec<_>, Vec<_>) = edges.into_iter().partition(is_inside);
        let both = |[one, other]: Edge| {
            walk(&inside, one).into_iter().rev().chain(walk(&inside, other)).collect()
        };
        found.extend(across.into_iter().map(both));
    }
    found
}

/// Whether some cell has lines to three others.
pub(super) fn has_forks(pieces: &[Vec<Cell>]) -> bool {
    let edges = edges(pieces.iter());
    let cells = edges.as_flattened();
    cells.iter().any(|cell| cells.iter().filter(|&other| other == cell).count() > 2)
}

fn networks(pieces: &[Vec<Cell>], crossings_join: bool) -> Vec<Vec<Edge>> {
    let reaches = |one: &[Cell], other: &[Cell]| {
        let ends = [one[0], one[one.len() - 1]];
        if crossings_join { one } else { &ends }.iter().any(|cell| other.contains(cell))
    };
    let mut groups: Vec<Vec<&Vec<Cell>>> = Vec::new();
    for piece in pieces {
        let touches = |other: &&Vec<Cell>| reaches(piece, other) || reaches(other, piece);
        let joined: Vec<_> =
            groups.extract_if(.., |group| group.iter().any(touches)).flatten().collect();
        groups.push([joined, vec![piece]].concat());
    }
    groups.into_iter().map(|group| edges(group.into_iter())).collect()
}

fn edges<'a>(pieces: impl Iterator<Item = &'a Vec<Cell>>) -> Vec<Edge> {
    let edge = |step: &[Cell]| [step[0].min(step[1]), step[0].max(step[1])];
    let mut edges: Vec<_> = pieces.flat_map(|piece| piece.windows(2).map(edge)).collect();
    edges.order();
    edges.dedup();
    edges
}

/// A way from `start` through every cell that the edges reach, going back where a branch ends.
fn walk(edges: &[Edge], start: Cell) -> Vec<Cell> {
    let (mut walk, mut way_back, mut seen) = (vec![start], vec![start], CellSet::of(start));
    let mut length = 1;
    while let Some(&from) = way_back.last() {
        let beside = edges.iter().filter(|edge| edge.contains(&from)).flatten();
        match beside.copied().find(|&cell| !seen.contains(cell)) {
            Some(next) => {
                seen.insert(next);
                way_back.push(next);
                length = walk.len() + 1;
            }
            None => drop(way_back.pop()),
        }
        walk.extend(way_back.last());
    }
    walk.truncate(length);
    walk
}
