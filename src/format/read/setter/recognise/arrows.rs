//! Arrows, whose digits add up to the number in their ring or pill.

use super::marks::{Patch, Path, Spot};
use super::networks::joined;
use super::sketch::{Sketch, alike};
use crate::board::{Cell, CellSet};
use crate::order::Order as _;

pub(super) fn read(sketch: &mut Sketch<'_>) {
    if !sketch.allows("arrow") {
        return;
    }
    let mut rings = sketch.patches();
    rings.retain(|ring| ring.is_bulb() && !ring.cells(sketch.size).is_empty());
    // A hollow ring is likelier than a disc in the same cell, and a pill than a ring.
    rings.order_by_key(|ring| (!ring.fill.is_white(), ring.width.max(ring.height) < 1.2));
    let paths = sketch.paths();
    let headed = paths.iter().filter(|path| path.is_headed && !path.cells.is_empty());
    for group in alike(headed, |path| path.tone) {
        // The shaft may be a plain line, with an arrow only for its last stretch.
        let is_trunk = |path: &&Path| {
            !path.is_headed && path.tone == group[0].tone && path.weight <= group[0].weight
        };
        let trunks: Vec<_> =
            paths.iter().filter(is_trunk).filter(|path| path.cells.len() > 1).collect();
        if !take(sketch, &group, &trunks, &rings) && group.len() <= 40 {
            // Arrows of another meaning may look the same, but they have no ring.
            let ringed: Vec<_> = group
                .iter()
                .copied()
                .filter(|path| ring_of(sketch, path, &rings).is_some())
                .collect();
            take(sketch, &ringed, &[], &rings);
        }
    }
}

/// The ring that a path starts in, or on the rim of.
fn ring_of<'a>(sketch: &Sketch<'_>, path: &Path, rings: &'a [Patch]) -> Option<&'a Patch> {
    let Spot(y, x) = path.ends[0];
    let is_beside = |ring: &&Patch| {
        (y - ring.centre.0).abs() < ring.height / 2.0 + 0.15
            && (x - ring.centre.1).abs() < ring.width / 2.0 + 0.15
    };
    rings.iter().find(|ring| is_beside(ring) || ring.cells(sketch.size).contains(path.cells[0]))
}

fn take(sketch: &mut Sketch<'_>, arrows: &[&Path], trunks: &[&Path], rings: &[Patch]) -> bool {
    let size = sketch.size;
    let mut shapes: Vec<_> = arrows.iter().map(|path| path.at).collect();
    // Every way from a ring that is known so far: the ring's cells, and the cells after them.
    let mut ways: Vec<(CellSet, Vec<Cell>)> = Vec::new();
    let ring_at = |cell: Cell| rings.iter().find(|ring| ring.cells(size).contains(cell));
    for line in joined(trunks.iter().map(|path| path.cells.clone()).collect()) {
        for line in [line.iter().rev().copied().collect(), line] {
            ways.extend(ring_at(line[0]).map(|ring| (ring.cells(size), line.clone())));
        }
    }
    let mut clues = Vec::new();
    let mut waiting = arrows.to_vec();
    // A branch starts on another arrow, which may itself be a branch.
    for _ in 0..4 {
        waiting.retain(|path| {
            let own = ring_of(sketch, path, rings).map(|ring| (ring.cells(size), Vec::new()));
            let inherited = ways.iter().filter_map(|(ring, way)| {
                Some((*ring, way[..way.iter().position(|&cell| cell == path.cells[0])?].to_vec()))
            });
            let complete = |(ring, before): (CellSet, Vec<Cell>)| {
                let shaft = before.into_iter().chain(path.cells.iter().copied());
                (ring, shaft.skip_while(|&cell| ring.contains(cell)).collect::<Vec<_>>())
            };
            let adds_up = |(ring, shaft): &(CellSet, Vec<Cell>)| {
                let number = ring.iter().fold(0_u16, |high, cell| {
                    high.saturating_mul(10).saturating_add(sketch.digit(cell))
                });
                number == shaft.iter().map(|&cell| sketch.digit(cell)).sum::<u16>()
            };
            let Some((ring, shaft)) = own.into_iter().chain(inherited).map(complete).find(adds_up)
            else {
                return true;
            };
            clues.push((
                ring.iter().chain(shaft.iter().copied()).collect(),
                vec![ring.len() as u16],
            ));
            shapes.extend(rings.iter().filter(|it| it.cells(size) == ring).take(1).map(|it| it.at));
            let is_part = |trunk: &&&Path| {
                trunk.cells.iter().all(|cell| ring.contains(*cell) || shaft.contains(cell))
            };
            shapes.extend(trunks.iter().filter(is_part).map(|trunk| trunk.at));
            ways.push((ring, shaft));
            false
        });
    }
    waiting.is_empty() && sketch.take("arrow", clues, shapes)
}
