//! A setter's own drawing.

use zeno::{Command, Point};

use super::context::Context;
use crate::picture::Colour;
use crate::picture::figure::{Area, Figures, Pen, Text, barbs, polyline, turn};
use crate::picture::font::{EM, Font};
use crate::scene::{self, Drawing, Figure, Ink, Rgba};

/// From one line of text to the next, in heights of a capital.
const LEADING: f32 = 1.6;

fn in_cells(point: scene::Point) -> Point {
    Point::new(point.x.cells(), point.y.cells())
}

/// What it covers, in cells, if it can be seen at all.
pub(super) fn extent(drawing: &Drawing) -> Option<Area> {
    [drawing.stroke, drawing.fill].into_iter().flatten().find(|colour| colour.0[3] > 0)?;
    let half = drawing.thickness.cells().abs() / 2.0;
    let (centre, size, degrees) = match &drawing.figure {
        Figure::Path { points, .. } => {
            return points
                .iter()
                .map(|&at| Area::around(in_cells(at), half, half))
                .reduce(Area::joined);
        }
        Figure::Patch { centre, width, height, degrees, .. } => (
            centre,
            Point::new(width.cells().abs(), height.cells().abs()) / 2.0 + Point::new(half, half),
            degrees,
        ),
        Figure::Text { centre, text, height, degrees } => {
            let widest = text.lines().map(|line| Font::Medium.width(line)).fold(0.0, f32::max);
            let size = Point::new(widest, text.lines().count() as f32 * LEADING);
            (centre, size * (height.cells().abs() / EM / 2.0), degrees)
        }
    };
    let (sin, cos) = f32::from(*degrees).to_radians().sin_cos();
    let (sin, cos) = (sin.abs(), cos.abs());
    Some(Area::around(in_cells(*centre), size.x * cos + size.y * sin, size.x * sin + size.y * cos))
}

/// Its stroke and its fill, on our paper.
fn colours(board: &Context<'_>, drawing: &Drawing) -> [Option<Colour>; 2] {
    let (palette, both) = (board.palette, [drawing.stroke, drawing.fill]);
    let unchanged = |own: Option<Rgba>| Some(Colour(own?.0));
    match &drawing.figure {
        _ if drawing.dot().is_some() => [Some(palette.fore(Ink::Text)), unchanged(drawing.fill)],
        Figure::Text { centre, .. } if board.dots.contains(centre) => both.map(unchanged),
        Figure::Path { .. } => [
            drawing.stroke.map(|own| palette.adopt_line(own)),
            drawing.fill.map(|own| palette.adopt(own)),
        ],
        _ => both.map(|own| Some(palette.adopt(own?))),
    }
}

pub(super) fn draw(board: &Context<'_>, drawing: &Drawing, out: &mut Figures) {
    let frame = board.frame;
    let place = |point: scene::Point| frame.at(point.x.cells(), point.y.cells());
    let [stroke, fill] = colours(board, drawing);
    // A black dot would be lost on dark paper without a rim.
    let thickness = drawing.thickness.cells().max(if drawing.dot().is_some() { 0.02 } else { 0.0 });
    let pen = Pen::solid(if thickness > 0.0 { frame.weight(thickness) } else { 0.0 });
    let mut path: Vec<Command> = match &drawing.figure {
        Figure::Path { points, .. } => polyline(points.iter().copied().map(place)),
        Figure::Patch { centre, width, height, round, degrees } => {
            let [across, down] =
                [width, height].map(|length| length.cells().abs() * frame.cell / 2.0);
            let radius = if *round { across.min(down) } else { 0.0 };
            let to = turn(place(*centre), f32::from(*degrees));
            let upright = Area::around(Point::ZERO, across, down).rounded(radius);
            upright.iter().map(|part| part.transform(&to)).collect()
        }
        Figure::Text { centre, text, height, degrees } => {
            let Some(colour) = stroke.or(fill) else { return };
            let (height, degrees) = (height.cells() * frame.cell / EM, f32::from(*degrees));
            let middle = (text.lines().count() as f32 - 1.0) / 2.0;
            for (n, line) in text.lines().enumerate() {
                let down = Point::new(0.0, (n as f32 - middle) * LEADING * height);
                let line = Text::centred(line, Font::Medium, height, down, f32::INFINITY);
                let start = turn(place(*centre), degrees).transform_point(line.start);
                out.text(Text { start, degrees, ..line }, colour);
            }
            return;
        }
    };
    if let Some(colour) = fill {
        out.fill(path.clone(), colour);
    }
    if let Figure::Path { points, headed: true } = &drawing.figure
        && let Some(&tip) = points.last()
        && let Some(&before) = points.iter().rev().find(|&&point| point != tip)
    {
        let length = (place(tip).distance_to(place(before)) * 0.6).min(frame.cell * 0.22);
        path.extend(barbs(place(tip), place(tip) - place(before), length));
    }
    if let Some(colour) = stroke {
        out.stroke(path, pen, colour);
    }
}
