//! What SadMan Sudoku and Simple Sudoku write after the givens: sections, and moves.

use crate::board::{House, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::read::token::digit_set;
use crate::rules::Rules;

/// A section of an .sdk file. The others look just like the puzzle, and are not one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    Puzzle,
    State,
    /// With the number of its rows read so far.
    PencilMarks(usize),
    Colours,
}

impl Section {
    pub(super) fn opened_by(line: &str) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        let sections = [
            ("puzzle", Self::Puzzle),
            ("state", Self::State),
            ("pencilmarks", Self::PencilMarks(0)),
            ("colours", Self::Colours),
            ("colors", Self::Colours),
        ];
        let found = sections.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        found.map(|(_, section)| section)
    }
}

/// Notes a row of nine lists of candidates.
pub(super) fn add_pencil_row(entry: &mut Entry, row: House, line: &str) {
    for (cell, list) in row.cells().iter().zip(line.split(',')) {
        entry.note(cell, digit_set(list.trim()).unwrap_or_default());
    }
}

/// Makes the move if the line is one: `Innd` places a digit and `Enn00d` removes a candidate.
pub(super) fn make_move(entry: &mut Entry, line: &str) -> bool {
    let Some((kind @ ("I" | "E"), numbers)) = line.trim().split_at_checked(1) else {
        return false;
    };
    if !(3..=6).contains(&numbers.len()) || !numbers.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let cell = numbers[..2].parse().ok().and_then(|index| Size::NINE.cells().iter().nth(index));
    let digit = numbers[2..].parse().ok().and_then(|value| Size::NINE.digit(value));
    match (kind, cell, digit) {
        ("I", Some(cell), Some(digit)) => {
            entry.put(cell, Content::Placed(digit));
            if let Some(notes) = &mut entry.notes {
                Rules::classic().peers(cell).iter().for_each(|peer| notes[peer].remove(digit));
            }
        }
        ("E", Some(cell), Some(digit)) if numbers.len() == 5 => {
            entry.notes.get_or_insert(Rules::classic().allowed(&entry.grid))[cell].remove(digit);
        }
        _ => {}
    }
    true
}
