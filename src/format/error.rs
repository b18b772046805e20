//! Why input could not be read.

use super::{
    ATTRIBUTE_LIMIT, CLUE_LIMIT, DEPTH_LIMIT, DOCUMENT_LIMIT, LINE_LIMIT, SHAPE_LIMIT,
    UNPACKED_LIMIT,
};
use crate::text::{Language, say, without_controls};

/// Why input could not be read. It displays as the cause and, if there is one, the line.
///
/// ```
/// let error = ninefold::read(b"").unwrap_err();
/// assert_eq!(error.to_string(), "the input is empty");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::ENGLISH))]
pub struct ReadError {
    pub(super) line: Option<usize>,
    pub(super) fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The system's words for why reading failed.
    Io(String),
    Empty,
    Binary,
    LongLine,
    LongPaste,
    LargeDocument,
    TooDeep,
    ManyAttributes,
    Unclosed,
    /// Nothing in the whole input looks like a puzzle.
    NoPuzzle,
    /// A line of a list looks nothing like a puzzle.
    NotAPuzzle,
    LfsPointer,
    Cells(usize),
    Rows(usize),
    RowCells {
        row: usize,
        count: usize,
    },
    Symbol {
        row: usize,
        text: Excerpt,
    },
    /// Some blanks are drawn and this row's are not, so it may have lost a cell.
    Gap {
        row: usize,
    },
    TwoPuzzles,
    /// A spreadsheet has kept only the first digits of a grid.
    Rounded,
    /// A grid with this many cells to a side.
    Size(usize),
    /// The input names a rule that we lack, or one whose layout it lacks.
    Variant(Excerpt),
    /// The name of the kind, for a caller that takes only classic puzzles.
    NotClassic(Option<String>),
    /// A clue under this key of f-puzzles makes no sense.
    Clue(Excerpt),
    LargeLink,
    BrokenLink,
    ManyClues,
    /// A row of a grid that is not 9x9 has the wrong length or a wrong symbol.
    SizedRow {
        row: usize,
        side: usize,
    },
    SizedRows {
        count: usize,
        side: usize,
    },
    /// A pattern of two kinds of blank.
    NoDigits,
    /// The cells are listed by these instead of by rows.
    Order(Excerpt),
    /// A part of a known format is missing or makes no sense.
    Damaged {
        format: &'static str,
        part: &'static str,
    },
    Xml(Excerpt),
    /// A copy of the game's screen whose board cannot be made out.
    Screen,
    Link,
    /// A link that names a puzzle which is kept on a server.
    ShortLink,
    SudokuPadId(Excerpt),
    SoloSeed,
    /// A solution stands beside a puzzle that is in no form that we know.
    OnlySolution,
    MistypedCode,
    NewerCode,
}

/// A few words of the input that are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        Self(without_controls(text).take(80).collect())
    }
}

impl ReadError {
    pub(crate) fn describe(&self, language: Language) -> String {
        let cause = self.fault.describe(language);
        match self.line {
            Some(line) => say!(language, read::at_line, line, cause),
            None => cause,
        }
    }

    /// Whether the input did not even resemble a puzzle.
    pub(crate) fn found_nothing(&self) -> bool {
        matches!(self.fault, Fault::NoPuzzle | Fault::NotAPuzzle | Fault::Empty)
    }

    /// Whether the input is surely a link, an id or a code, and not the name of a file.
    pub(crate) fn knows_the_format(&self) -> bool {
        use Fault::*;
        matches!(
            self.fault,
            ShortLink
                | SudokuPadId(_)
                | SoloSeed
                | Variant(_)
                | Damaged { .. }
                | LargeLink
                | BrokenLink
                | ManyClues
        )
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }

    /// The fault of `count` cells where 81 belong.
    pub(super) fn of_count(count: usize) -> Self {
        if count == 625 { Self::Size(25) } else { Self::Cells(count) }
    }

    /// Whether it tells of another kind of puzzle, and not of a slip in a classic one.
    pub(super) fn is_foreign(&self) -> bool {
        matches!(self, Self::Size(_) | Self::Variant(_) | Self::NoDigits)
    }

    fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(cause) => say!(language, read::io, cause),
            Self::Empty => say!(language, read::empty),
            Self::Binary => say!(language, read::binary),
            Self::LongLine => say!(language, read::long_line, limit = LINE_LIMIT >> 20),
            Self::LongPaste => say!(language, read::long_paste, limit = LINE_LIMIT >> 20),
            Self::LargeDocument => say!(language, read::large, limit = DOCUMENT_LIMIT >> 20),
            Self::TooDeep => say!(language, read::too_deep, limit = DEPTH_LIMIT),
            Self::ManyAttributes => say!(language, read::attributes, limit = ATTRIBUTE_LIMIT),
            Self::Unclosed => say!(language, read::unclosed),
            Self::NoPuzzle => say!(language, read::no_puzzle),
            Self::NotAPuzzle => say!(language, read::not_a_puzzle),
            Self::LfsPointer => say!(language, read::lfs_pointer),
            &Self::Cells(count) => say!(language, read::cells, count),
            &Self::Rows(count) => say!(language, read::rows, count),
            &Self::RowCells { row, count } => say!(language, read::row_cells, row, count),
            Self::Symbol { row, text } => say!(language, read::symbol, row, text = text.0),
            Self::Gap { row } => say!(language, read::gap, row),
            Self::TwoPuzzles => say!(language, read::two_puzzles),
            Self::Rounded => say!(language, read::rounded),
            Self::Size(side) => say!(language, read::size, side),
            Self::Variant(name) => say!(language, read::variant, name = name.0),
            Self::NotClassic(Some(name)) => say!(language, read::not_classic, name),
            Self::NotClassic(None) => say!(language, read::unknown_drawing),
            Self::Clue(key) => say!(language, read::clue, key = key.0),
            Self::LargeLink => say!(language, read::large_link, limit = UNPACKED_LIMIT >> 20),
            Self::BrokenLink => say!(language, read::broken_link),
            Self::ManyClues => {
                say!(language, read::many_clues, clues = CLUE_LIMIT, shapes = SHAPE_LIMIT)
            }
            Self::SizedRow { row, side } => say!(language, read::sized_row, row, side),
            &Self::SizedRows { count, side } => say!(language, read::sized_rows, count, side),
            Self::NoDigits => say!(language, read::no_digits),
            Self::Order(name) => say!(language, read::order, name = name.0),
            Self::Damaged { format, part } => say!(language, read::damaged, format, part),
            Self::Xml(cause) => say!(language, read::xml, cause = cause.0),
            Self::Screen => say!(language, read::screen),
            Self::Link => say!(language, read::link),
            Self::ShortLink => say!(language, read::short_link),
            Self::SudokuPadId(id) => say!(language, read::sudokupad_id, id = id.0),
            Self::SoloSeed => say!(language, read::solo_seed),
            Self::OnlySolution => say!(language, read::only_solution),
            Self::MistypedCode => say!(language, read::mistyped_code),
            Self::NewerCode => say!(language, read::newer_code),
        }
    }
}
