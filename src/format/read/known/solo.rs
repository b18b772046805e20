//! Solo, of Simon Tatham's Portable Puzzle Collection: game ids and saved games.

use super::gather;
use crate::board::{Cell, CellSet, DigitSet, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::{Fault, ReadError};
use crate::format::read::lines::Lines;
use crate::format::read::{Found, layout};
use crate::rules::kinds::{Diagonal, Killer};

/// `3x3:a2e9...`, or `3x3#seed`, which is no grid.
pub(super) fn read_id(line: &str) -> Option<Result<Entry, Fault>> {
    // A label may stand before it.
    let line = line.rsplit_once(": ").map_or(line, |(_, id)| id);
    let (parameters, description) = line.split_once([':', '#'])?;
    let is_word = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
    };
    let after_size = parameters.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_sized = (1..=2).contains(&(parameters.len() - after_size.len()))
        && matches!(
            after_size.as_bytes(),
            [b'x', b'1'..=b'9', ..] | [b'j', ..] | [b'x' | b'k', b'j', ..]
        );
    if is_sized && is_word(parameters) && line.contains('#') && !line.contains(' ') {
        return Some(Err(Fault::SoloSeed));
    }
    let is_id = is_sized
        && is_word(parameters)
        && is_word(description)
        && description.contains(|it: char| !it.is_ascii_digit());
    // `9x9:` before 81 digits is only a label.
    is_id.then(|| game(parameters, description))
}

pub(super) fn read_save(first: &str, lines: &mut Lines<'_>) -> Result<Vec<Found>, ReadError> {
    if !first.trim_start().starts_with("SAVEFILE:") {
        return Ok(Vec::new());
    }
    let number = lines.number();
    let text = gather(first, lines, |_, _| Ok(true))?;
    Ok(vec![save(&text).map_err(|fault| fault.at(number))])
}

fn save(text: &str) -> Result<Entry, Fault> {
    let records = text.lines().filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1.trim()))
    });
    let value = |wanted| {
        let found = records.clone().find(|(key, _)| *key == wanted);
        found.map(|(_, value)| value).ok_or(damaged(wanted))
    };
    if value("GAME")? != "Solo" {
        return Err(Fault::Variant(value("GAME")?.into()));
    }
    let start = game(value("CPARAMS").or(value("PARAMS"))?, value("DESC")?)?;
    // The moves after the current position are there to be redone.
    let made = value("STATEPOS").ok().and_then(|position| position.parse::<usize>().ok());
    let moves = records.clone().filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let (mut entry, size) = (start.clone(), start.rules.size());
    for (key, code) in moves.take(made.unwrap_or(usize::MAX).saturating_sub(1)) {
        match (key, code) {
            ("RESTART", _) => entry = start.clone(),
            (_, "M") => size.cells().iter().for_each(|cell| entry.note(cell, size.digits())),
            _ => drop(make_move(&mut entry, code)),
        }
    }
    Ok(entry)
}

/// `Rx,y,n` enters a digit or clears the cell, and `Px,y,n` toggles a pencil mark.
fn make_move(entry: &mut Entry, code: &str) -> Option<()> {
    let (size, (kind, numbers)) = (entry.rules.size(), code.split_at_checked(1)?);
    let numbers: Vec<_> =
        numbers.split(',').map(|it| it.parse::<u8>().ok()).collect::<Option<_>>()?;
    let &[x, y, digit] = &numbers[..] else { return None };
    let cell = size.step(Cell::FIRST, y.into(), x.into())?;
    let noted = entry.notes.map_or(DigitSet::EMPTY, |notes| notes[cell]);
    match (kind, size.digit(digit)) {
        ("P", Some(digit)) => entry.note(cell, noted ^ DigitSet::of(digit)),
        ("R" | "P", digit) => entry.put(cell, digit.map_or(Content::BLANK, Content::Placed)),
        _ => return None,
    }
    Some(())
}

/// The parameters are the height and width of a box, or a side and `j` for a Jigsaw, and then
/// letters for the rules and the generator. The description has a part for each that needs one.
fn game(parameters: &str, description: &str) -> Result<Entry, Fault> {
    let (height, options) = leading_number(parameters).ok_or(damaged("PARAMS"))?;
    let (width, options) =
        options.strip_prefix('x').and_then(leading_number).unwrap_or((1, options));
    let side = usize::from(height) * usize::from(width);
    let size = Size::new(side).ok_or(Fault::Size(side))?;
    let mut parts = description.split(',');
    let mut read = || {
        let content = |number| match number {
            0 => Some(Content::BLANK),
            _ => size.digit(u8::try_from(number).ok()?).map(Content::Given),
        };
        let entry =
            Entry::of_size(size, numbers(size, parts.next()?)?.into_iter().map_while(content))?;
        let part_count = description.split(',').count();
        let mut clues = match options.contains('j') || (width == 1 && part_count.is_multiple_of(2))
        {
            true => layout::regions(size, walled(size, parts.next()?)?),
            false => layout::boxes(size, height.into()),
        };
        if options.contains('k') {
            let (cages, sums) = (walled(size, parts.next()?)?, numbers(size, parts.next()?)?);
            let sum =
                |cells: CellSet| cells.iter().map(|it| sums[size.ordinal(it)]).find(|&sum| sum > 0);
            clues.extend(cages.into_iter().map(|cells| Killer::cage(cells, sum(cells))));
        }
        if options.contains('x') {
            clues.extend([Diagonal::falling(size), Diagonal::rising(size)]);
        }
        parts.next().is_none().then(|| entry.with(clues))
    };
    read().ok_or(damaged("DESC"))
}

fn leading_number(text: &str) -> Option<(u16, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse().ok()?, rest))
}

/// A number for each cell. A letter is a run of blanks, which are 0, and `_` parts two numbers.
fn numbers(size: Size, mut text: &str) -> Option<Vec<u16>> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| numbers.len() <= size.area()) {
        match first {
            b'a'..=b'z' | b'_' => {
                numbers.extend((b'a'..=first).map(|_| 0));
                text = &text[1..];
            }
            _ => {
                let number;
                (number, text) = leading_number(text)?;
                numbers.push(number);
            }
        }
    }
    (numbers.len() == size.area()).then_some(numbers)
}

/// The pieces that walls part the board into. The edges are listed by rows and then by columns,
/// and a character is a run of open edges with a wall after it.
fn walled(size: Size, text: &str) -> Option<Vec<CellSet>> {
    let (side, edges) = (size.get(), 2 * size.get() * (size.get() - 1));
    // Solo writes `z` for 25 open edges without a wall, but reads it as 26. One of them fits.
    let open = [25, 26].into_iter().find_map(|longest| {
        let mut open = Vec::new();
        for letter in text.bytes().take(edges + 2) {
            match letter {
                b'z' => open.extend(std::iter::repeat_n(true, longest)),
                b'_' | b'a'..=b'y' => open.extend((b'a'..=letter).map(|_| true).chain([false])),
                _ => return None,
            }
        }
        (open.len() == edges + 1).then_some(open)
    })?;
    let joins = |one: Cell, other: Cell| match (one.min(other), one.y() == other.y()) {
        (left, true) => open[left.y() * (side - 1) + left.x()],
        (upper, false) => open[edges / 2 + upper.x() * (side - 1) + upper.y()],
    };
    Some(layout::pieces(size, size.cells(), joins))
}

fn damaged(part: &'static str) -> Fault {
    Fault::Damaged { format: "Solo", part }
}
