//! Grids that stand beside a puzzle and are none themselves.

use super::layout;
use crate::board::Grid;
use crate::format::Entry;
use crate::format::entry::{Content, FEWEST_GIVENS};

/// The puzzle that two grids make together, if one is a map of the other's regions, or a mask of
/// the cells that are given in a solution.
pub(super) fn joined(one: &Entry, other: &Entry) -> Option<Entry> {
    let is_pair = one.grid.size() == other.grid.size() && one.grid != other.grid;
    is_pair.then(|| laid_over(one, other).or_else(|| laid_over(other, one)))?
}

/// Whether it has only ones, and more than a puzzle could.
pub(super) fn is_mask(grid: &Grid) -> bool {
    grid.placed().all(|it| it.digit.get() == 1) && grid.filled().len() > grid.size().get()
}

/// Whether `other` keeps nine in ten of the puzzle's givens, as a copy with a slip in it does.
pub(super) fn resembles(puzzle: &Entry, other: &Entry) -> bool {
    let givens = puzzle.givens.filled();
    let lost = givens & puzzle.givens.differences(&other.grid);
    puzzle.grid.size() == other.grid.size() && givens.len() > 10 * lost.len()
}

fn laid_over(puzzle: &Entry, Entry { grid, .. }: &Entry) -> Option<Entry> {
    let (size, marked, blank) = (grid.size(), grid.filled(), grid.empty_cells());
    if is_mask(grid) && puzzle.givens.is_full() {
        // Some mark the givens and some the blanks. The givens are the fewer.
        let givens = puzzle.givens.only(if marked.len() < blank.len() { marked } else { blank });
        return Some(Entry { givens, grid: givens, ..puzzle.clone() });
    }
    // A map that counts from 0 has one region of blanks.
    let could_be_map = puzzle.rules.is_plain() && [0, size.get()].contains(&blank.len());
    let regions = could_be_map.then(|| layout::of_map(size, |cell| grid.get(cell)))??;
    Some(puzzle.clone().with(regions))
}

/// The puzzle with the player's digits, if `other` shows them: beside the givens, or without.
pub(super) fn played(puzzle: &Entry, other: &Entry) -> Option<Entry> {
    let (givens, digits) = (puzzle.givens.filled(), other.grid.filled());
    // Two puzzles may have no cell in common, but together they would break the rules.
    let both = || {
        Grid::from_fn(puzzle.grid.size(), |cell| puzzle.givens.get(cell).or(other.grid.get(cell)))
    };
    let has_entries_only = puzzle.rules.is_classic()
        && other.rules.is_classic()
        && givens.len() >= FEWEST_GIVENS
        && (givens & digits).is_empty()
        && (digits.len() < FEWEST_GIVENS || puzzle.rules.breaking(&both()).is_empty());
    (has_entries_only || puzzle.is_continued_by(other)).then(|| {
        let mut played = Entry { notes: other.notes.or(puzzle.notes), ..puzzle.clone() };
        other.grid.placed().for_each(|it| played.put(it.cell, Content::Placed(it.digit)));
        // Digits that fill every blank are a solver's answer, and the puzzle is still to play.
        if played.grid.is_full() { puzzle.clone() } else { played }
    })
}

/// The same as [`played`] where no name tells the grids apart. An empty grid, or a few digits that
/// clash with the givens, is then a puzzle of its own.
pub(super) fn surely_played(puzzle: &Entry, other: &Entry) -> Option<Entry> {
    played(puzzle, other).filter(|game| {
        puzzle.is_continued_by(other)
            || (!other.grid.filled().is_empty() && game.rules.breaking(&game.grid).is_empty())
    })
}
