//! Setters' puzzles: f-puzzles and SudokuPad, as JSON or packed into a link.

mod draft;
mod fpuzzles;
mod json;
mod lz;
mod recognise;
mod scl;
mod switches;
mod unzip;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::format::error::Fault;
use crate::format::{Entry, UNPACKED_LIMIT};

/// What stands just before packed data in a link.
const PREFIXES: [&str; 5] = ["fpuzzles", "fpuz", "scl", "ctc", "load="];
/// How every packed object starts.
const PACKED_BRACE: &str = "N4";
/// Anything shorter is the id of a short link.
const SHORTEST_PACKED: usize = 30;

/// The puzzle in a link, or in packed data with or without its prefix.
pub(super) fn read_packed(line: &str) -> Option<Result<Entry, Fault>> {
    let is_start = |before: &str| {
        matches!(before, "" | "\"") || PREFIXES.iter().any(|prefix| before.ends_with(prefix))
    };
    let (start, _) = line.match_indices(PACKED_BRACE).find(|&(at, _)| is_start(&line[..at]))?;
    let data = percent_decode_str(&line[start..]).decode_utf8_lossy().replace("\\/", "/");
    let first_word = data.split([' ', '\t', ',', ';', ':']).next().unwrap_or_default();
    if data.len() < SHORTEST_PACKED || (start == 0 && first_word.len() < 8) {
        return None;
    }
    let damaged = Fault::Damaged { format: "f-puzzles or SudokuPad", part: "packed data" };
    Some(match lz::unpack(&data) {
        Ok(text) => read_object(&text).unwrap_or(Err(damaged)),
        Err(lz::Failure::TooLarge) => Err(Fault::LargeLink),
        Err(lz::Failure::Broken(_)) => Err(Fault::BrokenLink),
    })
}

/// The puzzle in the text of an object, if that is in either tool's form.
pub(super) fn read_object(text: &str) -> Option<Result<Entry, Fault>> {
    let text = text.trim();
    let has = |key| memchr::memmem::find(text.as_bytes(), key).is_some();
    let has_board = [&b"\"grid\""[..], b"\"cells\"", b"ce:[", b"cells:["].into_iter().any(has);
    if !text.starts_with('{') || !has_board || text.len() > 3 * UNPACKED_LIMIT {
        return None;
    }
    let (object, source) = match serde_json::from_str::<Value>(text) {
        Ok(object) if !text.contains('\n') => (object, text.to_owned()),
        parsed => {
            let object = parsed.ok().or_else(|| unzip::unzip(text))?;
            let source = object.to_string();
            (object, source)
        }
    };
    let draft = fpuzzles::read(&object).or_else(|| scl::read(&object))?;
    Some(draft.and_then(|draft| draft.entry(source)))
}
