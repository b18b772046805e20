//! What a command has to say about one batch.

use std::fmt::Display;
use std::io::{self, Write};

use crate::cli::{Status, complain};

/// The answers to one batch. Writing to it cannot fail.
#[derive(Default)]
pub(in crate::cli) struct Output {
    text: Vec<u8>,
    /// Messages for standard error, each with the length of the text that comes before it.
    messages: Vec<(usize, String)>,
    pub(super) status: Status,
    /// No batch comes before this one.
    pub(in crate::cli) is_first: bool,
    /// No batch after this one is wanted.
    pub(super) is_last: bool,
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

    /// Adds an empty line, unless the command has printed nothing yet.
    pub(in crate::cli) fn separate(&mut self) {
        if !(self.is_first && self.text.is_empty()) {
            self.text.push(b'\n');
        }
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

    pub(in crate::cli) fn unreadable(&mut self, message: &str) {
        self.complain(message);
        self.line("error");
        self.worsen(Status::Failure);
    }

    pub(super) fn has_messages(&self) -> bool {
        !self.messages.is_empty()
    }

    /// Writes it out and empties it.
    pub(super) fn flush(&mut self) -> io::Result<()> {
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
