//! Rows of a grid that is not 9x9, whose digits may be numbers or letters of several alphabets.

use super::Row;
use crate::board::Size;
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::Fault;
use crate::format::read::token::Token;
use crate::format::read::{Found, layout};

pub(super) fn read(rows: &[Row], side: usize) -> Found {
    let size = Size::new(side).ok_or(Fault::Size(side).at(rows[0].line))?;
    if rows.len() != side {
        return Err(Fault::SizedRows { count: rows.len(), side }.at(rows[0].line));
    }
    let fault = |row: usize| Fault::SizedRow { row: row + 1, side }.at(rows[row].line);
    if let Some(row) = rows.iter().position(|row| row.width() != side) {
        return Err(fault(row));
    }
    let tokens: Vec<_> = rows.iter().flat_map(|row| row.tokens.clone()).collect();
    let entry = entry(size, &tokens).map_err(|at| fault(at / side))?;
    // The bars may show boxes that stand upright.
    let boxes = rows[0].boxes;
    let is_upright =
        size.box_shape().is_some_and(|(height, width)| boxes == width && height != width);
    Ok(entry.with(if is_upright { layout::boxes(size, boxes) } else { Vec::new() }))
}

/// The puzzle of a board's worth of tokens, or the place of one that is no cell.
pub(crate) fn entry(size: Size, tokens: &[Token]) -> Result<Entry, usize> {
    let letter = |token: &Token| match token {
        Token::Stray(text) if let &[letter @ b'a'..=b'p'] = text.to_lowercase().as_bytes() => {
            Some(letter - b'a')
        }
        _ => None,
    };
    let number = |token: &Token| match token {
        Token::Stray(text) => text.parse::<u8>().ok(),
        Token::Teen(number) => Some(*number),
        Token::Bracketed(digit) => Some(digit.get()),
        _ => token.number(),
    };
    // The digits run from 1 and then from A, or from A alone, or from 0 if that is not the blank.
    let has_numbers = tokens.iter().filter_map(number).any(|number| number > 0);
    let value = |token: &Token| {
        number(token).or(letter(token).map(|at| at + if has_numbers { 10 } else { 1 }))
    };
    let starts_at_zero = tokens.iter().any(|token| value(token) == Some(0))
        && tokens.iter().any(|token| token.blank().is_some_and(|blank| blank != '0'))
        && size > Size::NINE
        && tokens.iter().filter_map(value).all(|value| usize::from(value) < size.get());
    let content = |(at, token): (usize, &Token)| match value(token)
        .map(|it| it.saturating_add(starts_at_zero.into()))
    {
        Some(0) => Ok(Content::BLANK),
        Some(value) => size.digit(value).map(Content::Given).ok_or(at),
        None => token.blank().map(|_| Content::BLANK).ok_or(at),
    };
    let cells: Vec<_> = tokens.iter().enumerate().map(content).collect::<Result<_, _>>()?;
    Entry::of_size(size, cells).ok_or(0)
}
