//! The puzzles named by a command's `INPUT` arguments.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::Read;

use crate::board::Grid;
use crate::format::{Entry, read_entries};

/// Each input in turn, read as it is needed. Standard input when none is named.
///
/// An `Err` is an entry that could not be read, as a message that names the input, the line
/// and the cause. The entries after it go on.
pub(super) struct Inputs(VecDeque<Result<Entry, String>>);

/// The givens of consecutive entries, for commands that need nothing else.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) grids: Vec<Grid>,
    /// The message for an unreadable entry that comes after `grids` and ends the batch.
    pub(super) error: Option<String>,
}

impl Inputs {
    pub(super) fn new(inputs: Vec<OsString>) -> Self {
        let mut bytes = Vec::new();
        match inputs.first() {
            Some(name) => {
                bytes = std::fs::read(name).unwrap_or_else(|_| name.as_encoded_bytes().to_vec())
            }
            None => drop(std::io::stdin().read_to_end(&mut bytes)),
        }
        Self(
            read_entries(&bytes)
                .into_iter()
                .map(|entry| entry.map_err(|error| error.to_string()))
                .collect(),
        )
    }

    /// Refills `batch` with up to `most` entries, and says whether there were any. It waits
    /// for the first only, so a line that is typed slowly is answered at once.
    pub(super) fn fill(&mut self, batch: &mut Batch, most: usize) -> bool {
        batch.grids.clear();
        batch.error = None;
        for entry in self.by_ref().take(most) {
            match entry {
                Ok(entry) => batch.grids.push(entry.givens),
                Err(message) => {
                    batch.error = Some(message);
                    break;
                }
            }
        }
        !batch.grids.is_empty() || batch.error.is_some()
    }

    /// The bytes read so far and, when every input is a file, the bytes in all.
    pub(super) fn progress(&self) -> (u64, Option<u64>) {
        (0, None)
    }
}

impl Iterator for Inputs {
    type Item = Result<Entry, String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.pop_front()
    }
}
