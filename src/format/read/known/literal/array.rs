//! A grid as an array: nine arrays of nine, nine strings, or 81 cells in a row.

use super::LineFinder;
use super::value::Value;
use crate::format::error::Fault;
use crate::format::read::Found;
use crate::format::read::rows::{Row, Shape, table};
use crate::format::read::token::Token;

/// The cells of the largest grid that is worth naming, which is 25x25.
const MOST_CELLS: usize = 625;
/// Fewer rows or columns than this are coordinates or sizes, not an attempt at a grid.
const SHORTEST_SIDE: usize = 4;

pub(super) fn read(array: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    if array.members().take(MOST_CELLS).any(|(key, _)| key.is_some()) {
        return None;
    }
    flat(array, finder).or_else(|| nested(array, finder))
}

fn flat(array: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    let cells = tokens(array, MOST_CELLS).filter(|cells| cells.len() > 60)?;
    if cells.iter().filter(|cell| cell.is_stray()).count() * 2 > cells.len() {
        return None;
    }
    let line = finder.line_of(array.source());
    if cells.len() != 81 {
        return Some(Err(Fault::of_count(cells.len()).at(line)));
    }
    Some(table::read(cells.chunks(9).map(|row| Row::new(row.to_vec(), line)).collect()))
}

fn nested(array: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Found> {
    // Names such as `vec!` or `new int[]` may stand before each row.
    let is_syntax = |item: &Value<'_>| !item.is_string() && item.items().next().is_none();
    let mut rows = Vec::new();
    for item in array.items().filter(|item| !is_syntax(item)).take(MOST_CELLS) {
        let line = finder.line_of(item.source());
        rows.push(match item.text().map(|text| Shape::of(&text, line)) {
            Some(Shape::Row(row)) => row,
            Some(_) => return None,
            None => Row::new(tokens(item, 25)?, line),
        });
    }
    let wide = rows.iter().filter(|row| row.width() >= SHORTEST_SIDE && row.is_mostly_cells());
    (wide.count() >= SHORTEST_SIDE.max(rows.len() / 2)).then(|| table::read(rows))
}

/// The items of an array that has at most `most`, all of them short scalars.
fn tokens(array: Value<'_>, most: usize) -> Option<Vec<Token>> {
    let token = |item: Value<'_>| {
        let text = item.text().filter(|text| text.len() < 20)?;
        // NumPy prints 5.0 as `5.`.
        let whole = text.strip_suffix('.').filter(|whole| whole.len() == 1);
        Some(Token::of_word(whole.unwrap_or(&text)))
    };
    let tokens: Vec<_> = array.items().take(most + 1).map(token).collect::<Option<_>>()?;
    (tokens.len() <= most).then_some(tokens)
}
