//! Solo, of Simon Tatham's Portable Puzzle Collection: game ids and saved games.

use super::gather;
use crate::board::{Digit, DigitSet, Size};
use crate::format::Entry;
use crate::format::entry::Content;
use crate::format::error::{Fault, ReadError};
use crate::format::read::Found;
use crate::format::read::lines::Lines;

/// `3x3:a2e9...`, or `3x3#seed`, which is no grid.
pub(super) fn read_id(line: &str) -> Option<Result<Entry, Fault>> {
    let (parameters, description) = line.split_once([':', '#'])?;
    let is_word = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
    };
    let is_sized = matches!(
        parameters.as_bytes(),
        [b'1'..=b'9', b'x', b'1'..=b'9', ..] | [b'2'..=b'9', b'j', ..]
    );
    if is_sized && is_word(parameters) && line.contains('#') && !line.contains(' ') {
        return Some(Err(Fault::SoloSeed));
    }
    let is_id = is_sized && is_word(parameters) && is_word(description) && description.len() > 5;
    // `9x9:` before 81 digits is only a label.
    (is_id && !parameters.starts_with("9x9")).then(|| game(parameters, description))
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
    let mut entry = start.clone();
    for (key, code) in moves.take(made.unwrap_or(usize::MAX).saturating_sub(1)) {
        match (key, code) {
            ("RESTART", _) => entry = start.clone(),
            (_, "M") => {
                Size::NINE.cells().iter().for_each(|cell| entry.note(cell, Size::NINE.digits()))
            }
            _ => drop(make_move(&mut entry, code)),
        }
    }
    Ok(entry)
}

/// `Rx,y,n` enters a digit or clears the cell, and `Px,y,n` toggles a pencil mark.
fn make_move(entry: &mut Entry, code: &str) -> Option<()> {
    let &[kind, x, b',', y, b',', digit] = code.as_bytes() else { return None };
    let cell = Size::NINE.cell(y.wrapping_sub(b'0' - 1), x.wrapping_sub(b'0' - 1))?;
    let noted = entry.notes.map_or(DigitSet::EMPTY, |notes| notes[cell]);
    match (kind, Digit::from_char(digit.into())) {
        (b'P', Some(digit)) => entry.note(cell, noted ^ DigitSet::of(digit)),
        (b'R' | b'P', digit) => entry.put(cell, digit.map_or(Content::BLANK, Content::Placed)),
        _ => return None,
    }
    Some(())
}

fn game(parameters: &str, description: &str) -> Result<Entry, Fault> {
    check_classic(parameters)?;
    let mut cells = Vec::new();
    for byte in description.bytes().take_while(|&byte| byte != b',').take(1000) {
        match (byte, Digit::from_char(byte.into())) {
            (_, Some(digit)) => cells.push(Content::Given(digit)),
            (b'a'..=b'z', _) => cells.extend((b'a'..=byte).map(|_| Content::BLANK)),
            (b'_', _) => {}
            _ => return Err(damaged("DESC")),
        }
    }
    Entry::of_cells(cells).ok_or(damaged("DESC"))
}

/// The parameters give the size of a box, and then letters for the rules and the generator.
fn check_classic(parameters: &str) -> Result<(), Fault> {
    let (side, options) = match *parameters.as_bytes() {
        [b'1', b'x', ..] | [_, b'x', b'1', ..] => return Err(Fault::Variant("latin".into())),
        [wide @ b'1'..=b'9', b'x', high @ b'1'..=b'9', ref options @ ..] => {
            ((wide - b'0') * (high - b'0'), options)
        }
        _ if parameters.contains('j') => return Err(Fault::Variant("jigsaw".into())),
        _ => return Err(damaged("PARAMS")),
    };
    let variants = [(b'j', "jigsaw"), (b'k', "killer"), (b'x', "diagonal")];
    match variants.into_iter().find(|(letter, _)| options.contains(letter)) {
        Some((_, name)) => Err(Fault::Variant(name.into())),
        None if side != 9 => Err(Fault::Size(side.into())),
        None => Ok(()),
    }
}

fn damaged(part: &'static str) -> Fault {
    Fault::Damaged { format: "Solo", part }
}
