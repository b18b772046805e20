//! Running a command over many puzzles on all cores, with its output in input order.
//!
//! Each thread takes a batch from the source, answers it, and hands the answers to an
//! [`Outlet`] that writes them when their turn comes. Only a few batches exist at a time, so
//! memory does not grow with the input.

mod meter;
mod outlet;
mod output;
pub(super) mod search;
mod source;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::Status;
use super::input::{Batch, Inputs};
use crate::board::{ClassicGrid, Grid};
use crate::format::Entry;
use crate::rules::Rules;
use crate::solve::{Verdict, classic};
pub(super) use meter::metered;
use outlet::Outlet;
pub(super) use output::Output;
use source::{Entries, Source};

/// The most grids that are answered at once. What the solver allocates for so many stays in the
/// cache, and is too little for the allocator to hand back to the system each time.
const GRIDS_AT_ONCE: usize = 192;

// The `--jobs` option. A doc comment here would replace the help of each command that has it.
#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct Jobs {
    /// Threads to use [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    /// More threads than this would only use up memory.
    const MOST: usize = 256;

    fn threads(self) -> usize {
        let threads = self.jobs.or_else(|| thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(Self::MOST)
    }
}

/// Answers every entry: the classic ones many at a time by their givens, and each other alone.
pub(super) fn grids(
    inputs: Inputs,
    jobs: Jobs,
    classic: impl Fn(&[ClassicGrid], &mut Output) + Sync,
    other: impl Fn(&Entry, &mut Output) + Sync,
) -> anyhow::Result<Status> {
    run(inputs, jobs, |batch: &Batch, output| {
        batch.grids.chunks(GRIDS_AT_ONCE).for_each(|grids| classic(grids, output));
        answer_one(batch.other.clone(), &other, output);
    })
}

/// Answers every entry, given its rules, its givens and the verdict on them.
pub(super) fn verdicts(
    inputs: Inputs,
    jobs: Jobs,
    answer: impl Fn(&Rules, &Grid, Verdict, &mut Output) + Sync,
) -> anyhow::Result<Status> {
    let classic = |grids: &[ClassicGrid], output: &mut Output| {
        let rules = Rules::classic();
        for (grid, tally) in grids.iter().zip(classic::tally_each(grids, 2)) {
            answer(&rules, &(*grid).into(), tally.verdict(&rules, grid), output);
        }
    };
    grids(inputs, jobs, classic, |entry @ Entry { rules, givens, .. }, output| {
        answer(rules, givens, search::verdict(entry), output);
    })
}

/// Answers every entry, one at a time.
pub(super) fn entries(
    inputs: Inputs,
    jobs: Jobs,
    answer: impl Fn(&Entry, &mut Output) + Sync,
) -> anyhow::Result<Status> {
    run(Entries(inputs), jobs, |batch, output| answer_one(batch.clone(), &answer, output))
}

fn answer_one(
    entry: Option<Result<Entry, String>>,
    answer: impl Fn(&Entry, &mut Output),
    output: &mut Output,
) {
    match entry.map(|entry| entry.and_then(search::answerable)) {
        Some(Ok(entry)) => answer(&entry, output),
        Some(Err(message)) => output.unreadable(&message),
        None => {}
    }
}

/// Answers the numbers from 0 up to but not including `end`, many at a time.
pub(super) fn numbers(
    end: u64,
    jobs: Jobs,
    answer: impl Fn(Range<u64>, &mut Output) + Sync,
) -> anyhow::Result<Status> {
    run(0..end, jobs, |batch, output| answer(batch.clone(), output))
}

fn run<S: Source>(
    source: S,
    jobs: Jobs,
    answer: impl Fn(&S::Batch, &mut Output) + Sync,
) -> anyhow::Result<Status> {
    let threads = jobs.threads();
    let outlet = Outlet::new(threads);
    let source = Mutex::new(source);
    let work = || {
        let _guard = outlet.close_on_panic();
        let (mut batch, mut output, mut pace) =
            (S::Batch::default(), Output::default(), Pace::new(threads));
        while outlet.has_room() {
            let Some(mut source) = lock_eagerly(&source) else { return };
            if !source.fill(&mut batch, pace.size) {
                return;
            }
            let (turn, progress) = (outlet.begin(), source.progress());
            drop(source);
            output.is_first = turn == 0;
            pace.time(|| answer(&batch, &mut output));
            outlet.deliver(turn, &mut output, progress);
        }
    };
    thread::scope(|scope| {
        let (_running, end) = mpsc::channel();
        if outlet.has_meter() {
            let _ = thread::Builder::new().spawn_scoped(scope, || outlet.run_meter(end));
        }
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    });
    outlet.finish()
}

/// Tries for a while before it sleeps, since waking takes longer than reading a batch does.
fn lock_eagerly<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    let attempt = |_| mutex.try_lock().inspect_err(|_| thread::yield_now()).ok();
    (0..200).find_map(attempt).or_else(|| mutex.lock().ok())
}

/// How many puzzles to take at once: enough to fill the solver's lanes and make few system
/// calls, but few enough that slow answers keep coming and threads finish together.
struct Pace {
    size: usize,
    most: usize,
}

impl Pace {
    /// A lone thread gains by touching little memory, and several by seldom meeting at a lock.
    fn new(threads: usize) -> Self {
        Self { size: 1, most: if threads == 1 { GRIDS_AT_ONCE } else { 6 * GRIDS_AT_ONCE } }
    }

    fn time(&mut self, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        let took = start.elapsed();
        if took < Duration::from_millis(1) {
            self.size = (self.size * 8).min(self.most);
        } else if took < Duration::from_millis(10) {
            self.size = (self.size * 2).min(self.most);
        } else if took > Duration::from_millis(100) {
            self.size = self.size.div_ceil(2);
        }
    }
}
