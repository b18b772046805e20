//! Putting the threads' answers back in input order.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::Output;
use super::meter::Meter;
use crate::cli::Status;
use crate::cli::input::Headway;

/// Standard output, shared by threads that finish their batches in any order.
pub(super) struct Outlet {
    queue: Mutex<Queue>,
    moved: Condvar,
    /// How many batches may wait for a slow one before the threads must rest.
    room: usize,
    /// How many batches have been begun.
    begun: AtomicU64,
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
        let (moved, begun) = (Condvar::new(), AtomicU64::new(0));
        Self { queue: Mutex::new(queue), moved, room: 64 + threads, begun }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until another batch may be started, and says whether one is still wanted.
    pub(super) fn has_room(&self) -> bool {
        let full = |queue: &mut Queue| !queue.closed && queue.early.len() >= self.room;
        self.moved.wait_while(self.queue(), full).is_ok_and(|queue| !queue.closed)
    }

    /// Gives the next batch its turn.
    pub(super) fn begin(&self) -> u64 {
        self.begun.fetch_add(1, Ordering::Relaxed)
    }

    pub(super) fn has_meter(&self) -> bool {
        self.queue().meter.is_on()
    }

    /// Keeps the meter moving until `end` is hung up.
    pub(super) fn run_meter(&self, end: Receiver<()>) {
        while end.recv_timeout(Meter::BEAT) == Err(RecvTimeoutError::Timeout) {
            let mut queue = self.queue();
            let is_working = queue.turn < self.begun.load(Ordering::Relaxed);
            queue.meter.tick(is_working);
        }
    }

    /// Takes the answers to the batch of this `turn`, and leaves `output` empty.
    pub(super) fn deliver(&self, turn: u64, output: &mut Output, progress: Headway) {
        let queue = &mut *self.queue();
        queue.meter.advance(progress);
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
        let mut queue = self.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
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
