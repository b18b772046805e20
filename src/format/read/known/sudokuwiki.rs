//! SudokuWiki's packed boards, which have two characters for each cell.

use crate::board::{DigitSet, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::Fault;

pub(super) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    if !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    match text.strip_prefix("S9B") {
        Some(cells) => {
            let damaged = Fault::Damaged { format: "SudokuWiki", part: "board" };
            Some(unpack(cells, 36, version_b).ok_or(damaged))
        }
        // The first letter is the kind of puzzle.
        None if text.len() >= 165
            && text.get(1..3) == Some("9B")
            && text.starts_with(char::is_uppercase) =>
        {
            let kinds = [("X", "diagonal"), ("J", "jigsaw"), ("K", "killer"), ("W", "windoku")];
            let kind = kinds.into_iter().find(|(letter, _)| text.starts_with(letter));
            Some(Err(Fault::Variant(kind.map_or(&text[..3], |(_, name)| name).into())))
        }
        // Digits alone are two grids run together.
        None if text.contains(char::is_alphabetic) => unpack(text, 32, flagged).map(Ok),
        None => None,
    }
}

fn unpack(text: &str, radix: u32, content: fn(u16) -> Option<Content>) -> Option<Entry> {
    let cell = |index: usize| content(u16::from_str_radix(&text[2 * index..][..2], radix).ok()?);
    (text.len() == 162).then(|| Entry::of_cells((0..81).map_while(cell)))?
}

/// Nine values for a given, nine for a solved cell, and then every set of candidates.
fn version_b(value: u16) -> Option<Content> {
    match value {
        0 => Some(Content::BLANK),
        1..=9 => Size::NINE.digit(value as u8).map(Content::Given),
        10..=18 => Size::NINE.digit(value as u8 - 9).map(Content::Placed),
        19..=529 => Some(Content::Open(DigitSet::from_bits(value - 18))),
        _ => None,
    }
}

/// A set of digits, and a lowest bit that marks a given.
fn flagged(value: u16) -> Option<Content> {
    let digits = DigitSet::from_bits(value >> 1);
    if value & 1 == 1 { digits.sole().map(Content::Given) } else { Some(Content::Open(digits)) }
}
