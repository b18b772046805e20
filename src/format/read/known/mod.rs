//! The formats that can be recognised from one line. Each is a file, and a line in a list here.

mod code;
mod gnome_code;
mod hodoku;
mod killer;
mod line;
mod link;
mod literal;
mod screen;
mod sightings;
mod solo;
mod sudokuwiki;
mod wrapped;
mod xml;

use super::lines::Lines;
use super::{Found, setter};
use crate::board::Grid;
use crate::format::error::{Fault, ReadError};
use crate::format::{Entry, LINE_LIMIT};

/// Reads a document that starts with this line, taking as many more lines as it needs. It finds
/// nothing if the line is not its kind, and fails if the rest of the input cannot be trusted.
type Document = fn(&str, &mut Lines<'_>) -> Result<Vec<Found>, ReadError>;
/// Reads a puzzle from one line, if the line is its kind.
type OneLine = fn(&str) -> Option<Result<Entry, Fault>>;

const DOCUMENTS: &[Document] = &[xml::read, solo::read_save, screen::read, literal::read];

const ONE_LINERS: &[OneLine] = &[
    setter::read_packed,
    killer::read,
    gnome_code::read,
    hodoku::read,
    solo::read_id,
    sudokuwiki::read,
    code::read,
    link::compact,
    link::read,
    line::read,
];

/// The puzzles that start on this line. There are none if it is in no known format.
pub(super) fn read(text: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    if text.len() == 81
        && let Ok(grid) = text.parse::<Grid>()
    {
        return Ok(vec![Ok(grid.into())]);
    }
    let number = lines.number();
    if let Some(found) = setter::read_object(text) {
        return Ok(vec![found.map_err(|fault| fault.at(number))]);
    }
    for document in DOCUMENTS {
        let found = document(text, lines)?;
        if !found.is_empty() || lines.number() != number {
            return Ok(found);
        }
    }
    // Only a document may be this long.
    if text.len() > LINE_LIMIT {
        return Err(Fault::NoPuzzle.at(number));
    }
    let found = match read_one(text, number) {
        Some(found) if wrapped::is_cut(&found) => wrapped::read(text, lines)?.or(Some(found)),
        found => found,
    };
    Ok(found.into_iter().collect())
}

/// The puzzle on a line, or in a string of a document.
fn read_one(text: &str, number: usize) -> Option<Found> {
    if text.len() > LINE_LIMIT {
        return None;
    }
    let found = ONE_LINERS.iter().find_map(|read| read(text.trim_matches([' ', '\n'])))?;
    Some(found.map_err(|fault| fault.at(number)))
}

/// Whether a line is data although it starts like a comment, as `#12 ` and `#REF!,` do.
pub(super) fn hides_in_comment(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('#') else { return false };
    let is_numbered = (1..9).contains(&rest.bytes().take_while(u8::is_ascii_digit).count());
    ["DIV/0!", "REF!", "VALUE!", "NUM!", "N/A"].iter().any(|error| rest.starts_with(error))
        || gnome_code::read(text.trim()).is_some()
        || (is_numbered && matches!(line::read(text), Some(Ok(_))))
}

/// `first` and the lines after it, for as long as `continues` says that the document does.
fn gather(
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
struct LineFinder<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineFinder<'a> {
    fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let between = &self.text.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let breaks = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }

    /// The line of a slice of the document.
    fn line_of(&mut self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
