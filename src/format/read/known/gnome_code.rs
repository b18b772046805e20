//! GNOME Sudoku's short code: `#`, how many of each digit there are, then their cells.

use crate::board::{Cell, Grid, Size};
use crate::format::Entry;
use crate::format::error::Fault;
use crate::format::read::FEWEST_GIVENS;

pub(super) fn read(line: &str) -> Option<Result<Entry, Fault>> {
    let number = |byte: u8| byte.checked_sub(b'!').filter(|&number| number < 90).map(usize::from);
    let numbers: Vec<_> = line.strip_prefix('#')?.bytes().map(number).collect::<Option<_>>()?;
    let (counts, cells) = numbers.split_at_checked(5)?;
    let counts = counts.iter().flat_map(|pair| [pair % 9, pair / 9]);
    let digits = Size::NINE
        .digits()
        .iter()
        .zip(counts.clone())
        .flat_map(|(digit, n)| std::iter::repeat_n(digit, n));
    // A short comment could add up by chance.
    if counts.sum::<usize>() != cells.len() || cells.len() < FEWEST_GIVENS {
        return None;
    }
    let mut givens = Grid::empty(Size::NINE);
    for (&cell, digit) in cells.iter().filter(|&&cell| cell < 81).zip(digits) {
        givens.set(Cell::at(cell % 9, cell / 9), Some(digit));
    }
    (givens.filled().len() == cells.len()).then(|| Ok(givens.into()))
}
