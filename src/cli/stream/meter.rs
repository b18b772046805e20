//! The progress bar.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Output, search};
use crate::cli::input::Headway;
use crate::text::say;

/// Shows the meter during work that prints nothing, and counts its steps towards `total`.
pub(in crate::cli) fn metered<T>(total: Option<u64>, work: impl FnOnce(&AtomicU64) -> T) -> T {
    let (mut meter, done) = (Meter::new(), &AtomicU64::new(0));
    if !meter.is_on() {
        return work(done);
    }
    thread::scope(|scope| {
        let (_running, end) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while end.recv_timeout(Meter::BEAT) == Err(RecvTimeoutError::Timeout) {
                let done = done.load(Ordering::Relaxed);
                if done > meter.progress.done {
                    meter.moved = Instant::now();
                }
                meter.progress = Headway { done, total };
                meter.tick(true);
            }
            meter.clear();
        });
        work(done)
    })
}

/// It appears on a terminal once the work has proved long.
pub(super) struct Meter {
    /// When the wait began. `None` where there is no terminal to show anything on.
    since: Option<Instant>,
    /// When the last answer came.
    moved: Instant,
    bar: Option<ProgressBar>,
    progress: Headway,
}

impl Meter {
    const DELAY: Duration = Duration::from_millis(500);
    pub(super) const BEAT: Duration = Duration::from_millis(100);

    pub(super) fn new() -> Self {
        let since = io::stderr().is_terminal().then(Instant::now);
        Self { since, moved: Instant::now(), bar: None, progress: Headway::default() }
    }

    pub(super) fn is_on(&self) -> bool {
        self.since.is_some()
    }

    pub(super) fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// Answers that come to the screen as lines are typed show their own progress, so only the
    /// wait for one answer is shown.
    fn is_for_one_answer(&self) -> bool {
        self.progress.total.is_none() && (io::stdout().is_terminal() || io::stdin().is_terminal())
    }

    /// Takes in that a batch has been answered.
    pub(super) fn advance(&mut self, Headway { done, total }: Headway) {
        if self.is_on() && done > self.progress.done {
            self.moved = Instant::now();
        }
        self.progress = Headway { done: done.max(self.progress.done), total };
        if self.is_on() && self.is_for_one_answer() {
            self.start_over();
        }
    }

    fn start_over(&mut self) {
        self.clear();
        self.since = Some(Instant::now());
    }

    /// Moves the bar on. It is called several times a second, however slow the answers are.
    pub(super) fn tick(&mut self, is_working: bool) {
        if !is_working && self.is_for_one_answer() {
            return self.start_over();
        }
        let Some(waited) = self.since.map(|since| since.elapsed()) else { return };
        if waited < Self::DELAY {
            return;
        }
        let Headway { done, total } = self.progress;
        let template = match total {
            _ if done == 0 || self.is_for_one_answer() => "{spinner} {elapsed} {msg}",
            Some(_) => "{spinner} {wide_bar} {percent:>3}% {eta:>4} {msg}",
            None => "{spinner} {bytes} {elapsed} {msg}",
        };
        // Among quick answers, the progress of each search would only flicker.
        let percent = search::percent().filter(|_| self.moved.elapsed() > Self::DELAY);
        let message =
            percent.map(|percent| say!(crate::cli::language(), input::searching, percent));
        let bar = self.bar.get_or_insert_with(|| ProgressBar::no_length().with_elapsed(waited));
        ProgressStyle::with_template(template).into_iter().for_each(|style| bar.set_style(style));
        total.into_iter().for_each(|total| bar.set_length(total));
        bar.set_position(done);
        bar.set_message(message.unwrap_or_default());
        bar.tick();
    }

    /// Flushes `output`, with the bar out of its way if they share the screen.
    pub(super) fn around(&self, output: &mut Output) -> io::Result<()> {
        match &self.bar {
            Some(bar) if output.has_messages() || io::stdout().is_terminal() => {
                bar.suspend(|| output.flush())
            }
            _ => output.flush(),
        }
    }
}
