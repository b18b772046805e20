//! Writing puzzles for people and for other programs. Everything written here reads back.

mod json;
mod opensudoku;
mod pencil;
mod rows;

use super::{Entry, share};
use crate::board::Grid;

/// A way to write puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub(crate) enum Format {
    /// 81 characters, with a dot for a blank
    #[cfg_attr(feature = "app", value(aliases = ["sdm", "string"]))]
    Line,
    /// Nine rows in a frame, for reading and for forums
    #[cfg_attr(feature = "app", value(aliases = ["ascii", "pretty"]))]
    Grid,
    /// A nested list: [[3, 0, 6, ...], ...]
    #[cfg_attr(feature = "app", value(aliases = ["nested", "array", "nested-list", "python"]))]
    List,
    /// Nine rows of digits with spaces between them
    #[cfg_attr(feature = "app", value(aliases = ["spaced", "spaces"]))]
    Rows,
    /// A SadMan or SudoCue file
    Sdk,
    /// A Simple Sudoku file
    Ss,
    /// The givens, then every cell's candidates
    #[cfg_attr(feature = "app", value(aliases = ["pencilmarks", "pencil-marks", "pm"]))]
    Pencil,
    /// A table of nine by nine, with 0 for a blank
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
}

impl Format {
    /// One puzzle, without a final line break.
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
            Self::Code => share::encode(&entry.rules, givens),
        }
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
