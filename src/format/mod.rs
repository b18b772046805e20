//! Reading puzzles as people have them, and writing them for other programs.

mod share;
mod write;

pub(crate) use write::Format;

use crate::board::{Grid, Notes};
use crate::text::Language;

/// One puzzle as it was read, with whatever the player had added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) givens: Grid,
    /// The givens and the digits that the player had placed.
    pub(crate) grid: Grid,
    /// The player's candidates, if the source held any. An empty set means none noted.
    pub(crate) notes: Option<Notes>,
    /// Free of control characters.
    pub(crate) title: Option<String>,
}

/// Why input could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no puzzle found")]
pub struct ReadError;

impl ReadError {
    pub(crate) fn describe(&self, _language: Language) -> String {
        self.to_string()
    }
}

/// Every puzzle in a paste or a document, or why each could not be read. Never empty.
pub(crate) fn read_entries(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    let entry = |givens| Entry { givens, grid: givens, notes: None, title: None };
    let text = String::from_utf8_lossy(bytes);
    text.trim().split('\n').map(|line| line.parse().map(entry).map_err(|_| ReadError)).collect()
}

impl From<Grid> for Entry {
    fn from(givens: Grid) -> Self {
        Self { givens, grid: givens, notes: None, title: None }
    }
}
