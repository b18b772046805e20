//! How close a step is to where the player is looking.

use crate::board::Cell;
use crate::logic::{Position, Step};

/// Closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nearness {
    /// It changes the cursor's cell.
    Cell,
    /// It is about the digit that the cursor is on.
    Digit,
    /// It changes a cell in one of the cursor's houses.
    House,
    Elsewhere,
}

impl Nearness {
    pub(super) fn of(step: &Step, cursor: Option<Cell>, position: &Position) -> Self {
        let Some(cursor) = cursor else { return Self::Elsewhere };
        let each = step.placements().iter().chain(step.eliminations()).map(|changed| {
            if changed.cell == cursor {
                Self::Cell
            } else if position.grid().get(cursor) == Some(changed.digit) {
                Self::Digit
            } else if position.houses_of(cursor).any(|house| house.contains(changed.cell)) {
                Self::House
            } else {
                Self::Elsewhere
            }
        });
        each.min().unwrap_or(Self::Elsewhere)
    }
}
