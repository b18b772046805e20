//! A scene in characters.
//!
//! Shapes are first brought down to [`Primitives`], which decide the scale that a board needs.
//! Then a sheet is painted from the ground up: tints, ribbons, lines, clues, and
//! what the cells hold.

mod cell;
mod clues;
mod fit;
mod free;
mod ground;
mod lines;
mod notes;
mod primitives;
mod ribbons;
mod scale;
mod sheet;
mod spot;
mod strokes;
#[cfg(test)]
mod tests;
mod viewport;

use ratatui::layout::Rect;

use primitives::Primitives;
use sheet::Sheet;
use viewport::Viewport;

use super::layout::Layout;
use super::{Canvas, Look};
use crate::scene::Scene;

/// Draws the largest board that fits, or as much of the smallest round the cursor as does. Gives
/// the layout, and whether all the clues could be drawn.
pub(super) fn draw(scene: &Scene, screen: Rect, canvas: &mut Canvas<'_>) -> (Layout, bool) {
    let card = if scene.backdrop.is_plain() { None } else { canvas.look.theme.card() };
    let look = &Look { theme: card.unwrap_or(canvas.look.theme), ..*canvas.look };
    let primitives = Primitives::of(scene, look);
    let (layout, geometry) = fit::for_scene(screen, scene, &primitives, look);
    let mut sheet = Sheet::new(scene, &primitives, &geometry, look);
    let spread = ground::draw(&mut sheet);
    ribbons::draw(&mut sheet);
    lines::draw(&spread, &mut sheet);
    let is_whole = clues::draw(&mut sheet);
    scene.backdrop.cells().for_each(|cell| cell::draw(cell, &mut sheet));

    Viewport::new(&geometry, scene.focus(), layout.board).copy(&sheet, canvas);
    (layout, is_whole)
}
