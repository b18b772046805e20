//! From the mouse to what was drawn under it.

use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::board::Cell;
use crate::tui::action::Action;
use crate::tui::screen::Gesture;
use crate::tui::view::Target;

/// The longest time between the clicks of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

impl App {
    pub(super) fn mouse(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let gesture = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if mouse.modifiers == KeyModifiers::NONE => {
                Gesture::Click
            }
            MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left) => {
                Gesture::Extend
            }
            MouseEventKind::Down(MouseButton::Right) => {
                Gesture::Secondary(self.drawn.candidate(at).map(|note| note.digit))
            }
            MouseEventKind::ScrollUp => return self.wheel(-1),
            MouseEventKind::ScrollDown => return self.wheel(1),
            _ => return,
        };
        self.release_one();
        match (self.drawn.target(at), gesture) {
            (Some(Target::Action(Action::Digit(digit))), Gesture::Secondary(_)) => {
                self.act(Action::Note(digit))
            }
            (Some(Target::Action(action)), Gesture::Click) => self.act(action),
            (Some(Target::Item(place)), Gesture::Click) => {
                self.search = None;
                self.tell(|top, model| top.choose(place, model));
            }
            (Some(Target::Cell(cell)), _) => self.point(cell, gesture),
            _ => {}
        }
    }

    fn point(&mut self, cell: Cell, mut gesture: Gesture) {
        match self.clicked.take() {
            _ if gesture != Gesture::Click => {}
            Some((first, _)) if first == cell => gesture = Gesture::Double,
            _ => self.clicked = Some((cell, DOUBLE_CLICK)),
        }
        self.cost = None;
        self.tell(|top, model| top.point(cell, gesture, model));
    }

    fn wheel(&mut self, lines: isize) {
        if self.drawn.overflow > 0 {
            self.scroll_by(3 * lines);
        } else if self.search.is_some() {
            self.slide_search(lines);
        } else if let Some(list) = self.overlays.last_mut().and_then(|top| top.list()) {
            list.slide(lines);
        }
    }
}
