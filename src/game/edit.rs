//! What a move is made of.

use std::time::Duration;

use crate::board::{Candidate, Cell, Size};

/// One undoable change to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) cause: Cause,
    pub(crate) edits: Vec<Edit>,
}

/// Who or what made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Player,
    /// The entries and notes that the game opened with. It cannot be undone.
    Opening,
    /// A hint that was applied, or a cell that was revealed.
    Hint,
    Solver,
    /// The last singles, filled in by the setting for that.
    LastSingles,
    /// A return to the board as it was after so many moves.
    Rewind {
        depth: usize,
    },
}

/// The smallest change to the board. One that would touch a given does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Enter(Candidate),
    /// Takes an entry's digit out of its peers' notes, until the entry goes.
    Clean(Cell),
    Erase(Cell),
    Write(NoteKind, Candidate),
    /// Removes a note. For a centre note, this says that the digit cannot go there.
    Strike(NoteKind, Candidate),
    /// Rules out a candidate on the word of a hint.
    Accept(Candidate),
    /// Removes a cell's notes of both kinds, without ruling anything out.
    Wipe(Cell),
    /// Notes all the candidates of one cell.
    Fill(Cell),
    FillAll,
    Colour(Cell, Option<Colour>),
    ColourCandidate(Candidate, Option<Colour>),
    Checkpoint,
    /// Goes back to the last checkpoint or, from that very board, gives it up for the one before.
    Return,
    Restart,
    /// Has the clock count from this much of the time spent, in whole seconds.
    StartClock(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoteKind {
    /// The cell's candidates.
    Centre,
    /// The player's own reminders, which nothing reasons from.
    Corner,
}

/// One of the six colours that a player marks cells and candidates with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    A,
    B,
    C,
    D,
    E,
    F,
}

impl Colour {
    pub(crate) const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// The letter that stands for it in saves, and on screen beside the colour itself.
    pub(crate) fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }
}

impl Edit {
    /// Enters a digit and, if `clean`, takes it out of its peers' notes.
    pub(crate) fn placing(placed: Candidate, clean: bool) -> impl Iterator<Item = Self> {
        [Self::Enter(placed)].into_iter().chain(clean.then_some(Self::Clean(placed.cell)))
    }

    /// Whether a board of this size has its cell and its digit.
    pub(crate) fn fits(self, size: Size) -> bool {
        let has_digit = match self {
            Self::Enter(at)
            | Self::Write(_, at)
            | Self::Strike(_, at)
            | Self::Accept(at)
            | Self::ColourCandidate(at, _) => size.digits().contains(at.digit),
            _ => true,
        };
        has_digit && self.cell().is_none_or(|cell| size.cells().contains(cell))
    }

    /// The one cell that it is about, if it is about one.
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Enter(at)
            | Self::Write(_, at)
            | Self::Strike(_, at)
            | Self::Accept(at)
            | Self::ColourCandidate(at, _) => Some(at.cell),
            Self::Clean(cell)
            | Self::Erase(cell)
            | Self::Wipe(cell)
            | Self::Fill(cell)
            | Self::Colour(cell, _) => Some(cell),
            Self::FillAll
            | Self::Checkpoint
            | Self::Return
            | Self::Restart
            | Self::StartClock(_) => None,
        }
    }
}
