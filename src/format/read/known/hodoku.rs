//! HoDoKu's library lines: `:technique:digits:grid:deleted candidates:` and the expected step.

use super::line;
use crate::board::{Cell, Digit, Size};
use crate::format::Entry;
use crate::format::error::Fault;
use crate::rules::Rules;

pub(super) fn read(text: &str) -> Option<Result<Entry, Fault>> {
    let mut fields = text.strip_prefix(':')?.split(':');
    let technique = fields.next()?.as_bytes();
    let is_code = technique.first_chunk::<4>()?.iter().all(u8::is_ascii_digit);
    let grid = fields.nth(1).filter(|_| is_code)?;
    Some(position(grid, fields.next().unwrap_or_default()))
}

fn position(grid: &str, deleted: &str) -> Result<Entry, Fault> {
    let damaged = |part| Fault::Damaged { format: "HoDoKu", part };
    let mut entry = line::cells(grid).ok_or(damaged("grid"))?;
    let mut notes = Rules::classic().allowed(&entry.grid);
    for triple in deleted.split_whitespace() {
        let (digit, cell) = candidate(triple).ok_or(damaged("list of deleted candidates"))?;
        notes[cell].remove(digit);
    }
    entry.notes = Some(notes);
    Ok(entry)
}

/// A digit, a row and a column.
fn candidate(triple: &str) -> Option<(Digit, Cell)> {
    let [digit, row, column] = triple.as_bytes().as_array()?.map(|byte| byte.wrapping_sub(b'0'));
    Size::NINE.digit(digit).zip(Size::NINE.cell(row, column))
}
