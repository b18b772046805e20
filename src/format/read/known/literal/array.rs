//! A grid as an array: of rows, of strings, or of all its cells.

use super::LineFinder;
use super::cells::{Item, ROW_BREAKS, items, mark_entries};
use super::value::Value;
use crate::board::Size;
use crate::format::error::Fault;
use crate::format::read::Found;
use crate::format::read::rows::{Row, Shape, sized, table};
use crate::format::read::token::Token;

/// The side of the largest grid that is worth naming.
const LONGEST_SIDE: usize = 25;
const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;
/// Fewer rows or columns than this are coordinates or sizes, not an attempt at a grid.
const SHORTEST_SIDE: usize = 4;

pub(super) fn read(array: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    if array.members().take(MOST_CELLS).any(|(key, _)| key.is_some()) {
        // Rows may have names.
        let is_nine = array.members().take(10).count() == 9;
        return is_nine.then(|| nested(array.items(), finder))?.filter(Result::is_ok);
    }
    flat(array, finder).or_else(|| nested(array.items(), finder))
}

fn flat(array: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    let mut cells = items(array, MOST_CELLS)?;
    tidy(&mut [&mut cells]);
    if let Some(size) = Size::of_area(cells.len()).filter(|&size| size != Size::NINE) {
        let tokens: Vec<_> = cells.iter().map(|cell| cell.token.clone()).collect();
        // A row of a 16x16 grid is as long as a 4x4 grid, and a list of numbers may be too.
        let entry =
            sized::entry(size, &tokens).ok().filter(|it| it.givens.filled().len() >= size.get());
        if let Some(entry) =
            entry.filter(|it| size.get() > 5 || it.rules.breaking(&it.givens).is_empty())
        {
            return Some(Ok(entry));
        }
    }
    if cells.len() <= 60 {
        return None;
    }
    let count = |is: fn(&Token) -> bool| cells.iter().filter(|cell| is(&cell.token)).count();
    if count(Token::is_stray) * 2 > cells.len()
        || (count(Token::is_digit) == 0 && array.source().contains(':'))
    {
        return None;
    }
    let line = finder.line_of(array.source());
    // Rows that are marked are kept, so that a long one cannot make up for a short one.
    let marked = |mark: usize| {
        let rows: Vec<_> = cells.chunk_by(|_, next| !next.breaks[mark]).collect();
        (rows.iter().filter(|row| row.len() == 9).count() >= 7 && rows.len() <= 10).then_some(rows)
    };
    let rows = (0..ROW_BREAKS.len())
        .find_map(marked)
        .or((cells.len() == 81).then(|| cells.chunks(9).collect()));
    Some(match rows {
        Some(rows) => table::read(rows.into_iter().map(|cells| row(cells, line)).collect()),
        None => Err(Fault::of_count(cells.len()).at(line)),
    })
}

/// The grid whose rows are these values.
pub(super) fn nested<'a>(
    values: impl Iterator<Item = Value<'a>>,
    finder: &mut LineFinder<'_>,
) -> Option<Found> {
    // Names such as `vec!` or `new int[]` may stand before each row.
    let is_syntax = |item: &Value<'_>| !item.is_string() && item.items().nth(1).is_none();
    let (mut rows, mut arrays) = (Vec::new(), Vec::new());
    for item in values.filter(|item| !is_syntax(item)).take(MOST_CELLS) {
        let line = finder.line_of(item.source());
        match item.text().map(|text| Shape::of(text.trim_end(), line)) {
            Some(Shape::Row(row)) if !row.has_aside => rows.push(row),
            Some(Shape::Gap) => {}
            Some(_) => return None,
            None => arrays.push((items(item, LONGEST_SIDE)?, line)),
        }
    }
    tidy(&mut arrays.iter_mut().map(|(cells, _)| cells).collect::<Vec<_>>());
    rows.extend(arrays.iter().map(|(cells, line)| row(cells, *line)));
    let wide = rows.iter().filter(|row| row.width() >= SHORTEST_SIDE && row.is_mostly_cells());
    (wide.count() >= SHORTEST_SIDE.max(rows.len() / 2)).then(|| table::read(rows))
}

/// Whether a value is more cells than any row has, if too few for a grid.
pub(super) fn is_cut_grid(value: Value<'_>) -> bool {
    items(value, MOST_CELLS).is_some_and(|cells| row(&cells, 0).is_cut_grid())
}

/// Whether a value is a row of nine cells, which is no grid on its own.
pub(super) fn is_row(value: Value<'_>) -> bool {
    let is_cells = |cells: Vec<Item>| row(&cells, 0).is_sound();
    value.source().len() > 16 && items(value, 9).is_some_and(is_cells)
}

fn row(cells: &[Item], line: usize) -> Row {
    Row::new(cells.iter().map(|cell| cell.token.clone()).collect(), line)
}

/// Settles what can be told only from the whole grid: which digits are the player's, and whether
/// a name such as `E`, used over and over where no other blank is, is the blank.
fn tidy(rows: &mut [&mut Vec<Item>]) {
    mark_entries(rows.iter_mut().flat_map(|row| row.iter_mut()));
    let tokens = || rows.iter().flat_map(|row| row.iter()).map(|cell| &cell.token);
    let is_name =
        |text: &str| text.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let is_blank = Token::sole_stray(tokens()).is_some_and(is_name);
    if is_blank && tokens().any(Token::is_digit) && tokens().filter(|it| it.is_stray()).count() > 9
    {
        let cells = rows.iter_mut().flat_map(|row| row.iter_mut());
        cells.filter(|cell| cell.token.is_stray()).for_each(|cell| cell.token = Token::Blank('0'));
    }
}
