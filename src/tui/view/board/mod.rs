//! A scene in characters.
//!
//! Shapes are first brought down to [`Prints`], which decide the [`Geometry`] that a board needs.
//! Then a sheet is painted from the ground up: tints, lines, clues, and what the cells hold.

mod cell;
mod clues;
mod free;
mod ground;
mod lines;
mod notes;
mod print;
mod scale;
mod sheet;
mod spot;
mod strokes;
#[cfg(test)]
mod tests;
mod window;

use ratatui::layout::Rect;

pub(super) use ground::tints_cages;
pub(super) use print::Prints;

pub(super) use scale::{Geometry, Ruling, Scale};
use sheet::Sheet;
use window::Window;

use super::Canvas;
use crate::scene::Scene;

/// Draws a board in `area`, or as much of it round the cursor as fits. Says whether all its clues
/// could be drawn.
pub(super) fn draw(
    scene: &Scene,
    prints: &Prints,
    geometry: &Geometry,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> bool {
    let mut sheet = Sheet::new(scene, prints, geometry, canvas.look);
    let spread = ground::draw(&mut sheet);
    lines::draw(&spread, &mut sheet);
    let is_whole = clues::draw(&mut sheet);
    scene.backdrop.cells().for_each(|cell| cell::draw(cell, &mut sheet));

    Window::new(geometry, scene.focus(), area).copy(&sheet, canvas);
    is_whole
}
