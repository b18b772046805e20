//! What a typed line asks for.

use crate::board::{Candidate, Cell, Digit, DigitSet, House};
use crate::game::{Edit, NoteKind};
use crate::logic::Level;
use crate::text::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Board,
    House(House),
    Cell(Cell),
    Digit(Digit),
    Status,
    Review,
    Help,
    Pause,
    Enter(Candidate),
    Note(NoteKind, Cell, DigitSet),
    Clear(Cell),
    /// An edit of the whole board.
    Edit(Edit),
    Restart,
    Undo,
    Redo,
    Hint,
    Apply,
    Steps,
    Why(Candidate),
    Check,
    Reveal(Cell),
    Solve,
    New(Option<Level>),
    Quit,
}

impl Command {
    /// Besides the words, it takes the keys of the full-screen game where they are letters.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let line = line.chars().map(narrow).collect::<String>().to_lowercase();
        let words: Vec<_> =
            line.split([' ', '\t', '\r', '\n', '=', ',']).filter(|word| !word.is_empty()).collect();
        let digit = |word: &str| Digit::from_char(word.parse().ok()?);
        let at = |cell: &str, value: &str| Some(Candidate::new(Cell::parse(cell)?, digit(value)?));
        let note = |kind, cell: &str, digits: &[&str]| {
            let digits: DigitSet =
                digits.concat().chars().map(Digit::from_char).collect::<Option<_>>()?;
            Some(Self::Note(kind, Cell::parse(cell)?, digits))
        };
        Some(match words[..] {
            ["board" | "show" | "b"] => Self::Board,
            ["row", number] => Self::House(House::row(digit(number)?.index())),
            ["column" | "col", number] => Self::House(House::column(digit(number)?.index())),
            ["box", number] => Self::House(House::block(digit(number)?.index())),
            ["digit", value] => Self::Digit(digit(value)?),
            ["status" | "time"] => Self::Status,
            ["review"] => Self::Review,
            ["help" | "h"] => Self::Help,
            ["pause" | "p"] => Self::Pause,
            ["note" | "notes", cell, ref digits @ ..] => note(NoteKind::Centre, cell, digits)?,
            ["corner", cell, ref digits @ ..] => note(NoteKind::Corner, cell, digits)?,
            ["clear" | "erase", cell] | [cell, "0"] => Self::Clear(Cell::parse(cell)?),
            ["fill" | "a"] => Self::Edit(Edit::FillAll),
            ["checkpoint"] => Self::Edit(Edit::Checkpoint),
            ["return"] => Self::Edit(Edit::Return),
            ["restart"] => Self::Restart,
            ["undo" | "u"] => Self::Undo,
            ["redo" | "r"] => Self::Redo,
            ["hint" | "?"] => Self::Hint,
            ["apply"] => Self::Apply,
            ["steps"] => Self::Steps,
            ["why", cell, value] | ["why", "not", cell, value] => Self::Why(at(cell, value)?),
            ["check"] => Self::Check,
            ["reveal", cell] => Self::Reveal(Cell::parse(cell)?),
            ["solve"] => Self::Solve,
            ["new" | "n"] => Self::New(None),
            ["new" | "n", level] => Self::New(Some(Level::from_id(level)?)),
            ["quit" | "exit" | "q"] => Self::Quit,
            [cell] => Self::Cell(Cell::parse(cell)?),
            [cell, value] | ["set" | "place" | "enter", cell, value] => {
                Self::Enter(at(cell, value)?)
            }
            _ => return None,
        })
    }

    /// The cell that it changes, if it is about one.
    pub(super) fn cell(self) -> Option<Cell> {
        match self {
            Self::Note(_, cell, _) | Self::Clear(cell) | Self::Reveal(cell) => Some(cell),
            _ => None,
        }
    }
}
