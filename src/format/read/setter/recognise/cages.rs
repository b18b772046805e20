//! Cages: Killer cages, extra regions and clones.

use super::marks::Spot;
use super::sketch::{Guess, Sketch, alike};
use crate::board::{Cell, CellSet};
use crate::scene::Shape;

pub(super) fn read(sketch: &mut Sketch<'_>) {
    let labels = sketch.labels();
    let (mut summed, mut bare) = (Vec::new(), Vec::new());
    for (at, shape) in sketch.shapes() {
        let Shape::Cage { cells, label } = shape else { continue };
        let Some(first) = cells.first() else { continue };
        // A sum may be drawn apart from its cage, in the same corner.
        let corner = Spot(first.y() as f32 + 0.2, first.x() as f32 + 0.2);
        let apart = labels.iter().find(|it| label.is_empty() && it.centre.distance(corner) < 0.19);
        match apart.map_or(label.as_str(), |label| label.text).parse::<u16>() {
            Ok(sum) => summed.push((
                vec![at].into_iter().chain(apart.map(|it| it.at)).collect::<Vec<_>>(),
                *cells,
                sum,
            )),
            Err(_) => bare.push((at, *cells, label.is_empty())),
        }
    }
    let cages = summed.iter().map(|(_, cells, sum)| (cells.iter().collect(), vec![*sum]));
    let has_sums =
        sketch.take("killer", cages, summed.iter().flat_map(|(shapes, ..)| shapes.clone()));
    if !has_sums && !summed.is_empty() {
        return;
    }
    // A label that is no sum says something of its own, so its cage stays as it was drawn.
    let shapes = || bare.iter().filter(|(.., is_blank)| *is_blank).map(|&(at, ..)| at);
    let areas: Vec<_> = bare.iter().map(|&(_, cells, _)| cells).collect();
    let distinct = || areas.iter().map(|cells| (cells.iter().collect(), Vec::new()));
    let are_houses = !has_sums && areas.iter().all(|cells| cells.len() == sketch.size.get());
    let _ = (are_houses && sketch.take("extra-region", distinct(), shapes()))
        || (sketch.prose.allows("clone")
            && !has_sums
            && sketch.take("clone", clones(sketch, &areas), shapes()))
        || (sketch.prose.allows("killer") && sketch.take("killer", distinct(), shapes()))
        || (sketch.prose.allows("extra-region")
            && sketch.take("extra-region", distinct(), shapes()));
}

/// Clues that make areas with the same shape and digits copies, if every area has a copy.
pub(super) fn clones(sketch: &Sketch<'_>, areas: &[CellSet]) -> Vec<Guess> {
    let look = |area: &&CellSet| {
        let first = area.first().unwrap_or(Cell::FIRST);
        area.iter().map(|cell| (cell.slot() - first.slot(), sketch.digit(cell))).collect::<Vec<_>>()
    };
    let groups = alike(areas.iter().take(40), look);
    if groups.iter().any(|group| group.len() < 2) {
        return Vec::new();
    }
    let pairs = groups.iter().flat_map(|group| group.windows(2));
    pairs.map(|pair| (pair[0].iter().chain(*pair[1]).collect(), Vec::new())).collect()
}
