//! Marks on an edge, on a corner or in a cell: dots, X and V, quadruples and shading.

use super::cages::clones;
use super::marks::{Label, Patch, Spot};
use super::sketch::{Guess, Sketch, alike};
use crate::board::{Cell, CellSet};

use crate::order::Order as _;
use crate::rules::{Clue, kinds};

pub(super) fn read(sketch: &mut Sketch<'_>) {
    letters(sketch);
    dots(sketch);
    quadruples(sketch);
    let mut shades = sketch.patches();
    shades.retain(|patch| patch.can_be_seen() && patch.width.min(patch.height) > 0.45);
    shades.retain(|patch| !patch.cells(sketch.size).is_empty());
    let look = |patch: &Patch| (patch.fill, patch.is_round, patch.is_turned, patch.width > 0.95);
    alike(shades, look).iter().for_each(|group| shading(sketch, group));
}

/// The small patches that only set off what is written at a spot.
fn behind(patches: &[Patch], spot: Spot) -> impl Iterator<Item = usize> {
    patches
        .iter()
        .filter(move |it| it.centre.distance(spot) < 0.15 && it.width < 0.9)
        .map(|it| it.at)
}

fn letters(sketch: &mut Sketch<'_>) {
    let mut patches = sketch.patches();
    patches.retain(|patch| patch.fill.is_white());
    for (letter, sum) in [("X", 10), ("V", 5), ("XV", 15)] {
        let mut labels = sketch.labels();
        labels.retain(|it| {
            it.text.eq_ignore_ascii_case(letter) && it.centre.touching(sketch.size).len() == 2
        });
        let size = sketch.size;
        let guesses =
            labels.iter().map(|it| (it.centre.touching(size).iter().collect(), vec![sum]));
        let shapes = labels.iter().flat_map(|it| behind(&patches, it.centre).chain([it.at]));
        sketch.take("xv", guesses, shapes);
    }
}

fn dots(sketch: &mut Sketch<'_>) {
    let (size, labels) = (sketch.size, sketch.labels());
    let mut dots = sketch.patches();
    dots.retain(|dot| {
        dot.width.max(dot.height) < 0.6 && dot.can_be_seen() && dot.centre.touching(size).len() == 2
    });
    let label = |dot: &Patch| labels.iter().find(|label| label.centre.distance(dot.centre) < 0.15);
    for group in alike(dots, |dot| (dot.fill, dot.is_round)) {
        let number = |dot: &Patch| label(dot).and_then(|label| label.text.parse::<u16>().ok());
        // The word for each dot, and the two values of its usual clue.
        let mut meanings = [("white", 0, 1), ("black", 1, 2)];
        meanings.order_by_key(|&(colour, ..)| (colour == "black") != group[0].fill.is_black());
        let shapes =
            || group.iter().flat_map(|dot| label(dot).map(|it| it.at).into_iter().chain([dot.at]));
        let _ = meanings.into_iter().any(|(colour, kind, usual)| {
            let guess = |dot: &Patch| {
                (
                    dot.centre.touching(size).iter().collect(),
                    vec![kind, number(dot).unwrap_or(usual)],
                )
            };
            sketch.allows(colour) && sketch.take("kropki", group.iter().map(guess), shapes())
        });
    }
}

fn quadruples(sketch: &mut Sketch<'_>) {
    let (size, patches) = (sketch.size, sketch.patches());
    let corner = |Spot(y, x)| Spot(y.round(), x.round());
    let is_in_ring = |label: &Label<'_>| {
        let corner = corner(label.centre);
        label.centre.distance(corner) < 0.35
            && behind(&patches, corner).count() > 0
            && corner.touching(size).len() == 4
    };
    let (mut guesses, mut shapes) = (Vec::<Guess>::new(), Vec::new());
    for group in alike(sketch.labels().into_iter().filter(is_in_ring), |label| corner(label.centre))
    {
        let symbols = group.iter().flat_map(|label| label.text.chars());
        let mut digits: Vec<_> =
            symbols.filter_map(|symbol| Some(symbol.to_digit(10)? as u16)).collect();
        digits.order();
        if !digits.is_empty() {
            guesses.push((corner(group[0].centre).touching(size).iter().collect(), digits));
            shapes.extend(
                group.iter().map(|label| label.at).chain(behind(&patches, corner(group[0].centre))),
            );
        }
    }
    if sketch.allows("quadruple") {
        sketch.take("quadruple", guesses, shapes);
    }
}

