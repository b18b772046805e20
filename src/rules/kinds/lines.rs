//! What the rules about a line through cells share.

use crate::board::{Cell, CellSet, Size};
use crate::rules::{Clue, Declaration};
use crate::scene::{Drawing, Figure, Hue, Layer, Length, Point, Rgba, Shape, Stroke};
use crate::text::say;

/// The cells of a line that has so many `values`, unless it is malformed. It may come back to a
/// cell, as a loop does.
pub(super) fn path<'a>(
    clue: &'a Clue,
    values: usize,
    board: &mut Declaration,
) -> Option<&'a [Cell]> {
    let longest = board.size().area() + 1;
    let is_sound = (1..=longest).contains(&clue.cells().len()) && clue.values().len() == values;
    if !is_sound {
        board.malformed();
    }
    is_sound.then(|| clue.cells())
}

/// Makes `cells` differ, or reports that there are too many for that.
pub(super) fn all_different(cells: CellSet, board: &mut Declaration) -> bool {
    let (count, most) = (cells.len(), board.size().get());
    if count > most {
        board.flaw(move |clue, language| say!(language, killer::too_large, clue, count, most));
    } else {
        board.distinct(cells);
    }
    count <= most
}

/// Every two cells of a line, in its order, with the number of steps from one to the other.
pub(super) fn spans(cells: &[Cell], reach: usize) -> impl Iterator<Item = (Cell, Cell, usize)> {
    (1..=reach.min(cells.len())).flat_map(move |steps| {
        cells.iter().zip(&cells[steps..]).map(move |(&one, &other)| (one, other, steps))
    })
}

/// The stretches of a line that are `lit` and have more than one cell.
pub(super) fn stretches(clue: &Clue, lit: CellSet) -> impl Iterator<Item = &[Cell]> {
    clue.cells().split(move |&cell| !lit.contains(cell)).filter(|stretch| stretch.len() > 1)
}

/// What is `lit` of a line whose every stretch obeys the same rule.
pub(super) fn in_pieces(clue: &Clue, lit: CellSet) -> Vec<Clue> {
    let piece = |cells: &[Cell]| Clue::new(clue.rule(), cells.to_vec(), clue.values().to_vec());
    stretches(clue, lit).map(piece).collect()
}

/// How many king's moves apart two cells are.
pub(super) fn distance(one: Cell, other: Cell) -> usize {
    one.y().abs_diff(other.y()).max(one.x().abs_diff(other.x()))
}

/// A line's look. Where a setter made it jump over cells, a thin stroke bridges the gap.
pub(super) fn drawn(cells: &[Cell], stroke: Stroke, hue: Hue, size: Size) -> Vec<Shape> {
    let cells = &cells[..cells.len().min(size.area() + 1)];
    let runs = cells.chunk_by(|&one, &other| distance(one, other) == 1).enumerate();
    let pieces = runs.map(|(n, run)| {
        let stroke = match stroke {
            Stroke::Bulb if n > 0 => Stroke::Band,
            Stroke::Arrow { ringed } => {
                Stroke::Arrow { ringed: if n > 0 { 0 } else { ringed.min(run.len()) } }
            }
            _ => stroke,
        };
        Shape::Line { cells: run.to_vec(), stroke, hue }
    });
    let jumps = spans(cells, 1).filter(|&(one, other, _)| distance(one, other) > 1);
    let bridges = jumps.map(|(one, other, _)| {
        let centre = |cell: Cell| Point::at(cell.y() as f32 + 0.5, cell.x() as f32 + 0.5);
        Shape::Free(Drawing {
            figure: Figure::Path { points: vec![centre(one), centre(other)], headed: false },
            layer: Layer::Under,
            stroke: Some(Rgba([160, 160, 160, 255])),
            thickness: Length::of(0.08),
            fill: None,
        })
    });
    pieces.chain(bridges).collect()
}
