//! The formats that can be recognised from one line. Each is a file, and a line in a list here.

mod code;
mod document;
mod gnome_code;
mod hodoku;
mod killer;
mod line;
mod link;
mod literal;
mod pzpr;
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
use document::{LineFinder, gather};

/// Reads a document that starts with this line, taking as many more lines as it needs. It finds
/// nothing if the line is not its kind, and fails if the rest of the input cannot be trusted.
type Document = fn(&str, &mut Lines<'_>) -> Result<Vec<Found>, ReadError>;
/// Reads a puzzle from one line, if the line is its kind.
type OneLine = fn(&str) -> Option<Result<Entry, Fault>>;

const DOCUMENTS: &[Document] =
    &[xml::read, solo::read_save, pzpr::read_file, screen::read, literal::read];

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
    if let Some(entry) = line::with_own_blank(text) {
        return Ok(vec![Ok(entry)]);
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
