//! Bytes in any usual encoding, as numbered lines of bounded length.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs::Encoding;

use super::clean::clean;
use super::encoding;
use crate::format::error::{Fault, ReadError};
use crate::format::{DOCUMENT_LIMIT, LINE_LIMIT};

const CHUNK: usize = 32 << 10;

pub(super) struct Lines<'a> {
    input: Box<dyn Read + Send + 'a>,
    /// The size of the input, if all of it is there to be read without waiting.
    size: Option<u64>,
    bytes_read: u64,
    /// The encoding of the lines that are not UTF-8, once there has been one.
    legacy: Option<&'static Encoding>,
    buffer: Vec<u8>,
    /// The part of the buffer that is still to be taken.
    start: usize,
    end: usize,
    /// The last line ended with a carriage return, whose line feed may be yet to come.
    after_return: bool,
    exhausted: bool,
    number: usize,
    /// The number of the last line that was put back.
    put_back: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + Send + 'a, size: Option<u64>) -> Self {
        let mut input = BufReader::new(input);
        // Only once: a terminal that is asked again after Ctrl-D waits for more.
        let head = input.fill_buf().ok();
        let exhausted = head.is_some_and(<[u8]>::is_empty);
        let unmarked = head.and_then(encoding::unmarked);
        Self {
            input: Box::new(encoding::narrowed(input, unmarked)),
            size,
            bytes_read: 0,
            legacy: None,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            after_return: false,
            exhausted,
            number: 0,
            put_back: 0,
        }
    }

    /// The number of the line last taken.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    /// The bytes of the lines that have been taken.
    pub(super) fn bytes_read(&self) -> u64 {
        self.bytes_read.saturating_sub((self.end - self.start) as u64)
    }

    /// The bytes that have arrived and are not yet taken, from the start of a line.
    pub(super) fn buffered(&mut self) -> &[u8] {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
        &self.buffer[self.start..self.end]
    }

    /// Takes whole lines that the caller has found in [`Self::buffered`].
    pub(super) fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.number += lines;
    }

    /// Whether the next line can be had without waiting for someone to write it.
    pub(super) fn is_ready(&mut self) -> bool {
        self.size.is_some() || self.exhausted || line_end(self.buffered()).is_some()
    }

    /// How far to follow a document. In a file that is too large it is refused early.
    pub(super) fn document_limit(&self) -> usize {
        if self.size > Some(DOCUMENT_LIMIT as u64) { LINE_LIMIT } else { DOCUMENT_LIMIT }
    }

    /// The next line, decoded and cleaned.
    pub(super) fn next(&mut self) -> Result<Option<String>, ReadError> {
        self.take(false)
    }

    /// The next line of a document, which may be as long as the document.
    pub(super) fn next_in_document(&mut self) -> Result<Option<String>, ReadError> {
        self.take(true)
    }

    /// The bytes of the next line, which stays to be taken.
    pub(super) fn peek(&mut self) -> Result<&[u8], ReadError> {
        let length = self.await_line(true)?;
        Ok(&self.buffered()[..length])
    }

    /// Puts back the lines last taken, to be read another way. They are put back only once.
    pub(super) fn put_back(&mut self, text: &str) {
        self.buffered();
        self.buffer.splice(..self.start, text.bytes().chain([b'\n']));
        (self.start, self.end) = (0, self.end - self.start + text.len() + 1);
        self.after_return = false;
        self.put_back = self.number;
        self.number -= text.split('\n').count();
    }

    /// Whether the line last taken had been put back.
    pub(super) fn is_rereading(&self) -> bool {
        self.number <= self.put_back
    }

    fn take(&mut self, in_document: bool) -> Result<Option<String>, ReadError> {
        let length = self.await_line(in_document)?;
        let (line, rest) = self.buffer[self.start..self.end].split_at(length);
        if line.is_empty() && rest.is_empty() {
            return Ok(None);
        }
        let is_binary = line.contains(&0) || line.starts_with(b"%PDF-");
        let text = (!is_binary).then(|| match str::from_utf8(line) {
            Ok(text) => clean(text),
            Err(_) => {
                let sample = &self.buffer[self.start..self.end.min(self.start + LINE_LIMIT)];
                let encoding = self.legacy.get_or_insert_with(|| encoding::legacy(sample));
                clean(&encoding.decode_without_bom_handling(line).0)
            }
        });
        self.after_return = rest.first() == Some(&b'\r');
        self.skip(length + rest.len().min(1), 1);
        text.map(Some).ok_or_else(|| Fault::Binary.into())
    }

    /// Reads until the buffer holds a whole line, and gives its length.
    fn await_line(&mut self, in_document: bool) -> Result<usize, ReadError> {
        let mut searched = 0;
        loop {
            let found = line_end(&self.buffered()[searched..]).map(|at| searched + at);
            searched = found.unwrap_or(self.end - self.start);
            if searched > LINE_LIMIT
                && let Err(error) = self.allow_long_line(searched, in_document)
            {
                (self.start, self.exhausted) = (self.end, true);
                return Err(error);
            }
            if found.is_some() || self.exhausted {
                return Ok(searched);
            }
            self.refill()?;
        }
    }

    fn allow_long_line(&self, length: usize, in_document: bool) -> Result<(), ReadError> {
        let head = &self.buffer[self.start..][..CHUNK];
        let opens_document = matches!(head.trim_ascii_start(), [b'[' | b'{' | b'<', ..]);
        if memchr::memchr(0, head).is_some() {
            Err(Fault::Binary.into())
        } else if !in_document && !opens_document {
            Err(Fault::LongLine.at(self.number + 1))
        } else if length > self.document_limit() {
            Err(Fault::LargeDocument.into())
        } else {
            Ok(())
        }
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() - self.end < CHUNK / 2 {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let outcome = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome,
            }
        };
        self.exhausted = !matches!(outcome, Ok(1..));
        let count = outcome.map_err(|error| Fault::Io(error.to_string()))?;
        self.end += count;
        self.bytes_read += count as u64;
        Ok(())
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}
