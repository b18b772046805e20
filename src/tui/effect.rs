//! What the game asks the host to do for it.

use std::sync::{Arc, Mutex};

use crate::logic::Cancel;
use crate::store::{Choice, Library};

pub(super) enum Effect {
    /// Leave this game for another.
    Open(Choice),
    /// Run on a thread of its own.
    Work(Box<dyn FnOnce() + Send>, Haste),
    /// Read or change the player's files.
    Consult(Box<dyn FnOnce(&mut Library)>),
    Copy(String),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Haste {
    /// The player is waiting. The host waits a moment too, so that a quick answer is drawn
    /// with the key that asked for it, and keys typed ahead find it there.
    Awaited,
    /// There is nothing to show without it, so the host waits longer, and few ever see a spinner.
    Needed,
    Background,
}

/// An answer on its way. Dropping this calls the work off, so a stale answer is never seen.
pub(super) struct Pending<T> {
    answer: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Pending<T> {
    pub(super) fn work(
        haste: Haste,
        job: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> (Self, Effect) {
        let (pending, reply) = Self::new();
        let cancel = pending.cancel.clone();
        (pending, Effect::Work(Box::new(move || reply(job(&cancel))), haste))
    }

    pub(super) fn consult(errand: impl FnOnce(&mut Library) -> T + 'static) -> (Self, Effect) {
        let (pending, reply) = Self::new();
        (pending, Effect::Consult(Box::new(move |library| reply(errand(library)))))
    }

    /// With the way to answer it. A channel would do, but is much code to build for each `T`.
    fn new() -> (Self, impl FnOnce(T) + Send) {
        let answer = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&answer);
        let reply = move |value| drop(slot.lock().map(|mut slot| *slot = Some(value)));
        (Self { answer, cancel: Cancel::default() }, reply)
    }

    /// The answer, once.
    pub(super) fn take(&self) -> Option<T> {
        self.answer.lock().ok()?.take()
    }

    /// The answer in `slot` if it has come, which empties the slot.
    pub(super) fn take_from(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.take().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
