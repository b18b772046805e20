//! Writing puzzles for people and for other programs. Everything written here reads back.

mod fpuzzles;
mod json;
mod opensudoku;
mod pencil;
mod rows;

use super::{Entry, share};
use crate::board::Grid;
use crate::text::{Language, say};
pub(crate) use json::notes_as_json;

/// A way to write puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub(crate) enum Format {
    /// A character for each cell, with a dot for a blank
    #[cfg_attr(feature = "app", value(aliases = ["sdm", "string"]))]
    Line,
    /// Rows in a frame, for reading and for forums
    #[cfg_attr(feature = "app", value(aliases = ["ascii", "pretty"]))]
    Grid,
    /// A nested list: [[3, 0, 6, ...], ...]
    #[cfg_attr(feature = "app", value(aliases = ["nested", "array", "nested-list", "python"]))]
    List,
    /// Rows of digits with spaces between them
    #[cfg_attr(feature = "app", value(aliases = ["spaced", "spaces"]))]
    Rows,
    /// A SadMan or SudoCue file
    Sdk,
    /// A Simple Sudoku file
    Ss,
    /// The givens, then every cell's candidates
    #[cfg_attr(feature = "app", value(aliases = ["pencilmarks", "pencil-marks", "pm"]))]
    Pencil,
    /// A table, with 0 for a blank
    Csv,
    /// One object a line, with any entries and notes
    Json,
    /// An OpenSudoku collection
    #[cfg_attr(feature = "app", value(name = "opensudoku", aliases = ["open-sudoku", "xml"]))]
    OpenSudoku,
    /// A link to the solver at sudokuwiki.org
    #[cfg_attr(feature = "app", value(name = "sudokuwiki", alias = "sudoku-wiki"))]
    SudokuWiki,
    /// A link to play at sudokuexchange.com
    #[cfg_attr(feature = "app", value(aliases = ["link", "url", "sudokuexchange", "exchange"]))]
    SudokuExchange,
    /// A link to play at sudoku.coach
    #[cfg_attr(feature = "app", value(aliases = ["sudokucoach", "coach"]))]
    SudokuCoach,
    /// A short share code that catches typing mistakes
    #[cfg_attr(feature = "app", value(aliases = ["share", "share-code"]))]
    Code,
    /// f-puzzles JSON, one object a line, with any rules
    #[cfg_attr(feature = "app", value(alias = "f-puzzles"))]
    Fpuzzles,
    /// A link to play at sudokupad.app, with any rules
    #[cfg_attr(feature = "app", value(name = "sudokupad", alias = "sudoku-pad"))]
    SudokuPad,
}

impl Format {
    /// Whether an entry that is written so reads back as the same puzzle.
    pub(crate) fn holds(self, entry: &Entry) -> bool {
        match self {
            Self::SudokuPad if entry.is_drawn() => entry.setting.iter().all(|it| it.is_as_read),
            Self::SudokuPad | Self::Fpuzzles => fpuzzles::holds(entry),
            _ if entry.is_drawn() => false,
            Self::Code | Self::Json => true,
            Self::Line | Self::Grid | Self::List | Self::Rows | Self::Csv => entry.rules.is_plain(),
            _ => entry.rules.is_classic(),
        }
    }

    /// The same as [`Self::render`] if it holds the entry, or else a message that names others.
    #[cfg(feature = "app")]
    pub(crate) fn write(
        self,
        entry: &Entry,
        language: impl Fn() -> Language,
    ) -> Result<String, String> {
        if self.holds(entry) {
            return Ok(self.render(entry));
        }
        let name = |format: Self| {
            clap::ValueEnum::to_possible_value(&format).map(|it| it.get_name().to_owned())
        };
        let others = [Self::Line, Self::Fpuzzles, Self::SudokuPad, Self::Code].into_iter();
        let others: Vec<_> = others.filter(|other| other.holds(entry)).filter_map(name).collect();
        let language = language();
        let kind = if entry.is_drawn() {
            say!(language, write::as_drawn)
        } else {
            entry.rules.name(language)
        };
        Err(say!(
            language,
            write::cannot_hold,
            format = name(self).unwrap_or_default(),
            kind,
            others = others.join(" / ")
        ))
    }

    /// One puzzle, without a final line break. Ask first whether the format [`Self::holds`] it.
    pub(crate) fn render(self, entry: &Entry) -> String {
        let givens = &entry.givens;
        match self {
            Self::Line => givens.to_string(),
            Self::Grid => rows::framed(givens),
            Self::List => rows::nested_list(givens),
            Self::Rows => rows::separated(givens, " "),
            Self::Sdk => rows::sdk(entry),
            Self::Ss => rows::simple_sudoku(givens),
            Self::Pencil => pencil::render(entry),
            Self::Csv => rows::separated(givens, ","),
            Self::Json => json::render(entry),
            Self::OpenSudoku => opensudoku::game(givens),
            Self::SudokuWiki => link("https://www.sudokuwiki.org/sudoku.htm?bd=", givens),
            Self::SudokuExchange => link("https://sudokuexchange.com/play/?s=", givens),
            Self::SudokuCoach => link("https://sudoku.coach/en/play/", givens),
            Self::Fpuzzles => fpuzzles::render(entry),
            Self::SudokuPad => fpuzzles::link(entry, None),
            Self::Code => share::encode(&entry.rules, givens),
        }
    }

    /// What [`Self::SudokuPad`] writes, without a search for the solution.
    pub(crate) fn sudokupad_link(entry: &Entry, solution: &Grid) -> Option<String> {
        Self::SudokuPad.holds(entry).then(|| fpuzzles::link(entry, Some(*solution)))
    }

    /// The whole lines that go before the first puzzle.
    pub(crate) fn header(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::HEADER } else { "" }
    }

    /// The whole lines that go after the last puzzle.
    pub(crate) fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::FOOTER } else { "" }
    }

    /// Whether a puzzle takes several lines, so that an empty line belongs between two.
    pub(crate) fn is_multiline(self) -> bool {
        matches!(self, Self::Grid | Self::Rows | Self::Sdk | Self::Ss | Self::Pencil | Self::Csv)
    }
}

fn link(address: &str, givens: &Grid) -> String {
    format!("{address}{}", digits(givens))
}

/// The 81 cells with 0 for a blank.
fn digits(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}
