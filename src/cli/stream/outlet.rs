//! Putting the threads' answers back in input order.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::Output;
use super::meter::Meter;
use super::source::Progress;
use crate::cli::Status;

/// Standard output, shared by threads that finish their batches in any order.
pub(super) struct Outlet {
    queue: Mutex<Queue>,
    moved: Condvar,
    /// How many batches may wait for a slow one before the threads must rest.
    room: usize,
}

struct Queue {
    turn: u64,
    early: BTreeMap<u64, Output>,
    /// Outputs that have been written, kept for their memory.
    spare: Vec<Output>,
    outcome: io::Result<Status>,
    closed: bool,
    meter: Meter,
}

impl Outlet {
    pub(super) fn new(threads: usize) -> Self {
        let meter = Meter::new();
        let outcome = Ok(Status::Success);
        let queue = Queue {
            turn: 0,
            early: BTreeMap::new(),
            spare: Vec::new(),
            outcome,
            closed: false,
            meter,
        };
        Self { queue: Mutex::new(queue), moved: Condvar::new(), room: 64 + threads }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until another batch may be started, and says whether one is still wanted.
    pub(super) fn has_room(&self) -> bool {
        let full = |queue: &mut Queue| !queue.closed && queue.early.len() >= self.room;
        self.moved.wait_while(self.queue(), full).is_ok_and(|queue| !queue.closed)
    }

    /// Takes the answers to the batch of this `turn`, and leaves `output` empty.
    pub(super) fn deliver(&self, turn: u64, output: &mut Output, progress: Progress) {
        let queue = &mut *self.queue();
        queue.meter.show(progress);
        if turn != queue.turn {
            let spare = queue.spare.pop().unwrap_or_default();
            queue.early.insert(turn, std::mem::replace(output, spare));
            return;
        }
        let was_full = queue.early.len() >= self.room;
        queue.write(output);
        while let Some(mut next) = queue.early.remove(&queue.turn) {
            queue.write(&mut next);
            queue.spare.push(next);
        }
        if was_full {
            self.moved.notify_all();
        }
    }

    /// A guard that keeps other threads from waiting for ever on one that has panicked.
    pub(super) fn close_on_panic(&self) -> impl Drop {
        struct Guard<'a>(&'a Outlet);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    self.0.queue().closed = true;
                    self.0.moved.notify_all();
                }
            }
        }
        Guard(self)
    }

    pub(super) fn finish(self) -> anyhow::Result<Status> {
        let queue = self.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        queue.meter.clear();
        Ok(queue.outcome?)
    }
}

impl Queue {
    fn write(&mut self, output: &mut Output) {
        self.turn += 1;
        if let (false, Ok(worst)) = (self.closed, &self.outcome) {
            let worst = output.status.max(*worst);
            self.outcome = self.meter.around(output).map(|()| worst);
            self.closed = output.is_last || self.outcome.is_err();
        }
    }
}
