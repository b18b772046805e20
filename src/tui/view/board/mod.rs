//! A scene in characters.

mod cell;
mod clues;
mod free;
mod ground;
mod lines;
mod notes;
mod print;
mod scale;
mod sheet;
mod strokes;
#[cfg(test)]
mod tests;

use ratatui::layout::{Position, Rect};

pub(super) use ground::tints_cages;
pub(super) use print::Prints;
use scale::Axis;
pub(super) use scale::{Geometry, Ruling, Scale};
use sheet::{Hold, Sheet};

use super::{Canvas, Target};
use crate::board::Cell;
use crate::scene::{Ink, Scene};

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

    let focus = scene.focus();
    let left = scroll(&geometry.across, focus.x(), area.width);
    let window = Rect { x: left, y: scroll(&geometry.down, focus.y(), area.height), ..area };
    // On a board that scrolls, and on one with no lines to count by, the numbers always show.
    let is_cut = geometry.size() != (area.width, area.height);
    if scene.numbered
        || is_cut
        || geometry.scale.ruling == Ruling::Nowhere && scene.backdrop.side <= 9
    {
        number(&mut sheet, window, area, canvas);
    }
    arrows(&mut sheet, window);

    let on_screen = |part: Rect| {
        let part = part.intersection(window);
        Rect {
            x: area.x + part.x.saturating_sub(window.x),
            y: area.y + part.y.saturating_sub(window.y),
            ..part
        }
    };
    for cell in scene.backdrop.cells() {
        // A click on the line after a cell counts too, so that a drag never falls in a gap.
        let own = sheet.area(cell);
        canvas.clickable(
            on_screen(Rect { width: own.width + 1, height: own.height + 1, ..own }),
            Target::Cell(cell),
        );
    }
    for (at, Position { x, y }) in sheet::places(window).zip(area.positions()) {
        let place = sheet.get(at);
        let (symbol, style) =
            place.symbol.map_or((' ', place.ground), |symbol| (symbol, place.style));
        canvas.put(x, y, symbol, style);
        place.note.into_iter().for_each(|note| canvas.noted(Position { x, y }, note));
    }
    is_whole
}

/// Where a window so long starts along an axis, to hold the cells with `n` before them. It moves
/// by whole cells and seldom, so that the board mostly stands still under the cursor.
fn scroll(axis: &Axis, n: usize, window: u16) -> u16 {
    let (hidden, pitch) = (axis.length().saturating_sub(window), axis.start(1) - axis.start(0));
    let step = (window / 3 / pitch).max(1) * pitch;
    let centred = axis.start(n).saturating_sub(window / 2);
    let start = (centred + step / 2) / step * step;
    if centred >= hidden.div_ceil(2) && start + step > hidden { hidden } else { start.min(hidden) }
}

/// Column numbers along the frame, and row numbers to its left.
fn number(sheet: &mut Sheet<'_>, window: Rect, area: Rect, canvas: &mut Canvas<'_>) {
    let (scene, geometry) = (sheet.scene, sheet.geometry);
    let (side, scale) = (scene.backdrop.side, geometry.scale);
    // Sums and notes may be written on the top line of a lattice, but never on the bottom one.
    let is_top_taken =
        scale.ruling == Ruling::Lattice && (scale.height == 1 || sheet.prints.has_cages());
    let frame = geometry.down.line(if is_top_taken { side as isize } else { 0 }).unwrap_or(0);
    let top = frame.clamp(window.y, window.bottom().saturating_sub(1).max(window.y));
    let left = geometry.across.line(0).unwrap_or(0).max(window.x);
    for n in 0..side {
        let text = (n + 1).to_string();
        let (x, y) = notes::digit_place(Cell::at(n, n), text.len() as u16, sheet);
        let style = |of: fn(Cell) -> usize| {
            canvas.style(if scene.cursor.map(of) == Some(n) { Ink::Accent } else { Ink::Faint })
        };
        let (column, row) = (style(Cell::x), style(Cell::y));
        (x..)
            .zip(text.chars())
            .for_each(|(x, symbol)| sheet.put((x, top), symbol, column, Hold::Firm));
        // A row's number ends on the frame where the column to the left of that is not enough.
        let (inset, is_in_view) = (left - window.x, (window.y..window.bottom()).contains(&y));
        let last = (area.x + inset).saturating_sub(u16::from(inset == 0 && side <= 9));
        for (x, symbol) in (0..=last)
            .rev()
            .zip(text.chars().rev())
            .filter(|_| is_in_view && (area.x > 0 || side > 9))
        {
            match x.checked_sub(area.x) {
                Some(inside) => sheet.put((window.x + inside, y), symbol, row, Hold::Firm),
                None => canvas.put(x, area.y + y - window.y, symbol, row),
            }
        }
    }
}

/// Points to the parts of a board that are out of view.
fn arrows(sheet: &mut Sheet<'_>, window: Rect) {
    let ((width, height), style) = (sheet.geometry.size(), sheet.style(Ink::Accent));
    let (right, bottom) = (window.right().saturating_sub(1), window.bottom().saturating_sub(1));
    let across = |right: bool| if right { window.right() < width } else { window.x > 0 };
    let down = |bottom: bool| if bottom { window.bottom() < height } else { window.y > 0 };
    for (is_bottom, is_right) in [(false, false), (false, true), (true, false), (true, true)] {
        let way = |hidden: bool, onward: bool| isize::from(hidden) * if onward { 1 } else { -1 };
        let way = (way(down(is_bottom), is_bottom), way(across(is_right), is_right));
        if way != (0, 0) {
            let at = (
                if is_right { right } else { window.x },
                if is_bottom { bottom } else { window.y },
            );
            sheet.put_over(at, strokes::arrow(way), style, Hold::Firm);
        }
    }
}
