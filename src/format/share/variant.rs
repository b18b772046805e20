//! Version 2, for any size and rules. It knows a clue only as an id, cells and numbers.

use std::collections::BTreeMap;

use super::bits::{Reader, Writer, width_of};
use super::cells;
use crate::board::{Cell, Grid, Size};
use crate::format::{CLUE_LENGTH, CLUE_LIMIT};
use crate::order::Order as _;
use crate::rules::{Clue, Rules, kinds};

/// The rules that go by a number. Any other is spelt out, so this list never changes: a longer
/// one would give a puzzle a second code.
const NUMBERED: [&str; 31] = [
    "killer",
    "jigsaw",
    "diagonal",
    "windoku",
    "disjoint",
    "anti-knight",
    "anti-king",
    "non-consecutive",
    "latin",
    "thermo",
    "arrow",
    "kropki",
    "kropki-negative",
    "xv",
    "xv-negative",
    "little-killer",
    "sandwich",
    "odd-even",
    "minimum",
    "maximum",
    "quadruple",
    "clone",
    "extra-region",
    "palindrome",
    "between",
    "renban",
    "whisper",
    "region-sum",
    "entropic",
    "modular",
    "candidates",
];
const ID_WIDTH: u32 = 5;
const LETTER_WIDTH: u32 = 7;

pub(super) fn encode(rules: &Rules, givens: &Grid) -> Vec<u8> {
    let (size, mut bits) = (rules.size(), Writer::default());
    bits.fixed(size.get() - 1, 4);
    bits.count(givens.filled().len());
    let mut next = 0;
    for given in givens.placed() {
        bits.count(size.ordinal(given.cell) - next);
        bits.fixed(given.digit.index(), width_of(size.get() - 1));
        next = size.ordinal(given.cell) + 1;
    }
    // By id and not in the rules' own order, which may change from release to release.
    let mut by_id = BTreeMap::<_, Vec<_>>::new();
    for clue in rules.clues() {
        by_id.entry(clue.rule().id()).or_default().push((clue.cells(), clue.values()));
    }
    bits.count(by_id.len());
    for (id, mut clues) in by_id {
        clues.order();
        let (cells, values): (Vec<&[Cell]>, Vec<&[u16]>) = clues.into_iter().unzip();
        write_id(&mut bits, id);
        bits.count(cells.len() - 1);
        cells::write(&mut bits, size, &cells);
        write_values(&mut bits, &values);
    }
    bits.symbols()
}

/// Nothing if the symbols name a rule that is unknown, or are not what [`encode`] writes.
pub(super) fn decode(symbols: &[u8]) -> Option<(Rules, Grid)> {
    let mut bits = Reader::new(symbols);
    let size = Size::new(bits.fixed(4)? + 1)?;
    let (mut givens, mut later) = (Grid::empty(size), size.cells().iter());
    for _ in 0..bits.count(size.area())? {
        let cell = later.nth(bits.count(size.area())?)?;
        givens.set(cell, Some(size.digit(bits.fixed(width_of(size.get() - 1))? as u8 + 1)?));
    }
    let mut clues = Vec::new();
    for _ in 0..bits.count(kinds::ALL.len())? {
        let rule = kinds::from_id(&read_id(&mut bits)?)?;
        let count = bits.count(CLUE_LIMIT.checked_sub(clues.len() + 1)?)? + 1;
        let (cells, values) =
            (cells::read(&mut bits, size, count)?, read_values(&mut bits, count)?);
        clues.extend(cells.into_iter().zip(values).map(|(at, values)| Clue::new(rule, at, values)));
    }
    let rules = Rules::new(size, clues);
    (encode(&rules, &givens) == symbols).then_some((rules, givens))
}

fn write_id(bits: &mut Writer, id: &str) {
    let number = NUMBERED.iter().position(|&numbered| numbered == id);
    bits.fixed(number.unwrap_or(NUMBERED.len()), ID_WIDTH);
    if number.is_none() {
        bits.count(id.len());
        id.bytes().for_each(|letter| bits.fixed(letter.into(), LETTER_WIDTH));
    }
}

fn read_id(bits: &mut Reader<'_>) -> Option<String> {
    if let Some(&id) = NUMBERED.get(bits.fixed(ID_WIDTH)?) {
        return Some(id.to_owned());
    }
    (0..bits.count(64)?).map(|_| Some(char::from(bits.fixed(LETTER_WIDTH)? as u8))).collect()
}

fn write_values(bits: &mut Writer, clues: &[&[u16]]) {
    let width = width_of(clues.concat().into_iter().max().unwrap_or_default().into());
    bits.count(width as usize);
    let are_alike = bits.flag(clues.iter().all(|values| values.len() == clues[0].len()));
    for (at, values) in clues.iter().enumerate() {
        if at == 0 || !are_alike {
            bits.count(values.len());
        }
        values.iter().for_each(|&value| bits.fixed(value.into(), width));
    }
}

fn read_values(bits: &mut Reader<'_>, count: usize) -> Option<Vec<Vec<u16>>> {
    let (width, are_alike, mut length) = (bits.count(16)? as u32, bits.flag()?, 0);
    let values = |at| {
        if at == 0 || !are_alike {
            length = bits.count(CLUE_LENGTH)?;
        }
        (0..length).map(|_| Some(bits.fixed(width)? as u16)).collect()
    };
    (0..count).map(values).collect()
}
