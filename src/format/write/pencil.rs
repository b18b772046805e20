//! Pencil marks as Simple Sudoku copies them: the givens, the grid so far, the candidates.
//!
//! The candidates alone would not do, as a cell with one candidate looks like a given.

use super::rows::{banded, boxed, simple_sudoku};
use crate::board::{Cell, Digit, DigitSet, House, Notes, Size};
use crate::format::Entry;
use crate::rules::Rules;

pub(super) fn render(entry: &Entry) -> String {
    if entry.givens.is_full() {
        return simple_sudoku(&entry.givens);
    }
    let progress = (entry.grid != entry.givens).then_some(&entry.grid);
    let grids = [&entry.givens].into_iter().chain(progress).map(simple_sudoku);
    grids.chain([candidates(entry)]).collect::<Vec<_>>().join("\n\n")
}

fn candidates(entry: &Entry) -> String {
    let allowed = Rules::classic().allowed(&entry.grid);
    let shown = Notes::from_fn(Size::NINE, |cell| {
        let placed = entry.grid.get(cell).map(DigitSet::of);
        let choices = [placed, entry.notes.map(|notes| notes[cell]), Some(allowed[cell])];
        // The format has no way to write a cell without candidates.
        choices
            .into_iter()
            .flatten()
            .find(|digits| !digits.is_empty())
            .unwrap_or(Size::NINE.digits())
    });
    let width = |column: House| column.cells().iter().map(|cell| shown[cell].len()).max();
    let padded = |cell: Cell| {
        let digits: String = shown[cell].iter().map(Digit::to_char).collect();
        format!("{digits:0$}", width(entry.rules.column_of(cell)).unwrap_or(1))
    };
    let cells: Vec<_> = Size::NINE.cells().iter().map(padded).collect();
    let rows: Vec<_> =
        cells.chunks(9).map(|row| format!("| {} |", boxed(row, "  ", " | "))).collect();
    let rule: String =
        rows[0].chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect();
    format!("{rule}\n{}\n{rule}", banded(&rows, &rule))
}
