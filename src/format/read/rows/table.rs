//! Nine rows as a puzzle, or exactly what keeps them from being one.

use super::row::{Row, counts_up};
use super::sized;
use crate::board::{DigitSet, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::{Fault, ReadError};
use crate::format::read::token::{Token, UNMARKED};
use crate::format::read::{FEWEST_GIVENS, Found, marked};
use crate::order::Order as _;

/// The puzzle in these rows, of which there is at least one.
pub(crate) fn read(mut rows: Vec<Row>) -> Found {
    let first_line = rows[0].line;
    // With its labels above and beside it, a grid is as square as the next size up.
    let is_square =
        rows.len() > Size::SMALLEST.get() && rows.iter().all(|row| row.width() == rows.len());
    if is_square
        && !rows[0].tokens[0].is_digit()
        && counts_up(rows[1..].iter().map(|row| &row.tokens[0]))
        && (rows.len() == 10 || counts_up(rows[0].tokens[1..].iter()))
    {
        rows[0].title = rows.remove(0).title;
        rows.iter_mut().for_each(|row| _ = row.tokens.remove(0));
    }
    // A delimiter after each row of a grid that is not 9x9 looks like one more blank.
    let has_spare = |row: &Row| {
        row.width() == rows.len() + 1 && row.tokens.last() == Some(&Token::Blank(UNMARKED))
    };
    if !(8..=9).contains(&rows.len()) && rows.iter().all(has_spare) {
        rows.iter_mut().for_each(|row| row.tokens.truncate(row.width() - 1));
    }
    if rows.len() == 9 {
        drop_spacers(&mut rows);
    }
    let width = usual_width(&rows);
    // Nine rows may have labels beside them, and two or three are no grid of any size.
    let is_other = rows.len() == width
        || (!(8..=11).contains(&width) && rows.len() != 9 && rows.len() + 2 > width.min(9));
    if width != 9 && is_other && width >= Size::SMALLEST.get() {
        let entry = sized::read(&rows, width)?.titled(rows[0].title.as_deref());
        return marked(entry, &rows[0].variants).map_err(|fault| fault.at(first_line));
    }
    if rows.len() != 9 {
        return Err(Fault::Rows(rows.len()).at(first_line));
    }
    drop_margins(&mut rows);
    find_blank(&mut rows);
    check_rows(&rows)?;
    let entry = Entry::of_cells(contents(&rows)).ok_or(Fault::NotAPuzzle.at(first_line))?;
    marked(entry.titled(rows[0].title.as_deref()), &rows[0].variants)
        .map_err(|fault| fault.at(first_line))
}

/// Where the givens are in brackets, a bare digit is an entry or, among pencil marks, a note.
fn contents(rows: &[Row]) -> impl Iterator<Item = Content> {
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let bracketed = tokens().filter(|token| matches!(token, Token::Bracketed(_))).count();
    let has_groups = tokens().any(Token::is_group);
    tokens().filter_map(move |token| match *token {
        Token::Filled(Content::Given(digit)) if bracketed >= FEWEST_GIVENS => Some(if has_groups {
            Content::Open(DigitSet::of(digit))
        } else {
            Content::Placed(digit)
        }),
        _ => token.content(),
    })
}

/// The width of the middle row, were they sorted by width.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<_> = rows.iter().map(Row::width).collect();
    widths.order();
    widths.get(widths.len() / 2).copied().unwrap_or_default()
}

/// Removes a spreadsheet's columns that are empty but for words, if that leaves exactly nine.
fn drop_spacers(rows: &mut [Row]) {
    let width = rows[0].width();
    let is_cell = |token: &Token| !token.is_stray() && token.blank() != Some(UNMARKED);
    let has_cells = |&x: &usize| rows.iter().any(|row| is_cell(&row.tokens[x]));
    if width > 9 && rows.iter().all(|row| row.width() == width) {
        let kept: Vec<_> = (0..width).filter(has_cells).collect();
        let is_grid = kept.len() == 9 && !is_labels(rows.iter().map(|row| &row.tokens[kept[0]]));
        for row in rows.iter_mut().filter(|_| is_grid) {
            row.tokens = kept.iter().map(|&x| row.tokens[x].clone()).collect();
        }
    }
}

/// A letter or a name that is used over and over, where no other blank is, is the blank.
fn find_blank(rows: &mut [Row]) {
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let is_name =
        Token::sole_stray(tokens()).is_some_and(|text| !text.starts_with(char::is_numeric));
    if is_name && (10..81).contains(&tokens().filter(|token| token.is_stray()).count()) {
        let tokens = rows.iter_mut().flat_map(|row| &mut row.tokens);
        tokens.filter(|token| token.is_stray()).for_each(|token| *token = Token::Blank('0'));
    }
}

/// Removes labels, bullets and empty columns from either side of rows that are too wide.
fn drop_margins(rows: &mut [Row]) {
    let is_empty = |token: &Token| *token == Token::Blank(UNMARKED);
    while rows.iter().all(|row| row.width() > 9) {
        let left = rows.iter().map(|row| &row.tokens[0]);
        let right = rows.iter().filter_map(|row| row.tokens.last());
        // With both sides empty, either could be the grid's own.
        let (left_empty, right_empty) = (left.clone().all(is_empty), right.clone().all(is_empty));
        let bullet = rows[0].tokens[0].blank().filter(|mark| matches!(mark, '-' | '*' | '•'));
        let is_bulleted = |row: &Row| row.blanks().filter(|&it| Some(it) == bullet).count() == 1;
        let has_bullets =
            left.clone().all(|it| it.blank() == bullet) && rows.iter().all(is_bulleted);
        let drop_left = has_bullets || is_labels(left) || (left_empty && !right_empty);
        let drop_right = is_labels(right) || (right_empty && !left_empty);
        if !drop_left && !drop_right {
            return;
        }
        for row in &mut *rows {
            row.tokens.remove(if drop_left { 0 } else { row.width() - 1 });
        }
    }
}

fn is_labels<'a>(column: impl DoubleEndedIterator<Item = &'a Token> + Clone) -> bool {
    // The number of a line, such as 17, looks like two candidates.
    column.clone().all(|token| token.is_stray() || token.is_group())
        || counts_up(column.clone())
        || counts_up(column.rev())
}

fn check_rows(rows: &[Row]) -> Result<(), ReadError> {
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let blanks = || tokens().filter_map(Token::blank).filter(|&blank| blank != UNMARKED);
    // Among many blanks, `12` is two cells run together and not a cell's candidates.
    let has_candidates = tokens().filter(|token| token.is_group()).count() > blanks().count();
    let has_marked_blanks = blanks().next().is_some();
    for (row, number) in rows.iter().zip(1..) {
        let odd = row.tokens.iter().find_map(|token| match token {
            Token::Stray(text) => Some(text.clone()),
            Token::Teen(number) if !has_candidates => Some(number.to_string()),
            Token::Filled(Content::Open(digits)) if !has_candidates => {
                Some(digits.iter().map(|digit| digit.to_char()).collect())
            }
            _ => None,
        });
        let fault = if row.width() != 9 {
            Fault::RowCells { row: number, count: row.width() }
        } else if let Some(text) = odd {
            Fault::Symbol { row: number, text: text.as_str().into() }
        } else if has_marked_blanks && row.blanks().any(|blank| blank == UNMARKED) {
            Fault::Gap { row: number }
        } else {
            continue;
        };
        return Err(fault.at(row.line));
    }
    let is_pattern = blanks().count() == 81 && blanks().min() != blanks().max();
    if is_pattern { Err(Fault::NoDigits.at(rows[0].line)) } else { Ok(()) }
}
