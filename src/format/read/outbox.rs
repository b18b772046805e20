//! What has been read and not yet handed over, and how an input without puzzles is refused.

use std::collections::VecDeque;

use super::Found;
use crate::format::error::{Fault, ReadError};

/// So many foreign grids in a row settle that the whole input is of their kind.
const FOREIGN_LIMIT: usize = 1000;

#[derive(Default)]
pub(super) struct Outbox {
    queue: VecDeque<Found>,
    /// Whether anything but foreign grids has turned up. Until then those are held back, so
    /// that a file of 4x4 puzzles is refused once and not on every line.
    open: bool,
    has_read_any: bool,
    /// The best account of the input, should it turn out to hold nothing.
    doubt: Option<ReadError>,
    closed: bool,
}

impl Outbox {
    pub(super) fn push(&mut self, found: Found) {
        if self.closed {
            return;
        }
        self.has_read_any |= found.is_ok();
        self.open |= !matches!(&found, Err(error) if error.fault.is_foreign());
        self.queue.push_back(found);
        if !self.open && self.queue.len() == FOREIGN_LIMIT {
            self.close(true);
        }
    }

    pub(super) fn doubt(&mut self, error: ReadError) {
        self.doubt.get_or_insert(error);
    }

    pub(super) fn close(&mut self, has_content: bool) {
        if !self.open {
            let nothing = if has_content { Fault::NoPuzzle } else { Fault::Empty };
            self.queue.push_back(Err(self.doubt.take().unwrap_or(nothing.into())));
            self.queue.truncate(1);
        }
        self.closed = true;
    }

    /// Ends the input with this error, which is the only one if nothing could be read.
    pub(super) fn abort(&mut self, error: ReadError) {
        if !self.has_read_any {
            self.queue.clear();
        }
        self.push(Err(error));
        self.closed = true;
    }

    pub(super) fn has_read_any(&self) -> bool {
        self.has_read_any
    }

    /// Whether entries are flowing and none is waiting.
    pub(super) fn is_clear(&self) -> bool {
        self.has_read_any && !self.closed && self.queue.is_empty()
    }

    pub(super) fn is_ready(&self) -> bool {
        self.closed || (self.open && !self.queue.is_empty())
    }

    pub(super) fn pop(&mut self) -> Option<Found> {
        self.queue.pop_front()
    }
}
