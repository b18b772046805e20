//! Reading puzzles as people have them, and writing them for other programs.

mod entry;
mod error;
mod fpuzzles;
pub(crate) mod glyphs;
mod lines;
mod read;
mod setting;
mod settle;
pub(crate) mod share;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use entry::Entry;
pub use error::ReadError;
pub(crate) use read::Reader;
pub(crate) use setting::{Setting, Standing};
pub(crate) use write::{Format, notes_as_json};

use crate::board::{Grid, Size};
use crate::cancel::Cancel;
use crate::rules::Rules;
use crate::text::Language;
use error::Fault;

/// The most bytes in a paste, or in a line outside a JSON or XML document.
const LINE_LIMIT: usize = 1 << 20;
/// The most bytes in a JSON or XML document.
const DOCUMENT_LIMIT: usize = 64 << 20;
/// The most brackets or elements that may be open at once.
const DEPTH_LIMIT: usize = 64;
/// The most clues in a puzzle, and the most cells or numbers in one clue.
const CLUE_LIMIT: usize = 1500;
const CLUE_LENGTH: usize = 300;
/// The most shapes in a setter's drawing.
const SHAPE_LIMIT: usize = 10_000;
/// The most characters that a link may unpack to.
const UNPACKED_LIMIT: usize = 1 << 20;
/// The most attributes on an XML element, and the most namespaces in a document.
const ATTRIBUTE_LIMIT: usize = 128;

/// The givens of every puzzle in a document, if all are classic 9x9.
pub(crate) fn read_classic(bytes: &[u8]) -> Result<Vec<Grid>, ReadError> {
    let classic = |entry: Entry| match (entry.rules.size(), entry.rules.kinds().next()) {
        _ if entry.is_drawn() => Err(Fault::NotClassic(None)),
        (Size::NINE, None) => Ok(entry.givens),
        // Its candidates are the player's notes to a caller that asks only for givens.
        (Size::NINE, Some(rule)) if rule.id() == "candidates" && entry.setting.is_none() => {
            Ok(entry.givens)
        }
        _ => Err(Fault::NotClassic(Some(entry.rules.name(Language::ENGLISH)))),
    };
    Reader::of_bytes(bytes).map(|entry| Ok(classic(entry?.settled(&Cancel::default()))?)).collect()
}

/// Every puzzle in a document, or why each could not be read. Never empty.
pub(crate) fn read_entries(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    Reader::of_bytes(bytes).collect()
}

/// Every puzzle in pasted text, or why each could not be read. Never empty.
pub(crate) fn read_paste(text: &str) -> Vec<Result<Entry, ReadError>> {
    if text.len() > LINE_LIMIT {
        return vec![Err(Fault::LongPaste.into())];
    }
    read_entries(text.as_bytes())
}

/// A puzzle on one line: its cells if they are all there is to it, or else its share code.
pub(crate) fn one_line(rules: &Rules, givens: &Grid) -> String {
    if rules.is_plain() { givens.to_string() } else { share::encode(rules, givens) }
}
