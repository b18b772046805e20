//! Telling the player which of their digits are wrong.

use super::{Aid, Cause, Edit, Game};
use crate::board::{Candidate, CellSet};
use crate::logic::{Marks, Role, Slide};
use crate::rules::{self, Breach};
use crate::text::{Language, say};

/// What entries are checked against as they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckMode {
    Off,
    Rules,
    Solution,
}

impl CheckMode {
    pub(crate) const ALL: [Self; 3] = [Self::Off, Self::Rules, Self::Solution];

    pub(crate) fn name(self, language: Language) -> String {
        language.named(&["check", self.id()]).unwrap_or(self.id()).to_owned()
    }

    /// Its name in the config file.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Rules => "rules",
            Self::Solution => "solution",
        }
    }
}

impl Game {
    /// The digits that live checking marks.
    pub(crate) fn flagged(&self, mode: CheckMode) -> CellSet {
        match mode {
            CheckMode::Off => CellSet::EMPTY,
            CheckMode::Rules => self.rules().breaking(self.grid()),
            CheckMode::Solution => self.rules().breaking(self.grid()) | self.wrong_entries(),
        }
    }

    /// Why a flagged digit is flagged.
    pub(crate) fn describe_flag(
        &self,
        Candidate { cell, digit }: Candidate,
        language: Language,
    ) -> String {
        let (rules, grid) = (self.rules(), self.grid());
        let breaches = rules.breaches(grid);
        match breaches.iter().find(|breach| breach.cells.contains(cell)) {
            None => say!(language, play::not_the_solution, cell, digit),
            Some(Breach { cause: cause @ rules::Cause::Clue(_), .. }) => {
                say!(
                    language,
                    rules::broken,
                    cell,
                    digit,
                    clue = rules.name_cause(*cause, language)
                )
            }
            Some(_) => {
                let others = language.and(rules.clashing_with(grid, cell));
                say!(language, play::clash, cell, digit, others)
            }
        }
    }

    /// Says which entries are wrong, at the cost of a hint.
    pub(crate) fn check_board(&mut self, language: Language) -> Slide {
        if let Some(text) = self.lack_of_solution(language) {
            return Slide { text, marks: Marks::default() };
        }
        self.note_aid(Aid::CheckBoard);
        let wrong = self.wrong_entries();
        let text = match wrong.len() {
            0 => say!(language, play::all_right),
            count => say!(language, slip::wrong, count, cells = language.some_cells(wrong)),
        };
        Slide { text, marks: Marks::default().cells(wrong, Role::Removed) }
    }

    /// The wrong entries that auto-solve replaced, if it made the last move.
    pub(crate) fn last_replaced(&self) -> CellSet {
        let edits = self
            .last_move()
            .filter(|last| last.cause == Cause::Solver)
            .into_iter()
            .flat_map(|last| &last.edits);
        edits.filter(|edit| matches!(edit, Edit::Erase(_))).filter_map(|edit| edit.cell()).collect()
    }
}
