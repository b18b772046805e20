//! How a save keeps a setter's puzzle: the setter's own file, and what was made of it.

use serde::{Deserialize, Serialize};

use crate::board::Grid;
use crate::format::{Entry, Standing, read_entries, share};
use crate::game::{Brief, Case, Game};
use crate::rules::{Known, Rules};
use crate::text::without_controls;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBrief {
    #[serde(with = "StoredCase")]
    case: Case,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// JSON of f-puzzles or of SudokuPad.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Case", rename_all = "kebab-case")]
enum StoredCase {
    Data,
    Recognised,
    Drawn,
    Undecided,
}

impl StoredBrief {
    pub(super) fn of(game: &Game) -> Option<Self> {
        let Brief { title, setting, .. } = game.brief()?;
        let source = setting.as_ref().map(|setting| setting.source.clone());
        Some(Self { case: game.case()?, title: title.clone(), source })
    }

    /// The brief for the puzzle of these rules and givens, and how much of the truth they are.
    /// A source that can no longer be read costs the game its words and drawing, not its moves.
    pub(super) fn read(&self, rules: &Rules, givens: &Grid) -> (Brief, Known) {
        let setting = self.source.as_ref().and_then(|it| self.entry(it, rules, givens)?.setting);
        let known = match self.case {
            Case::Data | Case::Recognised => Known::Whole,
            _ if setting.as_ref().is_some_and(|it| !it.is_sudoku) => Known::Nothing,
            _ => Known::Part,
        };
        let title = self.title.as_deref().map(|title| without_controls(title).collect());
        (Brief { title, setting, awaits_proof: self.case == Case::Undecided }, known)
    }

    fn entry(&self, source: &str, rules: &Rules, givens: &Grid) -> Option<Entry> {
        let restored = |standing| Entry::restored(&share::encode(rules, givens), source, standing);
        let fresh = || read_entries(source.as_bytes()).swap_remove(0).ok();
        match self.case {
            Case::Data => restored(Standing::Data),
            Case::Recognised => restored(Standing::Recognised),
            Case::Drawn => Some(fresh()?.drawn_but_for(rules.clone())),
            Case::Undecided => fresh(),
        }
    }
}
