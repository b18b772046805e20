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
        // A sum may be drawn apart from its cage, in the corner of one of its cells.
        let in_corner = |cell: Cell| {
            let corner = Spot(cell.y() as f32 + 0.2, cell.x() as f32 + 0.2);
            labels.iter().find(|it| it.centre.distance(corner) < 0.19)
        };
        let apart = cells.iter().filter(|_| label.is_empty()).find_map(in_corner);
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
    let told = told_sum(sketch, &areas).filter(|_| !has_sums && !are_houses);
    let with_sum =
        told.iter().flat_map(|&sum| distinct().map(move |(cells, _)| (cells, vec![sum])));
    let _ = sketch.take("killer", with_sum, shapes())
        || (are_houses && sketch.take("extra-region", distinct(), shapes()))
        || (sketch.allows("clone")
            && !has_sums
            && sketch.take("clone", clones(sketch, &areas), shapes()))
        || (sketch.allows("killer") && sketch.take("killer", distinct(), shapes()))
        || (sketch.allows("extra-region") && sketch.take("extra-region", distinct(), shapes()));
}

/// The sum that all these cages have, if the prose gives it in place of their corners.
fn told_sum(sketch: &Sketch<'_>, areas: &[CellSet]) -> Option<u16> {
    let sum = areas.first()?.iter().map(|cell| sketch.digit(cell)).sum::<u16>();
    let mut words = sketch.prose.about("killer").flat_map(|it| it.split([' ', '.', ',', ';']));
    words.any(|word| word.parse() == Ok(sum)).then_some(sum)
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
