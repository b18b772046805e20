//! What a setter's puzzle has besides its rules and givens, and how far we understand it.

use crate::board::Grid;
use crate::rules::Rules;
use crate::scene::Shape;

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
    /// No rule has been added since it was read.
    pub(crate) is_as_read: bool,
    /// The one solution that the solver found when the entry was settled.
    pub(super) proof: Option<Grid>,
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
