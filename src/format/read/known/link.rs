//! Links that hold their puzzle. They are read, never fetched.

use percent_encoding::percent_decode_str;

use super::{line, solo, sudokuwiki};
use crate::format::Entry;
use crate::format::error::Fault;

/// Words in an address that mean other rules than the classic ones.
const VARIANTS: [&str; 7] =
    ["killer", "jigsaw", "sudokux", "windoku", "kenken", "str8ts", "colour"];

pub(super) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    let mut words =
        text.split(|symbol: char| symbol.is_whitespace() || "\"'<>()[],".contains(symbol));
    let link = words.find(|word| is_link(word))?;
    // An address beside a grid only says where the grid is from.
    if link.len() < text.len() && matches!(line::read(&text.replace(link, "")), Some(Ok(_))) {
        return None;
    }
    let link = percent_decode_str(link).decode_utf8_lossy();
    let is_site = link.len() == text.len()
        && link.to_lowercase().contains("sudoku")
        && link.contains(['?', '#']);
    let found = puzzle(&link).or(is_site.then_some(Err(Fault::Link)))?;
    let address = link.split('?').next().unwrap_or_default().to_lowercase();
    let variant = VARIANTS.into_iter().find(|variant| address.contains(variant));
    Some(variant.map_or(found, |variant| Err(Fault::Variant(variant.into()))))
}

fn is_link(word: &str) -> bool {
    let host = word.split_once('/').map_or("", |(host, _)| host);
    let is_domain = |(_, domain): (&str, &str)| {
        domain.len() > 1 && domain.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    matches!(host, "http:" | "https:") || host.rsplit_once('.').is_some_and(is_domain)
}

fn puzzle(link: &str) -> Option<Result<Entry, Fault>> {
    let parts = || link.split(['/', '?', '&', '=', '#', ';']);
    let grids = parts()
        .filter_map(|part| line::cells(part).or_else(|| line::cells(part.strip_suffix('.')?)));
    // The solution, or the grid so far, may be there as well.
    let fewest = grids.min_by_key(|entry| entry.givens.filled().len());
    fewest
        .map(Ok)
        .or_else(|| parts().find_map(|part| sudokuwiki::read(part).or_else(|| solo::read_id(part))))
        .or_else(|| sudoku_exchange(link))
        .or_else(|| parts().find_map(line::read).filter(Result::is_err))
}

/// Sudoku Exchange's short form, where a character is a digit and the zeros that follow it.
fn sudoku_exchange(link: &str) -> Option<Result<Entry, Fault>> {
    let (_, query) = link.split_once("sudokuexchange.")?;
    let value = query.split(['?', '&', '#']).find_map(|parameter| parameter.strip_prefix("s="))?;
    let mut digits = String::new();
    for symbol in value.replace(['_', '.', '-'], "0").chars() {
        let index = symbol.to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        digits.extend(char::from_digit(index % 10, 10));
        digits.extend(std::iter::repeat_n('0', index as usize / 10));
    }
    Some(line::cells(&digits).ok_or(Fault::Cells(digits.len())))
}
