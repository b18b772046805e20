//! The position that an input describes, or why there is nothing to deduce from it.

use crate::board::{Candidate, Cell, CellSet, Notes};
use crate::cli::Status;
use crate::cli::stream::Output;
use crate::format::Entry;
use crate::logic::Position;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::solve::{Verdict, verdict_among};
use crate::text::{Language, say};

/// An unfinished position that agrees with the solution of its puzzle.
pub(in crate::cli) struct Start {
    pub(in crate::cli) position: Position,
    pub(in crate::cli) puzzle: Puzzle,
}

/// Why an input has no next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::cli) enum Obstacle {
    Finished,
    Clash(CellSet),
    NoSolution,
    Multiple,
    WrongEntries(CellSet),
    /// The notes of a cell lack its true digit.
    StruckOut(Candidate),
}

impl Start {
    pub(in crate::cli) fn of(entry: &Entry) -> Result<Self, Obstacle> {
        let (start, puzzle) = match puzzle_of(entry) {
            Ok(puzzle) => (Position::new(&puzzle), puzzle),
            Err(Obstacle::Multiple) => (unproven(entry), settled_by_notes(entry)?),
            Err(obstacle) => return Err(obstacle),
        };
        let wrong = entry.grid.differences(puzzle.solution()) & entry.grid.filled();
        if !wrong.is_empty() {
            return Err(Obstacle::WrongEntries(wrong));
        }
        if entry.grid.is_full() {
            return Err(Obstacle::Finished);
        }
        let position = start.advanced_to(&entry.grid, &open(entry));
        let to_place = puzzle.solution().only(position.empty_cells());
        match to_place.placed().find(|&answer| !position.is_open(answer)) {
            Some(answer) => Err(Obstacle::StruckOut(answer)),
            None => Ok(Self { position, puzzle }),
        }
    }

    /// The same with only what the entry's fog shows, if it has any.
    pub(super) fn in_sight(self, entry: &Entry) -> Self {
        let entries = entry.grid.without(entry.givens.filled());
        let in_sight = self.puzzle.start_in_sight(&entries);
        let position = in_sight.map_or(self.position, |it| it.advanced_to(&entries, &open(entry)));
        Self { position, ..self }
    }
}

/// The position of an entry that may have several solutions.
pub(super) fn unproven(entry: &Entry) -> Position {
    Position::unproven(&entry.rules, &entry.grid).advanced_to(&entry.grid, &open(entry))
}

/// Where the givens alone leave several solutions, the entries count as givens too.
fn puzzle_of(entry: &Entry) -> Result<Puzzle, Obstacle> {
    let (grid, puzzle) = match Puzzle::new(entry.rules.clone(), entry.givens) {
        Err(PuzzleError::Multiple) => (&entry.grid, Puzzle::new(entry.rules.clone(), entry.grid)),
        puzzle => (&entry.givens, puzzle),
    };
    puzzle.map_err(|error| match error {
        PuzzleError::Clash => Obstacle::Clash(entry.rules.breaking(grid)),
        PuzzleError::NoSolution => Obstacle::NoSolution,
        PuzzleError::Multiple => Obstacle::Multiple,
    })
}

/// The finished grid, where only the notes single it out. Arguments from uniqueness do not hold
/// then, because a missing note may be all that forbids a second solution.
fn settled_by_notes(entry: &Entry) -> Result<Puzzle, Obstacle> {
    match verdict_among(&entry.rules, &entry.grid, &open(entry)) {
        Verdict::Unique(solution) => Ok(Puzzle::proven(entry.rules.clone(), solution, solution)),
        Verdict::Multiple(..) => Err(Obstacle::Multiple),
        Verdict::None | Verdict::Clash => Err(Obstacle::NoSolution),
    }
}

/// The digits that the notes leave open: all of them in a cell that has none.
fn open(entry: &Entry) -> Notes {
    let noted = |cell: Cell| entry.notes.map(|notes| notes[cell]).filter(|set| !set.is_empty());
    Notes::from_fn(entry.rules.size(), |cell| noted(cell).unwrap_or(entry.rules.digits()))
}

impl Obstacle {
    /// Says so, and sets the exit status.
    pub(in crate::cli) fn report(&self, language: Language, output: &mut Output) {
        output.complain(self.describe(language));
        if *self != Self::Finished {
            output.worsen(Status::Improper);
        }
    }

    pub(in crate::cli) fn describe(&self, language: Language) -> String {
        match *self {
            Self::Finished => say!(language, obstacle::finished),
            Self::Clash(cells) => say!(language, obstacle::clash, cells = language.and(cells)),
            Self::NoSolution => say!(language, obstacle::no_solution),
            Self::Multiple => say!(language, obstacle::multiple),
            Self::WrongEntries(cells) => {
                say!(language, obstacle::wrong, count = cells.len(), cells = language.and(cells))
            }
            Self::StruckOut(Candidate { cell, digit }) => {
                say!(language, obstacle::struck_out, cell, digit)
            }
        }
    }
}
