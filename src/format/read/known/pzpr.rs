//! The files and links of PUZ-PRE and puzz.link, which hold many genres besides sudoku.

use super::gather;
use crate::board::{Digit, DigitSet, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::{Fault, ReadError};
use crate::format::read::Found;
use crate::format::read::lines::Lines;

const MARK: &str = "pzprv3";
const SITES: [&str; 3] = ["puzz.link/", "pzv.jp/", "pzprxs."];

/// The mark, the genre, the side, a grid of givens and a grid of entries. Slashes may stand for
/// the ends of lines.
pub(super) fn read_file(first: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    let is_version = |rest: &str| rest.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let head = first.split('/').next().unwrap_or_default().trim();
    if !head.strip_prefix(MARK).is_some_and(is_version) {
        return Ok(Vec::new());
    }
    let number = lines.number();
    let text = gather(first, lines, |_, lines| {
        Ok(!first.contains('/') && !lines.peek()?.trim_ascii_start().starts_with(MARK.as_bytes()))
    })?;
    Ok(vec![file(&text).map_err(|fault| fault.at(number))])
}

fn file(text: &str) -> Result<Entry, Fault> {
    // What follows the grids is the author and the list of moves.
    let (grids, _) = text.split_once("info:").or(text.split_once("history:")).unwrap_or((text, ""));
    let mut words =
        grids.split(|it: char| it == '/' || it.is_whitespace()).filter(|it| !it.is_empty());
    let size = size(words.nth(1), words.next())?;
    let given = |word| match word {
        // A dash is a question mark on the board: a given that is not told.
        "." | "-" => Some(Content::BLANK),
        number => digit(size, number).map(Content::Given),
    };
    let givens = words.by_ref().take(size.area()).map_while(given);
    let mut entry = Entry::of_size(size, givens).ok_or(damaged("grid"))?;
    let entries: Option<Vec<_>> = words.map(|word| entered(size, word)).collect();
    let entries = entries.filter(|entries| [0, size.area()].contains(&entries.len()));
    for (cell, content) in size.cells().iter().zip(entries.ok_or(damaged("grid of entries"))?) {
        entry.put(cell, content);
    }
    Ok(entry)
}

/// A digit or a mark, and then perhaps the notes in four corners: `.[3,,9,]`.
fn entered(size: Size, word: &str) -> Option<Content> {
    let (value, notes) = word.split_once('[').unwrap_or((word, "]"));
    let notes = notes.strip_suffix(']')?.split(',').filter(|note| !note.is_empty());
    let notes: DigitSet = notes.map(|note| digit(size, note)).collect::<Option<_>>()?;
    match value {
        "." | "+" | "-" | "=" | "%" => Some(Content::Open(notes)),
        number => digit(size, number).map(Content::Placed),
    }
}

/// `puzz.link/p?sudoku/9/9/…`
pub(super) fn read_link(link: &str) -> Option<Result<Entry, Fault>> {
    let (page, query) = link.split_once('?')?;
    SITES.iter().any(|site| page.contains(site)).then(|| {
        let mut parts = query.split('/');
        let genre = parts.next().map(|genre| genre.trim_end_matches("_edit"));
        // The setter's flag for rules that are told somewhere else.
        if query.contains("/v:") {
            return Err(Fault::Variant("variant".into()));
        }
        let size = size(genre, parts.next())?;
        let cells = parts.nth(1).and_then(|body| unpacked(size, body));
        cells.and_then(|cells| Entry::of_size(size, cells)).ok_or(damaged("grid"))
    })
}

/// A hexadecimal digit is a given, as are two after a dash. `g` to `z` are 1 to 20 blanks.
fn unpacked(size: Size, mut body: &str) -> Option<Vec<Content>> {
    let mut cells = Vec::new();
    while let Some(first) = body.bytes().next().filter(|_| cells.len() < size.area()) {
        let item;
        (item, body) = body.split_at_checked(if first == b'-' { 3 } else { 1 })?;
        match first {
            b'.' => cells.push(Content::BLANK),
            b'g'..=b'z' => cells.extend((b'g'..=first).map(|_| Content::BLANK)),
            _ => {
                let number = u8::from_str_radix(item.trim_start_matches('-'), 16).ok()?;
                cells.push(Content::Given(size.digit(number)?));
            }
        }
    }
    body.is_empty().then_some(cells)
}

fn size(genre: Option<&str>, side: Option<&str>) -> Result<Size, Fault> {
    match genre.ok_or(damaged("genre"))? {
        "sudoku" => {
            let side = side.and_then(|side| side.parse().ok()).ok_or(damaged("size"))?;
            Size::new(side).ok_or(Fault::Size(side))
        }
        other => Err(Fault::Variant(other.into())),
    }
}

fn digit(size: Size, number: &str) -> Option<Digit> {
    size.digit(number.parse().ok()?)
}

fn damaged(part: &'static str) -> Fault {
    Fault::Damaged { format: "PUZ-PRE", part }
}
