//! The share code: a puzzle in about forty characters that can be read aloud.
//!
//! Codes outlive releases, so version 1 is frozen. After `nf1-` come symbols of five bits:
//! 17 that say which cells are given, two for every three givens, and four of checksum.

use crate::board::{CellSet, Digit, Grid, Size};

pub(super) const PREFIX: &str = "nf1-";
/// Crockford's base 32, which leaves out the letters that look like others.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CELLS_SYMBOLS: usize = 17;
const TRIPLE_SYMBOLS: usize = 2;
const CHECK_SYMBOLS: usize = 4;
/// The length of the empty grid's code, without the prefix.
pub(super) const SHORTEST: usize = CELLS_SYMBOLS + CHECK_SYMBOLS;

pub(super) fn encode(givens: &Grid) -> String {
    let digits: Vec<_> = givens.placed().map(|given| given.digit.index() as u128).collect();
    let cells = givens.filled().iter().map(|cell| 1 << Size::NINE.ordinal(cell)).sum();
    let mut symbols: Vec<_> = spell(cells, CELLS_SYMBOLS).collect();
    for triple in digits.chunks(3) {
        let number = triple.iter().rev().fold(0, |number, digit| number * 9 + digit);
        symbols.extend(spell(number, TRIPLE_SYMBOLS));
    }
    symbols.extend(spell(checksum(&symbols), CHECK_SYMBOLS));
    let body = symbols.into_iter().map(|symbol| char::from(ALPHABET[usize::from(symbol)]));
    PREFIX.chars().chain(body).collect()
}

/// The givens of a code without its prefix, unless it was mistyped.
pub(super) fn decode(body: &str) -> Option<Grid> {
    let symbols: Vec<_> =
        body.bytes().filter(|&byte| byte != b'-').map(symbol).collect::<Option<_>>()?;
    let (payload, check) = symbols.split_last_chunk::<CHECK_SYMBOLS>()?;
    let (cells, triples) = payload.split_at_checked(CELLS_SYMBOLS)?;
    let is_given = |&cell: &_| number(cells) >> Size::NINE.ordinal(cell) & 1 == 1;
    let cells: CellSet = Size::NINE.cells().iter().filter(is_given).collect();
    if number(check) != checksum(payload) || triples.len() != cells.len().div_ceil(3) * 2 {
        return None;
    }
    let digits = triples.chunks(TRIPLE_SYMBOLS).map(number).flat_map(|n| [n, n / 9, n / 81]);
    let mut givens = Grid::empty(Size::NINE);
    for (cell, digit) in cells.iter().zip(digits) {
        givens.set(cell, Some(Digit::from_index((digit % 9) as usize)));
    }
    Some(givens)
}

fn symbol(byte: u8) -> Option<u8> {
    let meant = match byte.to_ascii_lowercase() {
        b'o' => b'0',
        b'i' | b'l' => b'1',
        other => other,
    };
    ALPHABET.iter().position(|&known| known == meant).map(|index| index as u8)
}

/// The symbols of a number, highest first.
fn spell(number: u128, length: usize) -> impl Iterator<Item = u8> + use<> {
    (0..length).rev().map(move |place| (number >> (5 * place)) as u8 & 31)
}

fn number(symbols: &[u8]) -> u128 {
    symbols.iter().fold(0, |number, &symbol| number << 5 | u128::from(symbol))
}

/// The symbols as a number, with a 1 before them, modulo the largest prime under 2^20. A prime
/// that large divides no difference made by one wrong symbol or by swapping two.
fn checksum(symbols: &[u8]) -> u128 {
    symbols.iter().fold(1, |rest, &symbol| (rest << 5 | u128::from(symbol)) % 1_048_573)
}
