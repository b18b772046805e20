//! Bytes in any usual encoding, as numbered lines of bounded length.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::clean::clean;
use crate::format::error::{Fault, ReadError};
use crate::format::{DOCUMENT_LIMIT, LINE_LIMIT};

const CHUNK: usize = 32 << 10;

pub(super) struct Lines<'a> {
    input: Box<dyn Read + Send + 'a>,
    /// The size of the input, if all of it is there to be read without waiting.
    size: Option<u64>,
    bytes_read: u64,
    /// UTF-16 is turned into UTF-8 on its way into the buffer.
    wide: Option<Decoder>,
    buffer: Vec<u8>,
    /// The part of the buffer that is still to be taken.
    start: usize,
    end: usize,
    /// The last line ended with a carriage return, whose line feed may be yet to come.
    after_return: bool,
    exhausted: bool,
    number: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + Send + 'a, size: Option<u64>) -> Self {
        Self {
            input: Box::new(input),
            size,
            bytes_read: 0,
            wide: None,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            after_return: false,
            exhausted: false,
            number: 0,
        }
    }

    /// The number of the line last taken.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.bytes_read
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

    fn take(&mut self, in_document: bool) -> Result<Option<String>, ReadError> {
        let length = self.await_line(in_document)?;
        let (line, rest) = self.buffer[self.start..self.end].split_at(length);
        if line.is_empty() && rest.is_empty() {
            return Ok(None);
        }
        let text = decode(line);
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
        let (is_first, mut fresh) = (self.bytes_read == 0, self.end);
        self.read_chunk()?;
        if is_first {
            while !self.exhausted && self.end < 4 && !self.buffer[..self.end].contains(&b'\n') {
                self.read_chunk()?;
            }
            let (encoding, mark) = sniff(&self.buffer[..self.end]);
            self.wide = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
            (self.start, fresh) = (mark, mark);
        }
        if let Some(decoder) = &mut self.wide {
            let wide = &self.buffer[fresh..self.end];
            let mut text = String::with_capacity(2 * wide.len() + 16);
            let _ = decoder.decode_to_string(wide, &mut text, false);
            self.buffer.truncate(fresh);
            self.buffer.extend_from_slice(text.as_bytes());
            self.end = self.buffer.len();
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<(), ReadError> {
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

/// The encoding that an input starts in, and the length of its byte order mark.
fn sniff(head: &[u8]) -> (&'static Encoding, usize) {
    // Without a mark, UTF-16 shows in the zero byte that goes with each of a puzzle's characters.
    let (units, _) = head[..head.len().min(1024)].as_chunks();
    let is_usual = |unit: &u16| matches!(u8::try_from(*unit), Ok(b'\n' | b' ' | b','..=b'9'));
    let count = |unit: fn([u8; 2]) -> u16| units.iter().copied().map(unit).filter(is_usual).count();
    let orders = [(UTF_16LE, count(u16::from_le_bytes)), (UTF_16BE, count(u16::from_be_bytes))];
    let wide = orders.into_iter().find(|&(_, count)| count > 1 && count * 16 > units.len());
    Encoding::for_bom(head).unwrap_or((wide.map_or(UTF_8, |(encoding, _)| encoding), 0))
}

/// The text of a line, unless it is binary.
fn decode(line: &[u8]) -> Option<String> {
    if line.contains(&0) || line.starts_with(b"%PDF-") {
        return None;
    }
    let strict = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(line)
    };
    [UTF_8, GB18030, WINDOWS_1252].into_iter().find_map(strict).map(|text| clean(&text))
}
