//! Moving the cursor, and selecting with it.

use super::Play;
use crate::board::{Cell, CellSet};
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::screen::{Next, page};

impl Play {
    pub(super) fn cells(&self, model: &Model) -> CellSet {
        self.selection.with(model.cursor)
    }

    pub(super) fn go_to(&mut self, cell: Cell, model: &mut Model) {
        (model.cursor, self.selection) = (cell, CellSet::EMPTY);
    }

    pub(super) fn extend_to(&mut self, cell: Cell, model: &mut Model) {
        self.selection.insert(std::mem::replace(&mut model.cursor, cell));
    }

    pub(super) fn steer(&mut self, action: Action, model: &mut Model) -> Next {
        let (cursor, size) = (model.cursor, model.game.size());
        let after = size.cells().iter().cycle().skip(size.ordinal(cursor) + 1).take(size.area());
        let empty: Vec<_> =
            after.filter(|&cell| cell != cursor && model.game.grid().get(cell).is_none()).collect();
        match (action, action.direction()) {
            (Action::Up | Action::Down | Action::Left | Action::Right, Some((down, across))) => {
                self.go_to(size.wrapped(cursor, down, across), model)
            }
            (_, Some((down, across))) => self.extend_to(size.wrapped(cursor, down, across), model),
            (Action::NextEmpty, _) => self.go_to(*empty.first().unwrap_or(&cursor), model),
            (Action::PreviousEmpty, _) => self.go_to(*empty.last().unwrap_or(&cursor), model),
            (Action::First, _) => self.go_to(Cell::at(cursor.y(), 0), model),
            (Action::Last, _) => self.go_to(Cell::at(cursor.y(), size.get() - 1), model),
            _ => return page(action, model),
        }
        Next::Stay
    }
}
