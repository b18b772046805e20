//! Version 1, for classic 9x9: 17 symbols that say which cells are given, then two for every
//! three givens.

use super::symbols::{number, spell};
use crate::board::{Digit, Grid, Size};

pub(super) const CELLS_SYMBOLS: usize = 17;
const TRIPLE_SYMBOLS: usize = 2;

pub(super) fn encode(givens: &Grid) -> Vec<u8> {
    let digits: Vec<_> = givens.placed().map(|given| given.digit.index() as u128).collect();
    let cells = givens.placed().map(|given| 1 << Size::NINE.ordinal(given.cell)).sum();
    let mut symbols: Vec<_> = spell(cells, CELLS_SYMBOLS).collect();
    for triple in digits.chunks(3) {
        let number = triple.iter().rev().fold(0, |number, digit| number * 9 + digit);
        symbols.extend(spell(number, TRIPLE_SYMBOLS));
    }
    symbols
}

pub(super) fn decode(symbols: &[u8]) -> Option<Grid> {
    let (cells, triples) = symbols.split_at_checked(CELLS_SYMBOLS)?;
    let cells: Vec<_> = (0..81).filter(|place| number(cells) >> place & 1 == 1).collect();
    let digits = triples.chunks(TRIPLE_SYMBOLS).map(number).flat_map(|n| [n, n / 9, n / 81]);
    let mut givens = Grid::empty(Size::NINE);
    for (&place, digit) in cells.iter().zip(digits) {
        givens.set(Size::NINE.nth_cell(place), Some(Digit::from_index((digit % 9) as usize)));
    }
    (triples.len() == cells.len().div_ceil(3) * TRIPLE_SYMBOLS).then_some(givens)
}
