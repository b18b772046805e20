//! What the editor's digit keys write: givens, the sums of cages, or the numbers of regions.

use super::Editor;
use crate::board::{Cell, CellSet, Digit};
use crate::game::Draft;
use crate::text::{Language, say};
use crate::tui::action::Action;
use crate::tui::model::Model;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Givens,
    Cages,
    Regions,
}

impl Tool {
    pub(super) const ALL: [Self; 3] = [Self::Givens, Self::Cages, Self::Regions];

    /// The one that a draft was left in the middle of, and the cell to go on from.
    pub(super) fn for_finishing(draft: &Draft) -> (Self, Cell) {
        match (draft.without_region().first(), draft.without_cage().first()) {
            (Some(cell), _) => (Self::Regions, cell),
            (_, Some(cell)) => (Self::Cages, cell),
            _ => (Self::Givens, Cell::FIRST),
        }
    }

    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(super) fn name(self, language: Language) -> String {
        match self {
            Self::Givens => say!(language, editor::digits),
            Self::Cages => say!(language, editor::cages),
            Self::Regions => say!(language, editor::regions),
        }
    }
}

impl Editor {
    /// Several cells never hold the same given, so a number typed for them is their sum.
    pub(super) fn takes_a_sum(&self) -> bool {
        self.tool == Tool::Cages || self.tool == Tool::Givens && self.cells().len() > 1
    }

    /// Whether that was all there is to the action. Any other action ends a sum first.
    pub(super) fn type_with_tool(&mut self, action: Action, model: &mut Model) -> bool {
        if self.takes_a_sum() {
            return self.type_sum(action, model);
        }
        match action {
            Action::Digit(digit) if !self.draft.size().digits().contains(digit) => {}
            Action::Digit(digit) => self.write_and_go_on(Some(digit), model),
            Action::Zero | Action::Blank => self.write_and_go_on(None, model),
            Action::Back if self.selection.is_empty() => {
                self.advance(-1);
                self.write(None, model);
            }
            Action::Back | Action::Clear => self.write(None, model),
            _ => return false,
        }
        true
    }

    fn write(&mut self, digit: Option<Digit>, model: &mut Model) {
        let (tool, cursor, cells) = (self.tool, self.cursor, self.cells());
        self.change(model, |draft| match tool {
            Tool::Regions => draft.set_region(cells, digit),
            _ => draft.givens.set(cursor, digit),
        });
    }

    fn write_and_go_on(&mut self, digit: Option<Digit>, model: &mut Model) {
        self.write(digit, model);
        match self.selection.is_empty() {
            true => self.advance(1),
            false => self.go_to(self.draft.regions().empty_cells().first().unwrap_or(self.cursor)),
        }
    }

    fn advance(&mut self, by: isize) {
        let size = self.draft.size();
        let place = (size.ordinal(self.cursor) as isize + by).rem_euclid(size.area() as isize);
        self.go_to(size.nth_cell(place as usize));
    }

    /// The selection or, if there is none, the cage that the cursor is in.
    pub(super) fn cage(&self) -> CellSet {
        self.draft.cage_at(self.cursor).filter(|_| self.cells().len() == 1).unwrap_or(self.cells())
    }

    fn type_sum(&mut self, action: Action, model: &mut Model) -> bool {
        match (action, self.typed) {
            (Action::Digit(digit), typed) => {
                self.extend_sum(typed.unwrap_or(0) * 10 + u16::from(digit.get()), model)
            }
            (Action::Zero, Some(typed)) => self.extend_sum(typed * 10, model),
            (Action::Back, Some(typed)) => self.typed = Some(typed / 10).filter(|&left| left > 0),
            (Action::Cancel | Action::Undo, Some(_)) => self.typed = None,
            (Action::Confirm | Action::Blank, Some(_)) => self.finish_sum(model),
            (Action::Zero | Action::Back | Action::Clear, None) => {
                let cells = self.cells();
                self.change(model, |draft| draft.set_cage(cells, None));
            }
            _ => {
                self.finish_sum(model);
                return false;
            }
        }
        true
    }

    /// A sum is whole as soon as one more figure would be too much for its cells.
    fn extend_sum(&mut self, typed: u16, model: &mut Model) {
        let highest = (1..=self.draft.size().get() as u16).rev();
        (self.tool, self.typed) = (Tool::Cages, Some(typed));
        if typed * 10 > highest.take(self.cage().len()).sum() {
            self.finish_sum(model);
        }
    }

    pub(super) fn finish_sum(&mut self, model: &mut Model) {
        let Some(total) = self.typed.take() else { return };
        let cells = self.cage();
        self.change(model, |draft| draft.set_cage(cells, Some(total)));
        self.go_to(self.draft.without_cage().first().unwrap_or(self.cursor));
    }
}
