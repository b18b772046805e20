//! Finding the puzzles in a stream of text.
//!
//! Each line is offered to the `known` formats, then tried as one of the `rows` of a grid. What
//! is left is `prose`: a title, a remark, or an entry of a list that cannot be read.

mod clean;
mod encoding;
mod fast_path;
mod known;
mod layout;
mod lines;
mod outbox;
mod overlay;
mod prose;
mod rows;
mod setter;
mod token;
mod variants;
mod words;

use std::io::Read;

use super::Entry;
use super::entry::FEWEST_GIVENS;
use super::error::{Fault, ReadError};
use crate::board::ClassicGrid;
use lines::Lines;
use outbox::Outbox;
use prose::Prose;
use rows::{Form, Grids, Shape};

type Found = Result<Entry, ReadError>;

/// The entry under the rules that its file names.
fn marked(entry: Entry, ids: &[&str]) -> Result<Entry, Fault> {
    entry.under(ids).map_err(|id| Fault::Variant(id.into()))
}

/// An item of a list in YAML or Markdown, without its dash. Before a digit, a dash is a blank.
fn without_bullet(line: &str) -> &str {
    let item = line.trim_start().strip_prefix("- ");
    item.filter(|item| item.starts_with(['[', '"', '\''])).unwrap_or(line)
}

/// The entries of one input, read as they are needed in constant memory. It yields at least one.
pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    grids: Grids,
    prose: Prose,
    outbox: Outbox,
    /// Someone is typing, so a grid is answered at its ninth row.
    interactive: bool,
    has_content: bool,
}

impl<'a> Reader<'a> {
    /// `size` is that of a file, and `None` for input that may keep the reader waiting.
    pub(crate) fn new(input: impl Read + Send + 'a, size: Option<u64>) -> Self {
        Self {
            lines: Lines::new(input, size),
            grids: Grids::default(),
            prose: Prose::default(),
            outbox: Outbox::default(),
            interactive: false,
            has_content: false,
        }
    }

    pub(crate) fn of_bytes(bytes: &'a [u8]) -> Self {
        Self::new(bytes, Some(bytes.len() as u64))
    }

    pub(crate) fn interactive(self, interactive: bool) -> Self {
        Self { interactive, ..self }
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.lines.bytes_read()
    }

    /// Adds to `grids`, up to `most`, the plain lines that come next and have already arrived.
    pub(crate) fn take_plain(&mut self, grids: &mut Vec<ClassicGrid>, most: usize) {
        if self.prose.is_in_plain_list() && self.outbox.is_clear() && self.grids.is_idle() {
            let before = grids.len();
            let bytes = fast_path::take(self.lines.buffered(), grids, most);
            self.lines.skip(bytes, grids.len() - before);
            self.grids.remember_all(&grids[before..]);
        }
    }

    /// Whether the next entry, or the end, can be had without waiting for more input.
    pub(crate) fn is_ready(&mut self) -> bool {
        while !self.outbox.is_ready() && self.lines.is_ready() {
            self.advance();
        }
        self.outbox.is_ready()
    }

    fn advance(&mut self) {
        match self.lines.next() {
            Ok(Some(line)) => self.read_line(&line),
            Ok(None) => {
                self.grids.close(self.prose.stated(), &mut self.outbox);
                self.outbox.close(self.has_content);
            }
            Err(error) => self.fail(error),
        }
        if !self.lines.is_ready() && (self.interactive || !self.awaits_rules()) {
            self.grids.settle(self.interactive, &mut self.outbox);
        }
    }

    /// Rules that were just stated, or that a line under way may state, may be the last puzzle's.
    fn awaits_rules(&mut self) -> bool {
        !self.prose.stated().is_empty()
            || self.lines.buffered().iter().take(20).any(u8::is_ascii_alphabetic)
    }

    /// One binary line in a list is one bad entry. Anything else ends the input.
    fn fail(&mut self, error: ReadError) {
        self.grids.finish(&mut self.outbox);
        if error.fault == Fault::Binary && self.outbox.has_read_any() {
            self.outbox.push(Err(Fault::Binary.at(self.lines.number())));
        } else {
            self.outbox.abort(error);
        }
    }

