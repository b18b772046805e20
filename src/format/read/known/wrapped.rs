//! Share codes and long links that a mail or a chat has broken over several lines.

use super::read_one;
use crate::format::LINE_LIMIT;
use crate::format::error::{Fault, ReadError};
use crate::format::read::Found;
use crate::format::read::lines::Lines;

/// How the next entry of a list may start.
const STARTS: [&[u8]; 7] = [b"nf1-", b"nf2-", b"http", b"N4", b"sclN4", b"fpuz", b"ctcN4"];

/// Whether this is what a reader says of the first part of a code or of a link.
pub(super) fn is_cut(found: &Found) -> bool {
    found.as_ref().is_err_and(|it| matches!(it.fault, Fault::MistypedCode | Fault::BrokenLink))
}

/// The puzzle that `first` and the lines after it make together. If they make none, those lines
/// are left to be read.
pub(super) fn read(first: &str, lines: &mut Lines<'_>) -> Result<Option<Found>, ReadError> {
    let (number, mut pieces) = (lines.number(), Vec::<String>::new());
    let mut length = first.len();
    // Only the last piece is shorter than the one before it.
    while !lines.is_rereading()
        && lines.is_ready()
        && pieces.last().map(String::len) >= pieces.first().map(String::len)
        && length < LINE_LIMIT
        && is_piece(lines.peek()?.trim_ascii())
        && let Some(piece) = lines.next()?
    {
        length += piece.len();
        pieces.push(piece);
    }
    if pieces.is_empty() {
        return Ok(None);
    }
    let whole = pieces.iter().fold(first.trim_end().to_owned(), |whole, it| whole + it.trim());
    let found = read_one(&whole, number).filter(Result::is_ok);
    if found.is_none() {
        lines.put_back(&pieces.join("\n"));
    }
    Ok(found)
}

fn is_piece(line: &[u8]) -> bool {
    !line.is_empty()
        && line.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/%=-".contains(byte))
        && !STARTS.iter().any(|start| line.starts_with(start))
}
