//! The cells themselves: their tints, lines, fog and numbers.

use zeno::Point;

use super::context::Context;
use super::extent::{self, NUMBERS};
use crate::picture::Colour;
use crate::picture::figure::{Figures, Pen};
use crate::picture::font::Font;
use crate::scene::{Hue, Ink};

const THIN: f32 = 1.0 / 64.0;
const HEAVY: f32 = 1.0 / 21.0;

/// Tints the pieces of a jigsaw while it is in play, unless it has clues that they would muddle.
pub(super) fn regions(board: &Context<'_>, out: &mut Figures) {
    let (backdrop, palette) = (&board.scene.backdrop, board.palette);
    if board.scene.cursor.is_none() || backdrop.is_boxed() || !backdrop.shapes.is_empty() {
        return;
    }
    for (cells, hue) in Hue::apart(&backdrop.regions) {
        let colour = palette.fore(hue.ink()).faded(0.11).over(palette.paper);
        cells.iter().for_each(|cell| out.block(board.frame.area(cell), colour));
    }
}

pub(super) fn tints(board: &Context<'_>, out: &mut Figures) {
    for square in &board.squares {
        out.block(board.frame.area(square.cell), board.tint(&square.tile));
    }
}

/// A ring, so that the cursor shows on any tint and among selected cells.
pub(super) fn cursor(board: &Context<'_>, out: &mut Figures) {
    let (Some(cell), frame) = (board.scene.cursor, board.frame) else { return };
    let ink = board.square(cell).tile.fill.unwrap_or(Ink::Cursor);
    let back = board.palette.paint(ink).back.unwrap_or(board.palette.fore(Ink::Accent));
    let lift = if board.palette.paper.is_dark() { Colour::WHITE } else { Colour::BLACK };
    let width = board.line_width(HEAVY);
    // It keeps clear of the walls, unless it would then run through a sum.
    let inset = if board.square(cell).keypad.caged { 0.0 } else { board.line_width(HEAVY / 2.0) };
    let ring = frame.area(cell).grown(-width / 2.0 - inset);
    out.stroke(ring.rounded(frame.cell * 0.05), Pen::solid(width), lift.faded(0.35).over(back));
}

pub(super) fn lines(board: &Context<'_>, out: &mut Figures) {
    let (backdrop, frame) = (&board.scene.backdrop, board.frame);
    let side = backdrop.side() as isize;
    let thin = board.line_width(THIN);
    // On paper no line is thinner than a printer's dot, so walls need more to stand out.
    let heavy = board.line_width(HEAVY).max(thin * if frame.crisp { 2.0 } else { 3.6 });
    let mut walls = Vec::new();
    for upright in [false, true] {
        let turned = |line, along| if upright { (along, line) } else { (line, along) };
        let at = |line, along| {
            let (y, x) = turned(line, along);
            frame.at(x as f32, y as f32)
        };
        let cell = |line, along| {
            let (y, x) = turned(line, along);
            backdrop.cell(y, x)
        };
        for line in 0..=side {
            let is_wall = |along| backdrop.is_wall(cell(line - 1, along), cell(line, along));
            let (kinds, mut from) = ((0..side).map(is_wall).collect::<Vec<_>>(), 0);
            for same in kinds.chunk_by(|one, other| one == other) {
                let to = from + same.len() as isize;
                if same[0] {
                    walls.push(frame.bar(at(line, from), at(line, to), heavy));
                } else {
                    let bar = frame.bar(at(line, from), at(line, to), thin);
                    out.block(bar, board.palette.fore(Ink::CellLine));
                }
                from = to;
            }
        }
    }
    let colour = board.palette.firmer(Ink::BoxLine);
    walls.into_iter().for_each(|wall| out.block(wall, colour));
}

/// Covers whatever the rules drew in the fogged cells.
pub(super) fn fog(board: &Context<'_>, out: &mut Figures) {
    if board.scene.fog.is_empty() {
        return;
    }
    for square in board.squares.iter().filter(|square| square.tile.fog) {
        out.block(board.frame.area(square.cell), board.ground(&square.tile));
    }
    // The grid shows through, but is not drawn again over the dots that stand on it.
    let mut grid = Figures::default();
    lines(board, &mut grid);
    for square in board.squares.iter().filter(|square| square.tile.fog) {
        let area = board.frame.area(square.cell);
        for line in &grid.0 {
            if let Some(part) = line.form.bounds().shared(area) {
                out.block(part, line.colour);
            }
        }
    }
}

pub(super) fn numbers(board: &Context<'_>, out: &mut Figures) {
    let (scene, frame) = (board.scene, board.frame);
    let edge = extent::numbers(&scene.backdrop);
    let height = if frame.crisp { (8.0 / frame.cell).clamp(0.15, 0.24) } else { 0.15 };
    for n in (0..scene.backdrop.side()).filter(|_| scene.numbered) {
        let middle = n as f32 + 0.5;
        for at in [Point::new(middle, edge.y), Point::new(edge.x, middle)] {
            let (number, at) = ((n + 1).to_string(), frame.at(at.x, at.y));
            let text = board.words(&number, Font::Medium, at, [height, NUMBERS]);
            out.text(text, board.palette.fore(Ink::Faint));
        }
    }
}
