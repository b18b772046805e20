//! The first line of a save: its puzzle, and where that came from.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::origin::StoredOrigin;
use crate::board::{Grid, Size};
use crate::format::share;
use crate::game::Game;
use crate::puzzle::Puzzle;

const CLASSIC: &str = "classic";

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    version: u64,
    /// `classic`, or the share code of any other puzzle.
    rules: String,
    givens: String,
    /// Kept for a puzzle that is not classic, which could take long to solve again.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    pub(super) started: Timestamp,
    #[serde(flatten)]
    pub(super) origin: StoredOrigin,
}

/// Why a header gives no puzzle.
pub(super) enum Unusable {
    Damaged,
    /// Its rules may be those of a later release.
    UnknownRules,
}

impl Header {
    pub(super) fn of(game: &Game, version: u64) -> Self {
        let (puzzle, is_variant) = (game.puzzle(), !game.rules().is_classic());
        Self {
            version,
            rules: if is_variant { identity(puzzle) } else { CLASSIC.to_owned() },
            givens: puzzle.givens().to_string(),
            solution: is_variant.then(|| puzzle.solution().to_string()),
            started: game.started(),
            origin: game.origin().into(),
        }
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle, Unusable> {
        let grid = |line: &str, size| line.parse().ok().filter(|grid: &Grid| grid.size() == size);
        if self.rules == CLASSIC {
            let puzzle = grid(&self.givens, Size::NINE).and_then(|it| Puzzle::classic(it).ok());
            return puzzle.ok_or(Unusable::Damaged);
        }
        let (rules, givens) = share::decode(&self.rules).ok_or(Unusable::UnknownRules)?;
        let solution = self.solution.as_deref().and_then(|line| grid(line, rules.size()));
        let solves = |it: &Grid| {
            it.is_full() && it.only(givens.filled()) == givens && rules.breaches(it).is_empty()
        };
        let solution = solution.filter(solves).ok_or(Unusable::Damaged)?;
        Ok(Puzzle::proven(rules, givens, solution))
    }
}

/// What tells a puzzle from every other: its givens if it is classic, else its share code.
pub(super) fn identity(puzzle: &Puzzle) -> String {
    match puzzle.rules() {
        rules if rules.is_classic() => puzzle.givens().to_string(),
        rules => share::encode(rules, puzzle.givens()),
    }
}
