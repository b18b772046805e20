//! Where a stream's work comes from.

use std::ops::Range;

use crate::cli::input::{Batch, Headway, Inputs};
use crate::format::Entry;

pub(super) trait Source: Send {
    type Batch: Default;

    /// Refills `batch` with up to `most` pieces of work, and says whether there were any.
    fn fill(&mut self, batch: &mut Self::Batch, most: usize) -> bool;

    fn progress(&self) -> Headway;
}

impl Source for Inputs {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch, most: usize) -> bool {
        Self::fill(self, batch, most)
    }

    fn progress(&self) -> Headway {
        Self::progress(self)
    }
}

/// Whole entries, singly, because asking for a second might wait on a slow typist.
pub(super) struct Entries(pub(super) Inputs);

impl Source for Entries {
    type Batch = Option<Result<Entry, String>>;

    fn fill(&mut self, batch: &mut Self::Batch, _most: usize) -> bool {
        *batch = self.0.next();
        batch.is_some()
    }

    fn progress(&self) -> Headway {
        self.0.progress()
    }
}

impl Source for Range<u64> {
    type Batch = Self;

    fn fill(&mut self, batch: &mut Self, most: usize) -> bool {
        *batch = self.start..self.start.saturating_add(most as u64).min(self.end);
        self.start = batch.end;
        !batch.is_empty()
    }

    fn progress(&self) -> Headway {
        Headway { done: self.start, total: Some(self.end) }
    }
}
