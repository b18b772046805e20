//! What a new game starts from.

use super::{Edit, Finding, Game, NoteKind, Origin, Proof};
use crate::board::{Candidate, Grid, Notes, Size};
use crate::format::Entry;
use crate::generate::deal;
use crate::logic::{Cancel, Level, Position, Rating, rate_up_to};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::random::Seed;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub(crate) puzzle: Puzzle,
    pub(crate) origin: Origin,
    /// Unknown for a hard puzzle from outside, which may take seconds to rate.
    pub(crate) rating: Option<Rating>,
    /// The entries and notes that are already on the board.
    pub(crate) edits: Vec<Edit>,
}

impl Opening {
    pub(crate) fn dealt(level: Level, seed: Seed) -> Self {
        let (puzzle, difficulty) = deal(level, seed);
        Self::rated(puzzle, Origin::Dealt, difficulty.rating)
    }

    /// A puzzle from its start, whose rating is known.
    pub(crate) fn rated(puzzle: Puzzle, origin: Origin, rating: Rating) -> Self {
        Self { puzzle, origin, rating: Some(rating), edits: Vec::new() }
    }

    /// A puzzle from its start, rated if that can be done at once.
    pub(crate) fn bare(puzzle: Puzzle, origin: Origin) -> Self {
        let rate = || rate_up_to(&puzzle, Level::Hard.ratings().end, &Cancel::default());
        let quick = puzzle.is_proven().then(rate).flatten();
        Self {
            puzzle,
            origin,
            rating: quick.map(|difficulty| difficulty.rating),
            edits: Vec::new(),
        }
    }

    /// A puzzle from outside, with whatever the player had already written on it.
    pub(crate) fn imported(entry: &Entry) -> Result<Self, PuzzleError> {
        let Finding { puzzle, origin, fault } = Proof::at_once(entry);
        fault.map_or(Ok(()), Err)?;
        let mut opening = Self::bare(puzzle, origin);
        opening.edits = entries(&entry.grid, &entry.givens).collect();
        let Some(notes) = &entry.notes else { return Ok(opening) };
        // Only where every cell has notes does a digit's absence say that it was ruled out.
        if entry.grid.empty_cells().iter().all(|cell| !notes[cell].is_empty()) {
            let struck = missing(&entry.rules, notes, &entry.grid)
                .map(|at| Edit::Strike(NoteKind::Centre, at));
            opening.edits.extend([Edit::FillAll].into_iter().chain(struck));
        }
        opening
            .edits
            .extend(each(entry.rules.size(), *notes).map(|at| Edit::Write(NoteKind::Centre, at)));
        Ok(opening)
    }

    /// The puzzle of a game, from its start.
    pub(crate) fn again(game: &Game) -> Self {
        let origin = match game.origin() {
            Origin::Practice(_) => Origin::Dealt,
            origin => origin.clone(),
        };
        Self { puzzle: game.puzzle().clone(), origin, rating: game.rating(), edits: Vec::new() }
    }

    /// A puzzle part of the way through, with no notes.
    pub(crate) fn filled_to(puzzle: Puzzle, grid: &Grid, origin: Origin) -> Self {
        Self { edits: entries(grid, puzzle.givens()).collect(), ..Self::bare(puzzle, origin) }
    }

    /// A puzzle part of the way through, with all its candidates noted.
    pub(crate) fn at(puzzle: Puzzle, position: &Position, origin: Origin) -> Self {
        let eliminated =
            missing(position.rules(), position.notes(), position.grid()).map(Edit::Accept);
        let edits =
            entries(position.grid(), puzzle.givens()).chain([Edit::FillAll]).chain(eliminated);
        let edits = edits.collect();
        Self { edits, ..Self::bare(puzzle, origin) }
    }
}

fn entries(grid: &Grid, givens: &Grid) -> impl Iterator<Item = Edit> {
    grid.placed().filter(|placed| givens.get(placed.cell).is_none()).map(Edit::Enter)
}

/// The candidates that `grid` allows but `notes` lack.
fn missing(rules: &Rules, notes: &Notes, grid: &Grid) -> impl Iterator<Item = Candidate> + use<> {
    let allowed = rules.allowed(grid);
    each(rules.size(), Notes::from_fn(rules.size(), |cell| allowed[cell] - notes[cell]))
}

fn each(size: Size, notes: Notes) -> impl Iterator<Item = Candidate> {
    size.cells()
        .iter()
        .flat_map(move |cell| notes[cell].iter().map(move |digit| Candidate::new(cell, digit)))
}
