//! Showing that a search is going on.

use std::time::Duration;

use super::Next;
use crate::text::say;
use crate::tui::model::Model;
use crate::tui::view::Row;

#[derive(Default)]
pub(super) struct Spinner(usize);

impl Spinner {
    pub(super) const PACE: Duration = Duration::from_millis(150);

    pub(super) fn turn(&mut self) -> Next {
        self.0 += 1;
        Next::Stay
    }

    pub(super) fn row(&self, model: &Model) -> Row {
        let dots = ".".repeat(1 + self.0 % 3);
        Row::faint(say!(model.language, frame::working, dots))
    }
}
