//! The progress bar.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::Output;
use super::source::Progress;

/// It appears on a terminal once the work has proved long.
pub(super) enum Meter {
    Off,
    Due(Instant),
    Shown(ProgressBar),
}

impl Meter {
    const DELAY: Duration = Duration::from_millis(500);

    pub(super) fn new() -> Self {
        if io::stderr().is_terminal() { Self::Due(Instant::now()) } else { Self::Off }
    }

    pub(super) fn clear(self) {
        if let Self::Shown(bar) = self {
            bar.finish_and_clear();
        }
    }

    pub(super) fn show(&mut self, (done, total): Progress) {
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
    pub(super) fn around(&self, output: &mut Output) -> io::Result<()> {
        match self {
            Self::Shown(bar) if output.has_messages() || io::stdout().is_terminal() => {
                bar.suspend(|| output.flush())
            }
            _ => output.flush(),
        }
    }
}
