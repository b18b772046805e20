//! Where the sentences go.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::text::{Language, printable, say};

/// The silence before the first word that work is going on, and between the later ones.
const FIRST_SILENCE: Duration = Duration::from_millis(800);
const LATER_SILENCE: Duration = Duration::from_secs(5);

pub(super) struct Voice<W> {
    pub(super) output: W,
    pub(super) language: Language,
}

impl<W: Write + Send> Voice<W> {
    pub(super) fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.output, "{}", printable(line)))?;
        self.output.flush()
    }

    /// Does `work`, and says that it is going on if it takes long.
    pub(super) fn during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        thread::scope(|scope| {
            let (_working, end) = mpsc::channel::<()>();
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let mut silence = FIRST_SILENCE;
                while end.recv_timeout(silence) == Err(RecvTimeoutError::Timeout) {
                    // If this fails, so will the answer.
                    let _ = self.say([say!(self.language, frame::working, dots = "...")]);
                    silence = LATER_SILENCE;
                }
            });
            work()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use super::*;

    #[test]
    fn work_that_goes_on_is_spoken_of() {
        let (heard, output) = io::pipe().unwrap();
        let mut voice = Voice { output, language: Language::ENGLISH };
        let line = voice.during(|| BufReader::new(heard).lines().next());
        assert_eq!(line.unwrap().unwrap(), "Thinking...");
    }
}
