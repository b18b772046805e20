//! Digits, notes and letters.

use zeno::Point;

use super::context::{Context, ROUND, Square};
use super::keypad::Slot;
use crate::board::Digit;
use crate::picture::Colour;
use crate::picture::figure::{Area, Figures, Pen, Text, circle, polyline};
use crate::picture::font::Font;
use crate::scene::Ink;

/// The most that a note is high, as a share of a cell, so that none is taken for a placed digit.
const LARGEST_NOTE: f32 = 0.24;

pub(super) fn draw(board: &Context<'_>, out: &mut Figures) {
    for square in &board.squares {
        let (tile, ground) = (&square.tile, board.ground(&square.tile));
        if let Some((digit, ink)) = tile.digit {
            placed(board, square, digit, ink, out);
        }
        for (digit, slot, in_corner) in square.keypad.written(tile) {
            let kind = if in_corner { Ink::Corner } else { Ink::Note };
            match tile.chip(digit).filter(|_| !in_corner) {
                Some(ink) => chip(board, digit, slot, ink, out),
                None => {
                    // The lit digit has a glow behind it instead of an ink of its own.
                    let own = Some(tile.note_ink(digit, kind)).filter(|&ink| ink != Ink::SameNote);
                    let ink = own.unwrap_or(kind);
                    let colour = board.palette.legible(board.palette.firmer(ink), ground);
                    let font =
                        if board.palette.paint(kind).italic { Font::Italic } else { Font::Medium };
                    out.text(small(board, &digit.to_string(), font, slot), colour);
                    if ink == Ink::Impossible {
                        strike(board, slot, colour, out);
                    }
                }
            }
        }
        if let (Some(letter), Some(slot)) = (tile.label, square.keypad.label) {
            let is_colour = tile.fill.is_some_and(|ink| Ink::COLOURS.contains(&ink));
            let colour = board.palette.fore(if is_colour { Ink::Faint } else { Ink::Label });
            let mut text = small(board, &letter.to_string(), Font::Bold, slot);
            text.height = board.frame.snap(text.height * 1.1);
            if slot.centre.y < square.keypad.room.top {
                out.fill(circle(slot.centre, slot.radius()), ground);
            }
            out.text(text, board.palette.legible(colour, ground));
        }
    }
}

/// Marks the notes of the lit digit from behind.
pub(super) fn glows(board: &Context<'_>, out: &mut Figures) {
    let paint = board.palette.paint(Ink::SameNote);
    let colour = paint.back.unwrap_or(board.palette.fore(Ink::SameNote).faded(0.3));
    for Square { tile, keypad, .. } in &board.squares {
        for (digit, slot, _) in keypad.written(tile) {
            if tile.note_ink(digit, Ink::Note) == Ink::SameNote && tile.chip(digit).is_none() {
                let half = board.frame.snap(chip_radius(board, slot) * 0.94);
                let centre =
                    Point::new(board.frame.snap(slot.centre.x), board.frame.snap(slot.centre.y));
                out.fill(Area::around(centre, half, half).rounded(half * 0.4), colour);
            }
        }
    }
}

/// Where a placed digit stands, and its height as a share of the cell. Among cages it is lower
/// and smaller, so that it never meets a sum.
pub(super) fn place(board: &Context<'_>, square: &Square) -> (Point, f32) {
    let (down, height) = if square.keypad.caged { (0.545, 0.42) } else { (0.5, 0.47) };
    let height = if board.scene.backdrop.side() > 9 { height * 0.92 } else { height };
    (board.frame.area(square.cell).at(0.5, down), height)
}

fn placed(board: &Context<'_>, square: &Square, digit: Digit, ink: Ink, out: &mut Figures) {
    let (palette, tile) = (board.palette, &square.tile);
    let ((centre, height), paint) = (place(board, square), palette.paint(ink));
    let font = match (paint.bold, paint.italic) {
        (true, _) => Font::Bold,
        (_, true) => Font::Italic,
        _ => Font::Regular,
    };
    let mut colour = palette.fore(if tile.flagged { Ink::Bad } else { ink });
    colour = palette.legible(colour, board.ground(tile));
    if let Some(chip) = tile.chip(digit) {
        let (disc, writing) = chip_colours(board, chip);
        out.fill(circle(centre, board.frame.cell * ROUND), disc);
        colour = writing;
    }
    out.text(board.words(&digit.to_string(), font, centre, [height, 0.76]), colour);
    if tile.flagged {
        // So that it does not depend on telling red.
        let end = |across| centre + Point::new(across, height / 2.0 + 0.09) * board.frame.cell;
        out.block(board.frame.bar(end(-0.17), end(0.17), board.frame.length(0.03)), colour);
    }
}

fn small(board: &Context<'_>, text: &str, font: Font, slot: Slot) -> Text {
    let height = (slot.height * 0.66).min(slot.width * 0.9).min(board.frame.cell * LARGEST_NOTE);
    Text::centred(text, font, board.frame.snap(height), slot.centre, slot.width * 0.88)
}

/// The radius of the disc round a note that is picked out.
pub(super) fn chip_radius(board: &Context<'_>, slot: Slot) -> f32 {
    slot.radius().min(board.frame.cell * LARGEST_NOTE * 0.85)
}

fn chip_colours(board: &Context<'_>, ink: Ink) -> (Colour, Colour) {
    match board.palette.paint(ink).back {
        Some(back) => (back, board.palette.fore(ink)),
        None => (board.palette.fore(ink), board.palette.paper),
    }
}

/// A candidate that is false in a chain is hollow, and one that is removed is struck out, so
/// neither depends on colour.
fn chip(board: &Context<'_>, digit: Digit, slot: Slot, ink: Ink, out: &mut Figures) {
    let (radius, (disc, mut writing)) = (chip_radius(board, slot), chip_colours(board, ink));
    let size = Slot { width: radius * 1.8, height: radius * 1.72, ..slot };
    if ink == Ink::OffNote {
        let (width, rim) = (board.frame.weight(0.022), board.palette.firmer(Ink::Note));
        out.stroke(circle(slot.centre, radius - width / 2.0), Pen::solid(width), rim);
        writing = board.palette.fore(Ink::Text);
    } else {
        out.fill(circle(slot.centre, radius), disc);
    }
    if board.palette.paint(ink).struck && ink != Ink::OffNote {
        strike(
            board,
            Slot { width: radius * 2.0, height: radius * 2.0, ..slot },
            Colour::BLACK.faded(0.6),
            out,
        );
    }
    out.text(small(board, &digit.to_string(), Font::Bold, size), writing);
}

fn strike(board: &Context<'_>, slot: Slot, colour: Colour, out: &mut Figures) {
    let half = Point::new(1.0, 1.0) * slot.radius() * 0.64;
    let pen = Pen::solid(board.frame.weight(0.022));
    out.stroke(polyline([slot.centre - half, slot.centre + half]), pen, colour);
}
