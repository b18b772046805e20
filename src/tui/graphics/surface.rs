//! The part of the screen that a picture takes, cut into tiles along the lines of its characters.

use std::io::Write;

use ratatui::layout::Rect;

use crate::picture::{Placed, Window, fingerprints};

/// Bounds the memory for a patch, and what a terminal must take at once.
pub(super) const MOST_PIXELS: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Surface {
    pub(super) area: Rect,
    /// The width and height of a character, in pixels.
    pub(super) cell: (u16, u16),
}

impl Surface {
    /// The pixels of so many characters, from the top left corner.
    pub(super) fn pixels(self, columns: u16, rows: u16) -> Window {
        let length = |count: u16, each: u16| usize::from(count) * usize::from(each);
        Window::sized(length(columns, self.cell.0), length(rows, self.cell.1))
    }

    pub(super) fn whole(self) -> Window {
        self.pixels(self.area.width, self.area.height)
    }

    /// The characters that a window spans.
    pub(super) fn characters(self, window: Window) -> Rect {
        let count = |pixels: usize, each: u16| pixels.div_ceil(each.into()) as u16;
        let ((across, down), Rect { x, y, .. }) = (self.cell, self.area);
        let (width, height) = (count(window.width, across), count(window.height, down));
        Rect::new(x + count(window.left, across), y + count(window.top, down), width, height)
    }

    /// Moves the cursor to the corner of a window, where its picture will start.
    pub(super) fn go_to(self, window: Window, out: &mut Vec<u8>) {
        let Rect { x, y, .. } = self.characters(window);
        let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
    }
}

/// Equal tiles, and what each held when it was last sent.
pub(super) struct Tiles {
    whole: Window,
    tile: Window,
    /// None before the first picture.
    prints: Option<Vec<u64>>,
}

/// A tile that is not as it was.
pub(super) struct Change {
    pub(super) index: usize,
    pub(super) window: Window,
    pub(super) is_empty: bool,
}

impl Tiles {
    /// Each so many characters wide and high.
    pub(super) fn new(surface: Surface, columns: u16, rows: u16) -> Self {
        Self { whole: surface.whole(), tile: surface.pixels(columns, rows), prints: None }
    }

    pub(super) fn changes(&mut self, figures: &[Placed<'_>]) -> Vec<Change> {
        let Self { whole, tile, .. } = *self;
        let (now, columns) = (fingerprints(figures, whole, tile), whole.width.div_ceil(tile.width));
        let differs =
            |&index: &usize| self.prints.as_ref().is_none_or(|old| old[index] != now[index]);
        let change = |index: usize| {
            let (left, top) = (index % columns * tile.width, index / columns * tile.height);
            let (width, height) =
                (tile.width.min(whole.width - left), tile.height.min(whole.height - top));
            Change { index, window: Window { left, top, width, height }, is_empty: now[index] == 0 }
        };
        let changes = (0..now.len()).filter(differs).map(change).collect();
        self.prints = Some(now);
        changes
    }

    /// The changed tiles, joined into larger rectangles.
    pub(super) fn patches(&mut self, figures: &[Placed<'_>]) -> Vec<Window> {
        let mut patches: Vec<Window> = Vec::new();
        let beside = |one: &Change, next: &Change| {
            (one.window.right(), one.window.top) == (next.window.left, next.window.top)
        };
        for run in self.changes(figures).chunk_by(beside) {
            let width = run.iter().map(|change| change.window.width).sum();
            let row = Window { width, ..run[0].window };
            let above = patches.iter_mut().find(|patch| {
                (patch.left, patch.width, patch.bottom()) == (row.left, row.width, row.top)
                    && patch.width * patch.height < MOST_PIXELS
            });
            match above {
                Some(patch) => patch.height += row.height,
                None => patches.push(row),
            }
        }
        patches
    }
}
