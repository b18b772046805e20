//! The shapes that rules print.

use zeno::Point;

use super::context::{Context, ROUND};
use super::lines::Lines;
use super::{cage, free};
use crate::board::{Cell, Digit};
use crate::order::Order as _;
use crate::picture::Colour;
use crate::picture::figure::{Figures, Pen, barbs, circle, polyline};
use crate::picture::font::Font;
use crate::scene::{CellMark, EdgeMark, Hue, Ink, Layer, Margin, Shape, Stroke};

/// Draws those that belong under the tints and the grid, or those that belong over them.
pub(super) fn draw(board: &Context<'_>, layer: Layer, out: &mut Figures) {
    let mut shapes: Vec<_> = board.scene.backdrop.shapes.iter().collect();
    shapes.order_by_key(|shape| height(shape));
    let mut lines = Lines::default();
    for shape in shapes {
        match (shape, layer) {
            (Shape::Shade { cells, hue }, Layer::Under) => {
                let colour = board.soft(*hue).faded(0.6);
                cells.iter().for_each(|cell| out.block(board.frame.area(cell), colour));
            }
            (Shape::Line { cells, stroke, hue }, Layer::Under) => {
                lines.draw(board, cells, *stroke, *hue, out)
            }
            (Shape::Mark { cell, mark }, Layer::Under) => behind(board, *cell, *mark, out),
            (Shape::Cage { cells, label }, Layer::Over) => cage::draw(board, *cells, label, out),
            (Shape::Edge { between, mark }, Layer::Over) => edge(board, *between, mark, out),
            (Shape::Corner { of, digits }, Layer::Over) => corner(board, *of, digits, out),
            (Shape::Outside { at, text, towards }, Layer::Over) => {
                outside(board, *at, text, *towards, out);
            }
            (Shape::Free(drawing), _) if drawing.layer == layer => free::draw(board, drawing, out),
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

fn behind(board: &Context<'_>, cell: Cell, mark: CellMark, out: &mut Figures) {
    let (frame, centre, grey) = (board.frame, board.frame.centre(cell), board.soft(Hue::Grey));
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
                    board.palette.fore(Ink::CageLine),
                );
            }
        }
    }
}

/// A disc with a rim.
fn button(board: &Context<'_>, centre: Point, radius: f32, face: Colour, out: &mut Figures) {
    let radius = radius * board.frame.cell;
    out.fill(circle(centre, radius), board.palette.fore(Ink::Text));
    out.fill(circle(centre, radius - board.frame.weight(0.02)), face);
}

fn edge(board: &Context<'_>, [one, other]: [Cell; 2], mark: &EdgeMark, out: &mut Figures) {
    let centre = (board.frame.centre(one) + board.frame.centre(other)) / 2.0;
    match mark {
        // The rules call them white and black, so they are that on any paper.
        EdgeMark::WhiteDot => button(board, centre, 0.115, Colour::WHITE, out),
        EdgeMark::BlackDot => button(board, centre, 0.115, Colour::BLACK, out),
        EdgeMark::Text(text) => {
            out.fill(circle(centre, board.frame.cell * 0.145), board.palette.paper);
            out.text(
                board.words(text, Font::Bold, centre, [0.19, 0.3]),
                board.palette.fore(Ink::Clue),
            );
        }
    }
}

fn corner(board: &Context<'_>, of: Cell, digits: &[Digit], out: &mut Figures) {
    let centre = board.frame.area(of).at(1.0, 1.0);
    button(board, centre, 0.26, board.palette.paper, out);
    let lines = digits.chunks(digits.len().div_ceil(2).max(2));
    let middle = (lines.len() as f32 - 1.0) / 2.0;
    for (n, line) in lines.enumerate() {
        let words: Vec<_> = line.iter().map(|&digit| digit.to_string()).collect();
        let at = centre + Point::new(0.0, (n as f32 - middle) * 0.185 * board.frame.cell);
        let text = board.words(&words.join("\u{2009}"), Font::Bold, at, [0.14, 0.34]);
        out.text(text, board.palette.fore(Ink::Clue));
    }
}

fn outside(board: &Context<'_>, at: Margin, text: &str, way: Option<(i8, i8)>, out: &mut Figures) {
    let (frame, colour) = (board.frame, board.palette.fore(Ink::Clue));
    let mut centre = frame.at(f32::from(at.x) + 0.5, f32::from(at.y) + 0.5);
    if let Some((down, across)) = way {
        let way = Point::new(across.into(), down.into()) * frame.cell;
        let (tail, tip, pen) =
            (centre + way * 0.2, centre + way * 0.42, Pen::solid(frame.weight(0.03)));
        out.stroke(polyline([tail, tip]), pen, colour);
        out.stroke(barbs(tip, way, frame.cell * 0.13), pen, colour);
        centre = centre - way * 0.08;
    }
    out.text(board.words(text, Font::Medium, centre, [0.3, 0.8]), colour);
}
