//! A dashed outline just inside a group of cells, with its sum in a gap at the first corner.

use zeno::{Command, PathBuilder, Point};

use super::context::Context;
use crate::board::CellSet;
use crate::picture::figure::{Area, Figures, Text};
use crate::picture::font::Font;
use crate::scene::{Hue, Ink, Shape};

const INSET: f32 = 0.085;
/// From the start of one dash to the start of the next.
const PITCH: f32 = 0.125;

/// Tints the inside of each cage while the board is in play, and the cursor's own more strongly.
/// Under a hint or among other clues the tints would only be in the way.
pub(super) fn tints(board: &Context<'_>, out: &mut Figures) {
    let (scene, frame) = (board.scene, board.frame);
    let Some(cursor) = scene.cursor else { return };
    let mut cages = Vec::new();
    for shape in &scene.backdrop.shapes {
        match shape {
            Shape::Cage { cells, .. } => cages.push(*cells),
            Shape::Edge { .. } | Shape::Corner { .. } | Shape::Outside { .. } => {}
            _ => return,
        }
    }
    for (cells, hue) in Hue::apart(&cages) {
        let share = if (cells - scene.fog).contains(cursor) { 0.26 } else { 0.11 };
        let colour = board.palette.fore(hue.ink()).faded(share).over(board.palette.paper);
        // Every cell, pair and square of four, so that the inner corners stay clear.
        for (first, (down, across)) in
            cells.iter().flat_map(|cell| [(0, 0), (0, 1), (1, 0), (1, 1)].map(|span| (cell, span)))
        {
            let (y, x) = (first.y() as isize, first.x() as isize);
            let own = |y, x| scene.backdrop.cell(y, x).filter(|&cell| cells.contains(cell));
            if let (Some(last), Some(_), Some(_)) =
                (own(y + down, x + across), own(y + down, x), own(y, x + across))
            {
                let both = frame.area(first).joined(frame.area(last));
                out.block(both.grown(-frame.snap(INSET * frame.cell)), colour);
            }
        }
    }
}

pub(super) fn draw(board: &Context<'_>, cells: CellSet, label: &str, out: &mut Figures) {
    let frame = board.frame;
    let Some(first) = cells.iter().min_by_key(|cell| (cell.y(), cell.x())) else { return };
    // The least that is easy to read, in pixels or in points.
    let height = (if frame.crisp { 9.0 } else { 5.0 } / frame.cell).clamp(0.165, 0.2);
    let height = frame.length(height).min(frame.cell * 0.85 / Font::Bold.width(label));
    let corner = frame.area(first).at(0.065, 0.065);
    let text = Text::new(label, Font::Bold, height, corner + Point::new(0.0, height));
    let size = Point::new(text.width(), height) / 2.0;
    let gap = Area::around(corner + size, size.x, size.y).grown(frame.cell * 0.035);

    let (width, mut path) = (frame.length(1.0 / 60.0), Vec::<Command>::new());
    for (mut from, mut to) in sides(board, cells) {
        for end in [&mut from, &mut to] {
            *end = Point::new(frame.snap(end.x), frame.snap(end.y));
        }
        let is_in_gap = |end: Point| gap.shared(Area::around(end, 0.01, 0.01)).is_some();
        if !label.is_empty() && is_in_gap(from) {
            from = if from.y == to.y {
                Point::new(gap.right, from.y)
            } else {
                Point::new(from.x, gap.bottom)
            };
        }
        // A side begins and ends with half a dash, so that every corner is whole.
        let count = (from.distance_to(to) / (PITCH * frame.cell).max(5.0 * width)).round().max(1.0);
        let at = |dashes: f32| from + (to - from) * (dashes / count).clamp(0.0, 1.0);
        for n in (0..=count as u16).map(f32::from).filter(|_| from.x <= to.x && from.y <= to.y) {
            let dash = frame.bar(at(n - 0.22), at(n + 0.22), width);
            path.add_rect(dash.at(0.0, 0.0), dash.width(), dash.height());
        }
    }
    out.fill(path, board.palette.fore(Ink::CageLine));
    let ground = board.ground(&board.square(first).tile);
    out.text(text, board.palette.legible(board.palette.fore(Ink::Clue), ground));
}

/// The straight sides of the outline, each running right or down.
fn sides(board: &Context<'_>, cells: CellSet) -> Vec<(Point, Point)> {
    let has = |(x, y)| board.scene.backdrop.cell(y, x).is_some_and(|cell| cells.contains(cell));
    let mut sides = Vec::new();
    for (cell, out) in
        cells.iter().flat_map(|cell| [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|out| (cell, out)))
    {
        let along: (isize, isize) = if out.0 == 0 { (1, 0) } else { (0, 1) };
        let inner = |n: isize| (cell.x() as isize + n * along.0, cell.y() as isize + n * along.1);
        let outer = |n| (inner(n).0 + out.0, inner(n).1 + out.1);
        let borders = |n| has(inner(n)) && !has(outer(n));
        if !borders(0) || borders(-1) {
            continue;
        }
        let last = (0..).take_while(|&n| borders(n)).last().unwrap_or(0);
        // Where the cage goes on, the side turns away round an inner corner, past the cell's edge.
        let end = |n: isize, way: isize| {
            let reach = 0.5 + if has(inner(n + way)) { INSET } else { -INSET };
            let place = |cell: isize, along: isize, out: isize| {
                cell as f32 + 0.5 + (along * way) as f32 * reach + out as f32 * (0.5 - INSET)
            };
            board.frame.at(place(inner(n).0, along.0, out.0), place(inner(n).1, along.1, out.1))
        };
        sides.push((end(0, -1), end(last, 1)));
    }
    sides
}
