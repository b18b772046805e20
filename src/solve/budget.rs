//! Limits on a search, and a view of how far it has come.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::cancel::Cancel;

/// How much searching a caller will wait for. One budget can be spent on many searches.
///
/// Work is counted in guesses, never in time, so the same question always gets the same answer.
/// A guess takes a few microseconds.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    guesses: u64,
    cancel: Option<Cancel>,
    progress: Option<Progress>,
}

/// A search was cancelled, or used up its budget, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// How far a search has come, for another thread to read. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<AtomicU32>);

impl Budget {
    pub(crate) const fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    pub(crate) const fn of(guesses: u64) -> Self {
        Self { guesses, cancel: None, progress: None }
    }

    pub(crate) fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    pub(crate) fn reporting_to(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// The guesses that are left.
    pub(crate) const fn left(&self) -> u64 {
        self.guesses
    }

    /// Pays for one guess of a search that has `done` of its work behind it.
    #[inline]
    pub(super) fn spend(&mut self, done: impl FnOnce() -> f32) -> Result<(), Stopped> {
        self.guesses = self.guesses.checked_sub(1).ok_or(Stopped)?;
        if let Some(Progress(shared)) = &self.progress {
            // Floats that are not negative are in the same order as their bits.
            shared.fetch_max(done().to_bits(), Ordering::Relaxed);
        }
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) { Err(Stopped) } else { Ok(()) }
    }
}

impl Progress {
    /// An estimate of the share of the possibilities that have been dealt with. It never falls,
    /// but it does not rise evenly.
    pub(crate) fn percent(&self) -> u8 {
        (f32::from_bits(self.0.load(Ordering::Relaxed)) * 100.0).min(99.0) as u8
    }
}
