//! Putting the threads' answers back in input order, under a progress bar.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::source::Progress;
use crate::cli::{Status, complain};

/// The answers to one batch. Writing to it cannot fail.
pub(in crate::cli) struct Output {
    text: Vec<u8>,
    /// Messages for standard error, each with the length of the text that comes before it.
    messages: Vec<(usize, String)>,
    status: Status,
    is_last: bool,
}

impl Default for Output {
    fn default() -> Self {
        Self { text: Vec::new(), messages: Vec::new(), status: Status::Success, is_last: false }
    }
}

impl Output {
    /// Adds a line to standard output.
    pub(in crate::cli) fn line(&mut self, line: impl Display) {
        // Writing to a vector never fails.
        let _ = writeln!(self.text, "{line}");
    }

    /// Adds a line to standard output without the cost of formatting.
    #[inline]
    pub(in crate::cli) fn bytes(&mut self, line: &[u8]) {
        self.text.extend_from_slice(line);
        self.text.push(b'\n');
    }

    /// Adds a message to standard error.
    pub(in crate::cli) fn complain(&mut self, message: impl Display) {
        self.messages.push((self.text.len(), message.to_string()));
    }

    /// Makes the command's exit status at least as bad as `status`.
    #[inline]
    pub(in crate::cli) fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Ends the command after this output, with a message and a failure.
    pub(in crate::cli) fn give_up(&mut self, message: impl Display) {
        self.complain(message);
        self.worsen(Status::Failure);
        self.is_last = true;
    }

    pub(super) fn unreadable(&mut self, message: &str) {
        self.complain(message);
        self.line("error");
        self.worsen(Status::Failure);
    }

    /// Writes it out and empties it.
    fn flush(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        let mut written = 0;
        for (position, message) in self.messages.drain(..) {
            stdout.write_all(&self.text[written..position])?;
            complain(message);
            written = position;
        }
        stdout.write_all(&self.text[written..])?;
        self.text.clear();
        stdout.flush()
    }
}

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
    outcome: io::Result<Status>,
    closed: bool,
    meter: Meter,
}

impl Outlet {
    pub(super) fn new(threads: usize) -> Self {
        let meter =
            if io::stderr().is_terminal() { Meter::Due(Instant::now()) } else { Meter::Off };
        let outcome = Ok(Status::Success);
        let queue = Queue { turn: 0, early: BTreeMap::new(), outcome, closed: false, meter };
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
            queue.early.insert(turn, std::mem::take(output));
            return;
        }
        let was_full = queue.early.len() >= self.room;
        queue.write(output);
        while let Some(mut next) = queue.early.remove(&queue.turn) {
            queue.write(&mut next);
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
        if let Meter::Shown(bar) = queue.meter {
            bar.finish_and_clear();
        }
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

/// The progress bar, which appears on a terminal once the work has proved long.
enum Meter {
    Off,
    Due(Instant),
    Shown(ProgressBar),
}

impl Meter {
    const DELAY: Duration = Duration::from_millis(500);

    fn show(&mut self, (done, total): Progress) {
        match self {
            Self::Due(start) if start.elapsed() > Self::DELAY => *self = Self::start(total),
            Self::Shown(bar) => bar.set_position(done.max(bar.position())),
            _ => {}
        }
    }

    fn start(total: Option<u64>) -> Self {
        let (bar, template) = match total {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {percent:>3}% {eta:>4}"),
            // Answers that come to the screen as lines are typed show their own progress.
            None if io::stdout().is_terminal() || io::stdin().is_terminal() => return Self::Off,
            None => (ProgressBar::no_length(), "{spinner} {bytes} {elapsed}"),
        };
        ProgressStyle::with_template(template)
            .map_or(Self::Off, |style| Self::Shown(bar.with_style(style)))
    }

    /// Flushes `output`, with the bar out of its way if they share the screen.
    fn around(&self, output: &mut Output) -> io::Result<()> {
        match self {
            Self::Shown(bar) if !output.messages.is_empty() || io::stdout().is_terminal() => {
                bar.suspend(|| output.flush())
            }
            _ => output.flush(),
        }
    }
}