    fn read_line(&mut self, line: &str) {
        let number = self.lines.number();
        self.has_content |= !line.trim().is_empty();
        let line = without_bullet(line);
        if !known::hides_in_comment(line)
            && !rows::hides_in_comment(line)
            && self.prose.take_comment(line)
        {
            return;
        }
        if self.grids.take_section_line(line, &mut self.outbox) {
            return self.prose.note_break();
        }
        match known::read(line, &mut self.lines) {
            Ok(found) if found.is_empty() => {}
            Ok(found) => return self.accept(found, line, number),
            Err(error) => return self.fail(error),
        }
        match Shape::of(line, number) {
            Shape::Gap => {
                self.grids.pause(&mut self.outbox);
                self.prose.note_break();
            }
            // A spreadsheet keeps the commas of an empty row.
            Shape::Row(_)
                if self.prose.is_in_list() && line.bytes().all(|it| b",; ".contains(&it)) => {}
            Shape::Row(row)
                if self.prose.is_in_list()
                    && let Some(entry) = row.whole_grid() =>
            {
                self.accept(vec![Ok(entry)], line, number);
            }
            Shape::Row(row) if self.prose.is_in_list() && row.has_aside => {
                self.read_text(line, number);
            }
            Shape::Row(row) if self.prose.is_in_list() && !row.could_open_grid() => {
                self.grids.finish(&mut self.outbox);
                self.outbox.push(Err(Fault::of_count(row.width()).at(number)));
            }
            Shape::Row(row) => {
                let row = row.titled(self.prose.take_title());
                self.grids.push(row.under(self.prose.variants()), &mut self.outbox);
                self.prose.note_break();
            }
            Shape::Text if self.grids.passes_by(line) => self.grids.pause(&mut self.outbox),
            Shape::Text => self.read_text(line, number),
        }
    }

    fn accept(&mut self, found: Vec<Found>, line: &str, number: usize) {
        let form = if self.lines.number() == number { Form::Line } else { Form::Document };
        if self.prose.was_record_like(line) {
            self.outbox.push(Err(Fault::NotAPuzzle.at(number - 1)));
        }
        let label = self.prose.label_of(line);
        // In a list every line is a puzzle, so that answers stay in step with lines.
        let is_listed = form == Form::Line && label.is_none() && self.prose.is_unbroken();
        let named = self.prose.variants_of(line);
        let title = self.prose.note_entry(line, form == Form::Line);
        let label = label.or(title.as_deref()).unwrap_or_default();
        let is_alone = found.len() == 1;
        for entry in found {
            let entry = entry.and_then(|entry| {
                // A file that states its rules needs no words to name them.
                let in_title = entry.title.iter().flat_map(|title| variants::in_title(title));
                let named = in_title.chain(named.iter().copied()).filter(|_| entry.is_bare());
                let named: Vec<_> = named.collect();
                marked(entry.titled(title.as_deref()), &named).map_err(|fault| fault.at(number))
            });
            match entry {
                Ok(entry) if is_alone && (!is_listed || overlay::is_mask(&entry.givens)) => {
                    self.grids.add(entry, label, form, &mut self.outbox);
                }
                entry => {
                    self.grids.finish(&mut self.outbox);
                    entry.iter().for_each(|entry| self.grids.remember(&entry.givens));
                    self.outbox.push(entry);
                }
            }
        }
    }

    fn read_text(&mut self, line: &str, number: usize) {
        self.grids.interrupt(&mut self.outbox);
        match self.prose.take_text(line) {
            Ok(None) => {}
            Ok(Some(doubt)) => self.outbox.doubt(doubt.at(number)),
            Err(fault) => {
                self.grids.finish(&mut self.outbox);
                self.outbox.push(Err(fault.at(number)));
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while !self.outbox.is_ready() {
            self.advance();
        }
        Some(self.outbox.pop()?.map(Entry::or_sukaku))
    }
}
