//! Share codes and long links that a mail or a chat has broken over several lines.

use super::read_one;
use crate::format::LINE_LIMIT;
use crate::format::error::{Fault, ReadError};
use crate::format::read::Found;
use crate::format::read::lines::Lines;

/// How the next entry of a list may start.
const STARTS: [&str; 7] = ["nf1-", "nf2-", "http", "N4", "sclN4", "fpuz", "ctcN4"];

/// Whether this is what a reader says of the first part of a code or of a link.
pub(super) fn is_cut(found: &Found) -> bool {
    found.as_ref().is_err_and(|it| matches!(it.fault, Fault::MistypedCode | Fault::BrokenLink))
}

/// The puzzle that `first` and the lines after it make together. If they make none, those lines
/// are left to be read.
pub(super) fn read(first: &str, lines: &mut Lines<'_>) -> Result<Option<Found>, ReadError> {
    let (number, mut taken) = (lines.number(), Vec::<String>::new());
    let (mut whole, mut before_last) = (first.trim_end().to_owned(), 0);
    // Only the last piece is shorter than the one before it.
    while !lines.is_rereading()
        && lines.is_ready()
        && taken.last().map(String::len) >= taken.first().map(String::len)
        && whole.len() < LINE_LIMIT
        && str::from_utf8(lines.peek()?).ok().and_then(piece).is_some()
        && let Some(line) = lines.next()?
    {
        before_last = whole.len();
        whole.extend(piece(&line));
        taken.push(line);
    }
    let Some(last) = taken.last() else { return Ok(None) };
    let sound = |text: &str| read_one(text, number).filter(Result::is_ok);
    if let Some(found) = sound(&whole) {
        return Ok(Some(found));
    }
    // If the last piece filled its line, a word from the line after it has been taken too.
    let found = sound(&whole[..before_last]);
    lines.put_back(&if found.is_some() { last.clone() } else { taken.join("\n") });
    Ok(found)
}

/// The part of a code or a link that the line may be, without the marks of a quotation.
fn piece(line: &str) -> Option<&str> {
    let piece = line.trim_start_matches(['>', ' ', '\t']).trim_end();
    let is_packed =
        piece.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/%=-".contains(&byte));
    let is_start = STARTS.iter().any(|start| piece.starts_with(start));
    (is_packed && !is_start && !piece.is_empty()).then_some(piece)
}
