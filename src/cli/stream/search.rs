//! Searches that the meter can see into, for a variant may take minutes.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::cancel::Cancel;
use crate::format::Entry;
use crate::solve::{Budget, Progress, Solver, Tally, Verdict};
use crate::text::say;

/// The searches on all threads, the oldest first. Those that have ended are dropped in passing.
static RUNNING: Mutex<Vec<Weak<Progress>>> = Mutex::new(Vec::new());

/// The progress of a new search, which lasts until this is dropped.
fn watched() -> Arc<Progress> {
    let progress = Arc::default();
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    running.retain(|search| search.strong_count() > 0);
    running.push(Arc::downgrade(&progress));
    progress
}

/// How far the search has come that the output is waiting for.
pub(super) fn percent() -> Option<u8> {
    RUNNING.lock().ok()?.iter().find_map(Weak::upgrade).map(|search| search.percent())
}

/// The entry's solutions, up to `limit`.
pub(in crate::cli) fn tally(entry: &Entry, limit: u64) -> Tally {
    let progress = watched();
    let budget = &mut Budget::unlimited().reporting_to(&progress);
    let tally = Solver::new(&entry.rules).tally(&entry.givens, limit, budget);
    tally.expect("no search lives to make 2^64 guesses")
}

/// The verdict on an entry, without a second search if settling it took one.
pub(in crate::cli) fn verdict(entry: &Entry) -> Verdict {
    let search = || tally(entry, 2).verdict(&entry.rules, &entry.givens);
    entry.proven_solution().map_or_else(search, Verdict::Unique)
}

/// The entry once its rules are settled, or why no command can answer for it.
pub(in crate::cli) fn answerable(entry: Entry) -> Result<Entry, String> {
    if !entry.is_drawn() {
        return Ok(entry);
    }
    let entry = entry.settled_by(u64::MAX, &Cancel::default(), &watched());
    let entry = entry.expect("nothing cancels it, and no search lives to make 2^64 guesses");
    if !entry.is_drawn() {
        return Ok(entry);
    }
    let language = crate::cli::language();
    let cause = entry.refusal(language).unwrap_or_default();
    Err(match entry.title {
        Some(name) => say!(language, input::message, name, cause),
        None => cause,
    })
}
