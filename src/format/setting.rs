//! What a setter's puzzle has besides its rules and givens, and how far we understand it.

use std::sync::Arc;

use super::{Entry, read_entries, share};
use crate::board::Grid;
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::scene::Shape;
use crate::solve::{Budget, Solver, Verdict};
use crate::text::{Language, say};

/// A reading of a drawing that takes the solver more guesses than this is not trusted.
const MOST_GUESSES: u64 = 2_000_000;

/// How far the rules of a setter's puzzle are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The file states them as data.
    Data,
    /// They were read from the drawing, and lead to the file's own solution and no other.
    Recognised,
    /// The entry's rules are only those that are certain. The prose and the drawing hold more.
    Drawn,
}

/// Its texts are free of control characters, apart from the line breaks in `prose`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub(crate) author: Option<String>,
    /// The setter's own words for the rules.
    pub(crate) prose: String,
    /// The solution in the file. It is blank where that has no digit that the board has.
    pub(crate) solution: Option<Grid>,
    pub(crate) standing: Standing,
    /// What is drawn and is not among the shapes of the entry's rules.
    pub(crate) drawing: Vec<Shape>,
    /// What keeps it [`Standing::Drawn`]: keys of the file, or words of its prose.
    pub(crate) unknown: Vec<String>,
    /// Whether rows and columns hold each digit once. If not, nothing may be checked but the finish.
    pub(crate) is_sudoku: bool,
    /// The puzzle as JSON, from which all this can be read again.
    pub(crate) source: String,
    /// Whether that is f-puzzles' JSON, and not SudokuPad's.
    pub(super) is_fpuzzles: bool,
    /// What the whole rules may be, the likeliest first.
    pub(super) readings: Vec<Reading>,
}

/// A full account of a puzzle's rules that its solution obeys, but that has yet to be proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) rules: Rules,
    pub(super) standing: Standing,
    pub(super) drawing: Vec<Shape>,
}

impl Rules {
    /// Whether they make sense, and the digits of `grid` break none.
    pub(super) fn are_obeyed_by(&self, grid: &Grid) -> bool {
        self.flaws().is_empty() && self.breaches(grid).is_empty()
    }
}

impl Entry {
    /// Whether it has rules beyond `self.rules`, as far as is known without [`Self::settled`].
    pub(crate) fn is_drawn(&self) -> bool {
        self.setting.as_ref().is_some_and(|setting| setting.standing == Standing::Drawn)
    }

    /// Whether [`Self::settled`] has a search to do.
    #[allow(dead_code, reason = "for the game")]
    pub(crate) fn is_unsettled(&self) -> bool {
        self.setting.as_ref().is_some_and(|setting| !setting.readings.is_empty())
    }

    /// The entry under its whole rules, if a reading of them has one solution. That is the
    /// file's own solution where it has one, since every reading is obeyed by that.
    pub(crate) fn settled(self, cancel: &Cancel) -> Self {
        let givens = self.givens;
        self.with_reading(|reading| {
            let is_stated = reading.standing == Standing::Data;
            let budget = if is_stated { Budget::unlimited() } else { Budget::of(MOST_GUESSES) };
            let verdict =
                Solver::new(&reading.rules).verdict(&givens, &mut budget.cancelled_by(cancel));
            matches!(verdict, Ok(Verdict::Unique(_)))
        })
    }

    /// A settled entry again, without a search, from its share code and its setting's `source`.
    #[allow(dead_code, reason = "for saved games")]
    pub(crate) fn restored(code: &str, source: &str, standing: Standing) -> Option<Self> {
        let (rules, givens) = share::decode(code)?;
        let entry = read_entries(source.as_bytes()).swap_remove(0).ok()?;
        let mut entry =
            entry.with_reading(|read| standing != Standing::Drawn && read.rules == rules);
        (entry.rules, entry.givens, entry.grid, entry.notes) = (rules, givens, givens, None);
        Some(entry)
    }

    fn with_reading(mut self, is_right: impl Fn(&Reading) -> bool) -> Self {
        let Some(setting) = self.setting.as_mut().filter(|it| !it.readings.is_empty()) else {
            return self;
        };
        let setting = Arc::make_mut(setting);
        let mut readings = std::mem::take(&mut setting.readings).into_iter();
        if let Some(reading) = readings.find(|reading| is_right(reading)) {
            Reading { rules: self.rules, standing: setting.standing, drawing: setting.drawing } =
                reading;
            setting.unknown.clear();
        }
        self
    }

    /// Why no command can answer for it, if it has rules that are not known.
    pub(crate) fn refusal(&self, language: Language) -> Option<String> {
        let setting = self.setting.as_ref().filter(|_| self.is_drawn())?;
        Some(match &setting.unknown[..] {
            [] => say!(language, read::unknown_drawing),
            names => say!(language, read::unknown_rules, names = names.join("; ")),
        })
    }
}
