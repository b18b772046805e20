//! Why candidates are gone that no digit of their own houses accounts for.

use std::collections::BTreeMap;

use crate::board::{Candidate, CellSet};
use crate::logic::Position;
use crate::order::Order as _;
use crate::rules::{Cause, ClueId};
use crate::text::Language;

#[derive(Default)]
pub(super) struct Barred {
    /// Those that a clue rules out, by itself or together with one placed digit.
    by_clue: BTreeMap<ClueId, Vec<Candidate>>,
    /// The cells of those placed digits.
    pub(super) culprits: CellSet,
    /// Those that went in an earlier elimination.
    pub(super) unexplained: Vec<Candidate>,
}

impl Barred {
    pub(super) fn among(gone: impl Iterator<Item = Candidate>, position: &Position) -> Self {
        let mut barred = Self::default();
        for candidate in gone {
            match position.rules().why_not(position.grid(), candidate) {
                Some((Cause::Clue(clue), culprit)) => {
                    barred.by_clue.entry(clue).or_default().push(candidate);
                    barred.culprits |= culprit.iter().map(|placed| placed.cell).collect();
                }
                _ => barred.unexplained.push(candidate),
            }
        }
        barred
    }

    /// The names of the clues, and all that they rule out, if there are any.
    pub(super) fn told(
        &self,
        position: &Position,
        language: Language,
    ) -> Option<(String, Vec<Candidate>)> {
        let mut all = Vec::from_iter(self.by_clue.values().flatten().copied());
        all.order();
        let clues = position.rules().name_clues(self.by_clue.keys().copied(), language);
        (!all.is_empty()).then_some((clues, all))
    }
}
