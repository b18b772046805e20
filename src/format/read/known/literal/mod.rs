//! JSON, and arrays as programs and tutorials write them.

mod array;
mod cells;
mod object;
mod placed;
mod value;
mod variant;

use super::sightings::Sighting;
use super::{LineFinder, gather, line, read_one};
use crate::board::ClassicGrid;
use crate::format::error::{Fault, ReadError};
use crate::format::read::lines::Lines;
use crate::format::read::rows::Shape;
use crate::format::read::words::{Role, has_words};
use crate::format::read::{Found, setter};
use crate::format::{DEPTH_LIMIT, Entry, LINE_LIMIT};
use value::{Lexeme, Lexer, Value};

pub(super) fn read(first: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    // A bracket that comes after a grid's cells belongs to a remark.
    let is_start = |at: &usize| first[..*at].bytes().filter(u8::is_ascii_digit).count() < 9;
    if first.find(['[', '{', '(']).filter(is_start).is_none() || first.starts_with('#') {
        return Ok(Vec::new());
    }
    let (number, mut depth) = (lines.number(), 0);
    let may_continue = continues(first) && !lines.is_rereading();
    let text = gather(first, lines, |line, lines| {
        depth = depth_after(line, depth).ok_or(Fault::TooDeep.at(lines.number()))?;
        // A bare grid is the next entry of a list, whatever the line before left open.
        let is_grid = |line: &[u8]| line.as_array().and_then(ClassicGrid::from_line).is_some();
        Ok(depth > 0 && may_continue && !is_grid(lines.peek()?))
    })?;
    let is_bracketed = first.trim_start().starts_with(['[', '{']) && first.contains([',', '"']);
    if depth > 0 {
        let is_literal = may_continue || (is_bracketed && !lines.is_rereading());
        return Ok(is_literal.then(|| Err(Fault::Unclosed.at(number))).into_iter().collect());
    }
    // Block comments can hide brackets from a count made line by line.
    depth_after(&text, 0).ok_or(Fault::TooDeep.at(number))?;
    let mut finder = LineFinder::new(&text, number);
    let is_literal = |value: Value<'_>| {
        value.text().is_none_or(|text| value.is_string() && is_quoted_literal(&text))
    };
    let groups = Value::Group(&text).members().filter(|&(_, value)| is_literal(value));
    let found = object::search_members(groups, &mut finder);
    // A program may hold its grid as lines of text.
    if let Some((_, rest)) = text.split_once('\n')
        && found.is_empty()
        && !first.trim_start().starts_with(['[', '{'])
        && text.len() <= LINE_LIMIT
    {
        lines.put_back(rest);
    }
    Ok(found.into_iter().map(|sighting| sighting.found).collect())
}

/// Whether a line stops as a literal's line does, and not as prose with a stray bracket.
fn continues(line: &str) -> bool {
    let is_code = line.contains(['[', '{', '=']) || line.contains("((") || line.trim() == "(";
    let stops_short = match Lexer(line).last() {
        Some(Lexeme::Word(word)) => {
            !has_words(word) && !word.ends_with(|last: char| last.is_alphabetic())
                || is_assigned(line)
        }
        Some(Lexeme::Text(_)) => is_assigned(line) || line.trim_start().starts_with(['[', '{']),
        last => last.is_some(),
    };
    let is_call =
        line.trim_end().ends_with('(') || line.contains("<-") || line.trim_start().starts_with('(');
    (is_code || is_call && !line.contains(". ")) && stops_short
}

fn is_assigned(line: &str) -> bool {
    line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with(['[', '{', '(']))
}

/// How many brackets are open after the text, unless too many ever are.
fn depth_after(text: &str, before: usize) -> Option<usize> {
    Lexer(text).try_fold(before, |depth, lexeme| match lexeme {
        Lexeme::Open => (depth < DEPTH_LIMIT).then_some(depth + 1),
        Lexeme::Close => Some(depth.saturating_sub(1)),
        _ => Some(depth),
    })
}

/// Whether a string holds a literal of its own, as the fields of tables and of saves may. That has
/// no more strings with literals in them, so the nesting stays within bounds.
fn is_quoted_literal(text: &str) -> bool {
    text.starts_with(['[', '{'])
        && !text.contains('\\')
        && depth_after(text, DEPTH_LIMIT / 2) == Some(DEPTH_LIMIT / 2)
}

/// The puzzles anywhere in a value.
fn search(value: Value<'_>, finder: &mut LineFinder<'_>) -> Vec<Sighting> {
    whole(value, finder).unwrap_or_else(|| object::search(value, finder))
}

/// What a value holds, unless that has to be looked for in its members.
fn whole(value: Value<'_>, finder: &mut LineFinder<'_>) -> Option<Vec<Sighting>> {
    let (role, found) = match value.text() {
        // No puzzle is this short, and most scalars are.
        Some(text) if text.len() < 16 => return Some(Vec::new()),
        Some(text)
            if text.len() <= 25
                && let Some(entry) = line::sized(&text) =>
        {
            (Role::Unknown, Some(Ok(entry)))
        }
        Some(text) if is_quoted_literal(&text) => {
            let finder = &mut LineFinder::new(&text, finder.line_of(value.source()));
            return Some(object::search_members(Value::Group(&text).members(), finder));
        }
        Some(text) => {
            let line = finder.line_of(value.source());
            let cut = || match Shape::of(&text, line) {
                Shape::Row(row) if value.is_string() && row.is_cut_grid() => {
                    Some(Err(Fault::Cells(row.width()).at(line)))
                }
                _ => None,
            };
            (Role::Unknown, read_one(&text, line).or_else(cut))
        }
        None if let Some(found) = setters(value) => {
            (Role::Givens, Some(found.map_err(|fault| fault.at(finder.line_of(value.source())))))
        }
        None => (
            Role::Unknown,
            Some(placed::read(value, finder).or_else(|| array::read(value, finder))?),
        ),
    };
    Some(found.into_iter().map(|found| Sighting { role, found }).collect())
}

/// The puzzle in an object of f-puzzles or SudokuPad that has several lines, or is in a list.
fn setters(object: Value<'_>) -> Option<Result<Entry, Fault>> {
    object.members().next()?.0?;
    object
        .get(&["grid", "cells", "ce"])?
        .items()
        .next()?
        .items()
        .next()
        .filter(|it| it.text().is_none())?;
    setter::read_object(&format!("{{{}}}", object.source()))
}
