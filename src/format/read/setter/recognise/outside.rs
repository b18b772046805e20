//! Numbers outside the board: little killers and sandwiches.

use super::marks::{Label, Path, Spot};
use super::sketch::Sketch;
use crate::board::Cell;
use crate::format::read::layout::{facing, ray};

const ARROWS: [(char, (isize, isize)); 4] =
    [('↖', (-1, -1)), ('↗', (-1, 1)), ('↙', (1, -1)), ('↘', (1, 1))];

pub(super) fn read(sketch: &mut Sketch<'_>) {
    let size = sketch.size;
    let is_outside = |spot: Spot| spot.cell(size).is_none();
    let mut pointers = sketch.paths();
    pointers.retain(|path| is_outside(path.ends[0]) && path.ends[0].distance(path.ends[1]) < 1.2);
    let backings = sketch.patches();
    let (mut slanting, mut straight) = (Vec::new(), Vec::new());
    for label in sketch.labels().into_iter().filter(|label| is_outside(label.centre)) {
        let number =
            label.text.trim_matches(|symbol| ARROWS.iter().any(|&(arrow, _)| arrow == symbol));
        let Ok(sum) = number.trim().parse::<u16>() else { continue };
        let near = pointers.iter().filter(|path| path.ends[0].distance(label.centre) < 0.75);
        let behind = backings.iter().filter(|patch| patch.centre.distance(label.centre) < 0.1);
        let mut shapes: Vec<_> = behind.map(|patch| patch.at).chain([label.at]).collect();
        let diagonals = diagonals(sketch, &label, sum, near.clone());
        if diagonals.is_empty() {
            straight.push((shapes, facing(size, label.centre.place()), sum));
        } else {
            shapes.extend(near.map(|path| path.at));
            slanting.extend(diagonals.into_iter().map(|cells| (shapes.clone(), Some(cells), sum)));
        }
    }
    for (id, clues) in [("little-killer", slanting), ("sandwich", straight)] {
        let guesses = clues.iter().filter_map(|(_, cells, sum)| Some((cells.clone()?, vec![*sum])));
        if sketch.allows(id) {
            let shapes = clues.iter().filter(|(_, cells, _)| cells.is_some());
            sketch.take(id, guesses, shapes.flat_map(|(shapes, ..)| shapes.clone()));
        }
    }
}

/// The diagonals that a number is the sum of, by the arrows beside it.
fn diagonals<'a>(
    sketch: &Sketch<'_>,
    label: &Label<'_>,
    sum: u16,
    pointers: impl Iterator<Item = &'a Path> + Clone,
) -> Vec<Vec<Cell>> {
    let is_drawn = |(arrow, (down, across)): &(char, (isize, isize))| {
        let points_so = |path: &Path| {
            let (y, x) = (path.ends[1].0 - label.centre.0, path.ends[1].1 - label.centre.1);
            let is_along = y * *down as f32 > 0.05 && x * *across as f32 > 0.05;
            is_along && (path.ends[1].0 - path.ends[0].0).abs() > 0.02
        };
        label.text.contains(*arrow) || pointers.clone().any(points_so)
    };
    // Arrows come in too many forms to know them all, and the sum tells the way as well.
    let is_only_kind = !sketch.prose.allows("sandwich");
    let mut found: Vec<_> = ARROWS
        .iter()
        .map(|way| (is_drawn(way), ray(sketch.size, label.centre.place(), way.1)))
        .collect();
    found.retain(|(_, cells)| {
        !cells.is_empty() && cells.iter().map(|&cell| sketch.digit(cell)).sum::<u16>() == sum
    });
    let is_sure = is_only_kind && found.len() == 1;
    found.into_iter().filter(|(is_drawn, _)| *is_drawn || is_sure).map(|(_, cells)| cells).collect()
}