/// Two shapes that make up the cells, of which the second is the first moved, digits and all.
fn halves(sketch: &Sketch<'_>, cells: CellSet) -> Vec<CellSet> {
    let split = |copy: Cell| {
        let first = cells.first()?;
        let (down, across) =
            (copy.y() as isize - first.y() as isize, copy.x() as isize - first.x() as isize);
        let (mut left, mut half) = (cells, CellSet::EMPTY);
        while let Some(cell) = left.first() {
            let twin = sketch.size.step(cell, down, across).filter(|&it| left.contains(it))?;
            (sketch.digit(cell) == sketch.digit(twin)).then_some(())?;
            (left, half) = (left.without(cell).without(twin), half.with(cell));
        }
        Some(vec![half, cells - half])
    };
    cells.iter().skip(1).find_map(split).unwrap_or_default()
}

fn shading(sketch: &mut Sketch<'_>, group: &[Patch]) {
    let size = sketch.size;
    let cells = group.iter().fold(CellSet::EMPTY, |all, patch| all | patch.cells(size));
    let shapes = || group.iter().map(|patch| patch.at);
    let each = |cells: CellSet, values: &[u16]| -> Vec<Guess> {
        cells.iter().map(|cell| (vec![cell], values.to_vec())).collect()
    };
    let areas: Vec<_> = cells.pieces().collect();
    let whole = |area: &CellSet| (area.iter().collect(), Vec::new());
    let houses: Vec<Guess> = if cells.len() == size.get() {
        vec![whole(&cells)]
    } else {
        areas.iter().map(whole).collect()
    };
    let parity = cells.first().map_or(0, |cell| sketch.digit(cell) % 2);
    let mut meanings = vec![
        (
            "extra-region",
            if houses.iter().all(|(cells, _)| cells.len() == size.get()) {
                houses
            } else {
                Vec::new()
            },
        ),
        ("odd-even", each(cells, &[parity])),
        ("clone", clones(sketch, &areas)),
        ("clone", clones(sketch, &halves(sketch, cells))),
    ];
    meanings.retain(|(id, _)| sketch.allows(id));
    if let Some(at) = meanings.iter().position(|(id, it)| sketch.take(id, it.clone(), shapes())) {
        // Regions may hold each digit once and be copies as well.
        let copies = meanings.into_iter().skip(at + 1).find(|(id, _)| *id == "clone");
        if let Some((id, guesses)) = copies.filter(|_| sketch.prose.mentions("clone")) {
            sketch.take(id, guesses, []);
        }
        return;
    }
    // The same grey serves for both, and the small marks that tell them apart vary.
    let outdoes = |&cell: &Cell| {
        (size.neighbours(cell) - cells).iter().all(|other| sketch.digit(other) < sketch.digit(cell))
    };
    let highest: CellSet = cells.iter().filter(outdoes).collect();
    let highest = if sketch.allows("maximum") { highest } else { CellSet::EMPTY };
    let both = [("maximum", highest), ("minimum", cells - highest)];
    let clues = both.iter().flat_map(|&(id, cells)| {
        let rule = kinds::from_id(id).filter(|_| sketch.allows(id));
        cells.iter().map(move |cell| Some(Clue::new(rule?, [cell], [])))
    });
    if let Some(clues) = clues.collect::<Option<_>>()
        && sketch.take_clues(clues)
    {
        let is_inside = |end: &Spot| end.cell(size).is_some_and(|cell| cells.contains(cell));
        let chevrons = sketch
            .paths()
            .into_iter()
            .filter(|path| path.cells.len() < 2 && path.ends.iter().all(is_inside));
        sketch.erase(chevrons.map(|path| path.at).chain(shapes()));
    }
}
