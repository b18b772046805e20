//! What the readers of formats with many lines share.

use crate::format::error::{Fault, ReadError};
use crate::format::read::lines::Lines;

/// `first` and the lines after it, for as long as `continues` says that the document does.
pub(super) fn gather(
    first: &str,
    lines: &mut Lines<'_>,
    mut continues: impl FnMut(&str, &mut Lines<'_>) -> Result<bool, ReadError>,
) -> Result<String, ReadError> {
    let (mut text, mut last) = (first.to_owned(), 0);
    while continues(&text[last..], lines)?
        && let Some(line) = lines.next_in_document()?
    {
        last = text.len() + 1;
        if last + line.len() > lines.document_limit() {
            return Err(Fault::LargeDocument.into());
        }
        text.extend(["\n", &line]);
    }
    Ok(text)
}

/// Finds the lines of places in a document, quickly if each is near the one before.
pub(super) struct LineFinder<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineFinder<'a> {
    pub(super) fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    pub(super) fn line_at(&mut self, offset: usize) -> usize {
        let between = &self.text.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let breaks = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }

    /// The line of a slice of the document.
    pub(super) fn line_of(&mut self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
