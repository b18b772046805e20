//! The shapes that rules print.

use zeno::Point;

use super::lines::Lines;
use super::stage::Stage;
use super::{cage, free};
use crate::board::{Cell, Digit};
use crate::order::Order as _;
use crate::picture::Colour;
use crate::picture::figure::{Figures, Pen, barbs, circle, polyline};
use crate::picture::font::Font;
use crate::scene::{CellMark, EdgeMark, Hue, Ink, Layer, Margin, Shape, Stroke};

/// The radius of a bulb, a ring or a disc, as a share of a cell.
pub(super) const ROUND: f32 = 0.39;

/// Draws those that belong under the tints and the grid, or those that belong over them.
pub(super) fn draw(stage: &Stage<'_>, layer: Layer, out: &mut Figures) {
    let mut shapes: Vec<_> = stage.scene.backdrop.shapes.iter().collect();
    shapes.order_by_key(|shape| height(shape));
    let mut lines = Lines::default();
    for shape in shapes {
        match (shape, layer) {
            (Shape::Shade { cells, hue }, Layer::Under) => {
                let colour = soft(stage, *hue).faded(0.6);
                cells.iter().for_each(|cell| out.block(stage.frame.area(cell), colour));
            }
            (Shape::Line { cells, stroke, hue }, Layer::Under) => {
                lines.draw(stage, cells, *stroke, *hue, out)
            }
            (Shape::Mark { cell, mark }, Layer::Under) => behind(stage, *cell, *mark, out),
            (Shape::Cage { cells, label }, Layer::Over) => cage::draw(stage, *cells, label, out),
            (Shape::Edge { between, mark }, Layer::Over) => edge(stage, *between, mark, out),
            (Shape::Corner { of, digits }, Layer::Over) => corner(stage, *of, digits, out),
            (Shape::Outside { at, text, towards }, Layer::Over) => {
                outside(stage, *at, text, *towards, out);
            }
            (Shape::Free(drawing), _) if drawing.layer == layer => free::draw(stage, drawing, out),
            _ => {}
        }
    }
}

/// The broader a shape, the lower it lies, so that none hides another.
fn height(shape: &Shape) -> u8 {
    match shape {
        Shape::Shade { .. } => 0,
        Shape::Free(drawing) if drawing.layer == Layer::Under => 1,
        Shape::Mark { .. } => 2,
        Shape::Line { stroke: Stroke::Bulb, .. } => 3,
        Shape::Line { stroke: Stroke::Band, .. } => 4,
        Shape::Line { .. } | Shape::Cage { .. } => 5,
        _ => 6,
    }
}

/// A hue that digits and notes can be read on.
pub(super) fn soft(stage: &Stage<'_>, hue: Hue) -> Colour {
    let share = if stage.palette.paper.is_dark() { 0.36 } else { 0.34 };
    stage.palette.fore(hue.ink()).faded(share).over(stage.palette.paper)
}

fn behind(stage: &Stage<'_>, cell: Cell, mark: CellMark, out: &mut Figures) {
    let (frame, centre, grey) = (stage.frame, stage.frame.centre(cell), soft(stage, Hue::Grey));
    match mark {
        CellMark::Circle => out.fill(circle(centre, ROUND * frame.cell), grey),
        CellMark::Square => out.block(frame.area(cell).grown(-frame.length(0.14)), grey),
        CellMark::Inward | CellMark::Outward => {
            out.block(frame.area(cell), grey.faded(0.5));
            let (reach, way) = if mark == CellMark::Outward { (0.44, 1.0) } else { (0.37, -1.0) };
            for side in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(Point::from) {
                let chevron =
                    barbs(centre + side * reach * frame.cell, side * way, frame.cell * 0.1);
                out.stroke(
                    chevron,
                    Pen::solid(frame.weight(0.028)),
                    stage.palette.fore(Ink::CageLine),
                );
            }
        }
    }
}

/// A disc with a rim.
fn button(stage: &Stage<'_>, centre: Point, radius: f32, face: Colour, out: &mut Figures) {
    let radius = radius * stage.frame.cell;
    out.fill(circle(centre, radius), stage.palette.fore(Ink::Text));
    out.fill(circle(centre, radius - stage.frame.weight(0.02)), face);
}

fn edge(stage: &Stage<'_>, [one, other]: [Cell; 2], mark: &EdgeMark, out: &mut Figures) {
    let centre = (stage.frame.centre(one) + stage.frame.centre(other)) / 2.0;
    match mark {
        // The rules call them white and black, so they are that on any paper.
        EdgeMark::WhiteDot => button(stage, centre, 0.115, Colour::WHITE, out),
        EdgeMark::BlackDot => button(stage, centre, 0.115, Colour::BLACK, out),
        EdgeMark::Text(text) => {
            out.fill(circle(centre, stage.frame.cell * 0.145), stage.palette.paper);
            out.text(
                stage.words(text, Font::Bold, centre, [0.19, 0.3]),
                stage.palette.fore(Ink::Clue),
            );
        }
    }
}

fn corner(stage: &Stage<'_>, of: Cell, digits: &[Digit], out: &mut Figures) {
    let centre = stage.frame.area(of).at(1.0, 1.0);
    button(stage, centre, 0.26, stage.palette.paper, out);
    let lines = digits.chunks(digits.len().div_ceil(2).max(2));
    let middle = (lines.len() as f32 - 1.0) / 2.0;
    for (n, line) in lines.enumerate() {
        let words: Vec<_> = line.iter().map(|&digit| digit.to_string()).collect();
        let at = centre + Point::new(0.0, (n as f32 - middle) * 0.185 * stage.frame.cell);
        let text = stage.words(&words.join("\u{2009}"), Font::Bold, at, [0.14, 0.34]);
        out.text(text, stage.palette.fore(Ink::Clue));
    }
}

fn outside(stage: &Stage<'_>, at: Margin, text: &str, way: Option<(i8, i8)>, out: &mut Figures) {
    let (frame, colour) = (stage.frame, stage.palette.fore(Ink::Clue));
    let mut centre = frame.at(f32::from(at.x) + 0.5, f32::from(at.y) + 0.5);
    if let Some((down, across)) = way {
        let way = Point::new(across.into(), down.into()) * frame.cell;
        let (tail, tip, pen) =
            (centre + way * 0.2, centre + way * 0.42, Pen::solid(frame.weight(0.03)));
        out.stroke(polyline([tail, tip]), pen, colour);
        out.stroke(barbs(tip, way, frame.cell * 0.13), pen, colour);
        centre = centre - way * 0.08;
    }
    out.text(stage.words(text, Font::Medium, centre, [0.3, 0.8]), colour);
}
