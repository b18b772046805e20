//! Which of the grids in a document are puzzles, and which only show one solved or half solved.

use crate::format::Entry;
use crate::format::read::words::{Role, are_unlike};
use crate::format::read::{Found, overlay};

/// Beyond so many comparisons, a view is looked for only next to its puzzle.
const MOST_PAIRS: usize = 50_000_000;

/// More grids than this under their own keys are a collection.
const MOST_PARTS: usize = 6;

/// A grid, and what its name says that it is.
pub(super) struct Sighting {
    pub(super) role: Role,
    pub(super) found: Found,
}

impl Sighting {
    fn could_be_view(&self) -> bool {
        let is_named = matches!(self.role, Role::Progress | Role::Solution);
        self.found.as_ref().is_ok_and(|entry| is_named || entry.givens.is_full())
    }
}

/// The same as [`puzzles`] for the few parts of one record, whose names need not be known ones.
pub(super) fn of_record(mut parts: Vec<(&str, Sighting)>) -> Vec<Sighting> {
    let joined = |(name, one): &(&str, Sighting), (other_name, other): &(&str, Sighting)| {
        let (puzzle, view) = one.found.as_ref().ok().zip(other.found.as_ref().ok())?;
        let may_be_played = matches!(one.role, Role::Givens | Role::Unknown)
            && matches!(other.role, Role::Progress | Role::Unknown)
            && !view.grid.is_full();
        let same =
            || Some(puzzle.clone()).filter(|it| it.givens == view.grid && it.rules == view.rules);
        let played = || {
            overlay::played(puzzle, view)
                .or_else(same)
                .filter(|_| may_be_played && are_unlike(name, other_name))
        };
        overlay::joined(puzzle, view).or_else(played)
    };
    while parts.len() <= MOST_PARTS {
        let pairs = (0..parts.len()).flat_map(|at| (0..parts.len()).map(move |view| (at, view)));
        let mut pairs = pairs.filter(|(at, view)| at != view);
        let found =
            pairs.find_map(|(at, view)| Some((at, view, joined(&parts[at], &parts[view])?)));
        let Some((at, view, whole)) = found else { break };
        parts[at].1 = Sighting { role: Role::Givens, found: Ok(whole) };
        parts.remove(view);
    }
    puzzles(parts.into_iter().map(|(_, sighting)| sighting).collect())
}

/// The sightings without the solutions of others, and with progress added to its puzzle.
pub(super) fn puzzles(mut all: Vec<Sighting>) -> Vec<Sighting> {
    let views: Vec<_> = (0..all.len()).filter(|&at| all[at].could_be_view()).collect();
    let reach = MOST_PAIRS / (2 * views.len()).max(1);
    let mut is_spare = vec![false; all.len()];
    for at in views {
        let Ok(view) = all[at].found.clone() else { continue };
        let is_named = all[at].role == Role::Progress;
        let is_shown = |other: &usize| {
            let Some(Sighting { role, found: Ok(puzzle) }) = all.get(*other) else { return false };
            let is_unplayed = is_named && *role != Role::Progress && puzzle.givens == view.grid;
            !is_spare[*other] && (is_unplayed || puzzle.is_continued_by(&view))
        };
        let nearest =
            (1..all.len().min(reach + 2)).flat_map(|far| [at.wrapping_sub(far), at + far]);
        let Some(shown) = nearest.into_iter().find(is_shown) else { continue };
        is_spare[at] = true;
        if let Ok(puzzle) = &mut all[shown].found
            && is_named
        {
            *puzzle =
                Entry { grid: view.grid, notes: view.notes.or(puzzle.notes), ..puzzle.clone() };
        }
    }
    all.into_iter().zip(is_spare).filter(|(_, is_spare)| !is_spare).map(|(kept, _)| kept).collect()
}
