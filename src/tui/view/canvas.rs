//! A buffer that clips what is drawn on it and remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Span;
use crate::board::{Candidate, Cell, Digit};
use crate::scene::Scene;
use crate::text::Language;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::theme::{Ink, Theme};

/// How things are to be drawn, whatever the screen.
pub(in crate::tui) struct Look<'a> {
    pub(in crate::tui) theme: &'a Theme,
    pub(in crate::tui) keymap: &'a Keymap,
    pub(in crate::tui) language: Language,
    /// Whether lines and signs are to be plain characters.
    pub(in crate::tui) ascii: bool,
    /// Whether the terminal takes anything else at all.
    pub(in crate::tui) unicode: bool,
    /// Whether brackets and signs must say what colour would.
    pub(in crate::tui) brackets: bool,
    pub(in crate::tui) large_digits: bool,
    pub(in crate::tui) small_notes: bool,
    /// The width and height of a character in pixels, if the board is to be drawn in them.
    pub(in crate::tui) pixels: Option<(u16, u16)>,
}

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Target {
    Cell(Cell),
    Action(Action),
    /// An item of the screen's list, by its place.
    Item(usize),
}

/// What a frame left on the screen that the next event may refer to.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Drawn {
    targets: Vec<(Rect, Target)>,
    notes: Vec<(Position, Candidate)>,
    /// The part of the screen that was left blank for a board in pixels, and what that shows.
    pub(in crate::tui) picture: Option<(Rect, Scene)>,
    /// How far the body can be scrolled.
    pub(in crate::tui) overflow: usize,
}

impl Drawn {
    /// Takes in what the picture has under the pointer, which is finer than a character.
    pub(in crate::tui) fn aim(&mut self, at: Position, hit: Option<(Cell, Option<Digit>)>) {
        self.targets.retain(|(_, target)| !matches!(target, Target::Cell(_)));
        self.targets.extend(hit.map(|(cell, _)| (Rect::new(at.x, at.y, 1, 1), Target::Cell(cell))));
        self.notes =
            Vec::from_iter(hit.and_then(|(cell, digit)| Some((at, Candidate::new(cell, digit?)))));
    }

    pub(in crate::tui) fn target(&self, at: Position) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, target)| target)
    }

    /// The note that is drawn at a place.
    pub(in crate::tui) fn candidate(&self, at: Position) -> Option<Candidate> {
        self.notes.iter().find(|(place, _)| *place == at).map(|&(_, note)| note)
    }
}

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(super) look: &'a Look<'a>,
    drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: &'a Look<'a>) -> Self {
        if look.theme.paper != Style::new() {
            buffer.set_style(buffer.area, look.theme.paper);
        }
        Self { buffer, look, drawn: Drawn::default() }
    }

    pub(super) fn style(&self, ink: Ink) -> Style {
        self.look.theme.style(ink)
    }

    /// Draws a character that is one column wide.
    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(place) = self.buffer.cell_mut((x, y)) {
            place.reset();
            place.set_char(symbol).set_style(self.look.theme.paper.patch(style));
        }
    }

    /// Draws spans along the top line of `area`, as far as they fit.
    pub(super) fn spans(&mut self, area: Rect, spans: &[Span]) {
        let area = area.intersection(self.buffer.area);
        let mut x = area.x;
        for span in spans.iter().take_while(|_| !area.is_empty()) {
            let room = usize::from(area.right() - x);
            let ground = span.ground.map(|ink| self.style(ink)).unwrap_or_default();
            let style = ground.patch(self.style(span.ink));
            let (end, _) = self.buffer.set_stringn(x, area.y, &span.text, room, style);
            if let Some(target) = span.target {
                self.clickable(Rect::new(x, area.y, end - x, 1), target);
            }
            x = end;
        }
    }

    pub(super) fn clickable(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }

    /// A note may stand on the line above its cell, and a click on it is a click on that cell.
    pub(super) fn noted(&mut self, at: Position, note: Candidate) {
        self.clickable(Rect::new(at.x, at.y, 1, 1), Target::Cell(note.cell));
        self.drawn.notes.push((at, note));
    }

    pub(super) fn leave_to_pixels(&mut self, area: Rect, scene: &Scene) {
        self.drawn.picture = Some((area, scene.clone()));
    }

    pub(super) fn overflowed(&mut self, lines: usize) {
        self.drawn.overflow = lines;
    }

    pub(super) fn finish(self) -> Drawn {
        self.drawn
    }
}
