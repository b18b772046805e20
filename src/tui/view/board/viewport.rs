//! The part of a board that is in view, and the numbers of its rows and columns.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::notes;
use super::scale::{Axis, Geometry, Ruling};
use super::sheet::{self, Sheet};
use crate::board::Cell;
use crate::scene::Ink;
use crate::tui::view::{Canvas, Target};

/// The columns of a ruler that numbers rows, with the one to the left of the board.
const RULER: u16 = 2;

pub(super) struct Viewport {
    /// On the sheet.
    shown: Rect,
    /// On the screen.
    area: Rect,
    /// Whether it leaves out columns, and rows. It then has a ruler of its own to number the others.
    is_cut: (bool, bool),
}

impl Viewport {
    /// As much of a board round `focus` as fits in `area`.
    pub(super) fn new(geometry: &Geometry, focus: Cell, area: Rect) -> Self {
        let (width, height) = geometry.size();
        let is_cut = (width > area.width, height > area.height);
        let (left, top) = (RULER * u16::from(is_cut.0), u16::from(is_cut.1));
        let (width, height) = (area.width.saturating_sub(left), area.height.saturating_sub(top));
        let x = scroll(&geometry.across, focus.x(), width);
        let y = scroll(&geometry.down, focus.y(), height);
        let area = Rect::new(area.x + left, area.y + top, width, height);
        Self { shown: Rect::new(x, y, width, height), area, is_cut }
    }

    fn on_screen(&self, part: Rect) -> Rect {
        let part = part.intersection(self.shown);
        let (x, y) = (part.x.saturating_sub(self.shown.x), part.y.saturating_sub(self.shown.y));
        Rect { x: self.area.x + x, y: self.area.y + y, ..part }
    }

    pub(super) fn copy(&self, sheet: &Sheet<'_>, canvas: &mut Canvas<'_>) {
        for cell in sheet.scene.backdrop.cells() {
            // A click on the line after a cell counts too, so that a drag never falls in a gap.
            let own = sheet.area(cell);
            let reach = Rect { width: own.width + 1, height: own.height + 1, ..own };
            canvas.clickable(self.on_screen(reach), Target::Cell(cell));
        }
        for at in sheet::places(self.shown) {
            let (x, y) = (at.0 - self.shown.x + self.area.x, at.1 - self.shown.y + self.area.y);
            let place = sheet.get(at);
            let (symbol, style) = place.shown();
            canvas.put(x, y, symbol, sheet.look.theme.paper.patch(style));
            place.note.into_iter().for_each(|note| canvas.noted(Position { x, y }, note));
        }
        // The smallest boards have no lines to count by, and a copy of one is known by its numbers.
        // Beside clues, the numbers would pass for more of those.
        let backdrop = &sheet.scene.backdrop;
        let is_bare = sheet.geometry.scale.ruling == Ruling::Nowhere
            && backdrop.side() <= 9
            && backdrop.shapes.is_empty();
        if sheet.scene.numbered || is_bare || self.is_cut != (false, false) {
            self.number(sheet, canvas);
        }
    }

    /// Column numbers along the frame, and row numbers to its left if there is room.
    fn number(&self, sheet: &Sheet<'_>, canvas: &mut Canvas<'_>) {
        let (scene, geometry) = (sheet.scene, sheet.geometry);
        let (side, scale) = (scene.backdrop.side(), geometry.scale);
        // Sums and notes may be written on the top line of a lattice, but never on the bottom one.
        let is_top_taken =
            scale.ruling == Ruling::Lattice && (scale.height == 1 || sheet.primitives.has_cages());
        let frame = geometry.down.line(if is_top_taken { side as isize } else { 0 }).unwrap_or(0);
        let top = if self.is_cut.1 { self.area.y - 1 } else { self.area.y + frame };
        // Clues in the margin would run into a row's number. That goes on the frame instead: the far
        // one, unless there are clues there too.
        let (near, far) = (geometry.across.line(0), geometry.across.line(side as isize));
        let is_far_free = far.is_some_and(|far| far + 2 >= geometry.across.length()) && side <= 9;
        let is_opposite = !self.is_cut.0 && near >= Some(2) && is_far_free;
        let past_number = match near.unwrap_or(0) {
            _ if self.is_cut.0 => self.area.x - 1,
            _ if is_opposite => self.area.x + far.unwrap_or(0) + 1,
            frame @ 2.. => self.area.x + frame + 1,
            frame => self.area.x + frame,
        };
        for n in 0..side {
            let text = (n + 1).to_string();
            let length = text.len() as u16;
            let (x, y) = notes::digit_place(Cell::at(n, n), length, sheet);
            let column = self.on_screen(Rect::new(x, self.shown.y, length, 1));
            // Of two lines of notes, the second is the shorter and stays clear of the frame.
            let y = y + u16::from(is_opposite && scale.height == 2);
            let row = self.on_screen(Rect::new(self.shown.x, y, 1, 1));
            let column = (column.width == length).then_some((column.x, top));
            let row =
                past_number.checked_sub(length).filter(|_| !row.is_empty()).map(|x| (x, row.y));
            let lines = [(column, scene.cursor.map(Cell::x)), (row, scene.cursor.map(Cell::y))];
            for ((x, y), cursor) in lines.into_iter().filter_map(|(at, cursor)| Some((at?, cursor)))
            {
                let style = canvas.style(if cursor == Some(n) { Ink::Accent } else { Ink::Faint });
                for (x, symbol) in (x..).zip(text.chars()) {
                    let is_on_board = self.area.contains(Position { x, y });
                    let paper = if is_on_board { sheet.look.theme.paper } else { Style::new() };
                    canvas.put(x, y, symbol, paper.patch(style));
                }
            }
        }
    }
}

/// Where a window so long starts along an axis, to hold the cells with `n` before them. It moves
/// by whole cells and seldom, so that the board mostly stands still under the cursor.
fn scroll(axis: &Axis, n: usize, window: u16) -> u16 {
    let (hidden, pitch) = (axis.length().saturating_sub(window), axis.start(1) - axis.start(0));
    let step = (window / 3 / pitch).max(1) * pitch;
    let start = (axis.start(n).saturating_sub(window / 2) + step / 2) / step * step;
    if start > 0 && start + step / 2 >= hidden { hidden } else { start.min(hidden) }
}
