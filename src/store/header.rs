//! The first line of a save: its puzzle, and where that came from.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::brief::StoredBrief;
use super::origin::StoredOrigin;
use crate::board::{Grid, Size};
use crate::format::share;
use crate::game::{Game, Origin};
use crate::puzzle::Puzzle;
use crate::rules::Known;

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
    origin: StoredOrigin,
    #[serde(skip_serializing_if = "Option::is_none")]
    setter: Option<StoredBrief>,
}

/// Why a header gives no puzzle.
pub(super) enum Unusable {
    Damaged,
    /// Its rules may be those of a later release.
    UnknownRules,
}

impl Header {
    pub(super) fn of(game: &Game, version: u64) -> Self {
        let (puzzle, setter) = (game.puzzle(), StoredBrief::of(game));
        let is_variant = !puzzle.rules().is_classic() || setter.is_some();
        Self {
            version,
            rules: if is_variant { code(puzzle) } else { CLASSIC.to_owned() },
            givens: puzzle.givens().to_string(),
            solution: is_variant.then(|| puzzle.solution().to_string()),
            started: game.started(),
            origin: game.origin().into(),
            setter,
        }
    }

    pub(super) fn puzzle(&self) -> Result<(Puzzle, Origin), Unusable> {
        let mut origin = self.origin.read().ok_or(Unusable::Damaged)?;
        let grid = |line: &str, size| line.parse().ok().filter(|grid: &Grid| grid.size() == size);
        if self.rules == CLASSIC {
            let puzzle = grid(&self.givens, Size::NINE).and_then(|it| Puzzle::classic(it).ok());
            return Ok((puzzle.ok_or(Unusable::Damaged)?, origin));
        }
        let (rules, givens) = share::decode(&self.rules).ok_or(Unusable::UnknownRules)?;
        let solution = self.solution.as_deref().and_then(|line| grid(line, rules.size()));
        if let Some((brief, known)) = self.setter.as_ref().map(|it| it.read(&rules, &givens)) {
            origin = Origin::Set(Arc::new(brief));
            if known != Known::Whole {
                return Ok((Puzzle::as_drawn(&rules, known, givens, solution), origin));
            }
        }
        let solves = |it: &Grid| {
            it.is_full() && it.only(givens.filled()) == givens && rules.breaches(it).is_empty()
        };
        let solution = solution.filter(solves).ok_or(Unusable::Damaged)?;
        Ok((Puzzle::proven(rules, givens, solution), origin))
    }
}

fn code(puzzle: &Puzzle) -> String {
    share::encode(puzzle.rules(), puzzle.givens())
}

/// What tells a puzzle from every other: its setter's file if it has one, since the rules that
/// are known of it can change or be too few; else its givens if it is classic; else its share code.
pub(super) fn identity(puzzle: &Puzzle, origin: &Origin) -> String {
    let setting = if let Origin::Set(brief) = origin { brief.setting.as_ref() } else { None };
    match setting {
        Some(setting) if setting.is_as_read => setting.source.clone(),
        Some(setting) => code(puzzle) + &setting.source,
        None if puzzle.rules().is_classic() => puzzle.givens().to_string(),
        None => code(puzzle),
    }
}
