//! How a save spells an edit: a verb, then a cell, a digit and a colour where it has them.

use std::time::Duration;

use crate::board::{Candidate, Cell, Size};
use crate::game::{Colour, Edit, NoteKind};

pub(super) fn write_candidate(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} {digit}")
}

pub(super) fn read_candidate(text: &str, size: Size) -> Option<Candidate> {
    text.split_once(' ').and_then(|(cell, digit)| candidate(cell, digit, size))
}

fn candidate(cell: &str, digit: &str, size: Size) -> Option<Candidate> {
    Some(Candidate::new(read_cell(cell, size)?, size.digit(digit.parse().ok()?)?))
}

fn read_cell(name: &str, size: Size) -> Option<Cell> {
    Cell::parse(name).filter(|&cell| size.cells().contains(cell))
}

pub(super) fn write(edit: Edit) -> String {
    let at = |verb: &str, at: Candidate| format!("{verb} {}", write_candidate(at));
    let letter = |colour: Option<Colour>| colour.map_or('-', Colour::letter);
    match edit {
        Edit::Enter(placed) => at("enter", placed),
        Edit::Clean(cell) => format!("clean {cell}"),
        Edit::Erase(cell) => format!("erase {cell}"),
        Edit::Write(NoteKind::Centre, noted) => at("note", noted),
        Edit::Write(NoteKind::Corner, noted) => at("corner", noted),
        Edit::Strike(NoteKind::Centre, struck) => at("strike", struck),
        Edit::Strike(NoteKind::Corner, struck) => at("uncorner", struck),
        Edit::Accept(gone) => at("accept", gone),
        Edit::Wipe(cell) => format!("wipe {cell}"),
        Edit::Fill(cell) => format!("fill {cell}"),
        Edit::FillAll => "fill".to_owned(),
        Edit::Colour(cell, colour) => format!("colour {cell} {}", letter(colour)),
        Edit::ColourCandidate(noted, colour) => {
            format!("{} {}", at("colour", noted), letter(colour))
        }
        Edit::Checkpoint => "checkpoint".to_owned(),
        Edit::Return => "return".to_owned(),
        Edit::Restart => "restart".to_owned(),
        Edit::StartClock(start) => format!("clock {}", start.as_secs()),
    }
}

pub(super) fn read(text: &str, size: Size) -> Option<Edit> {
    let at = |cell, digit| candidate(cell, digit, size);
    let colour = |letter: &str| match letter.parse::<char>().ok()? {
        '-' => Some(None),
        letter => Colour::ALL.into_iter().find(|colour| colour.letter() == letter).map(Some),
    };
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["enter", cell, digit] => Edit::Enter(at(cell, digit)?),
        ["clean", cell] => Edit::Clean(read_cell(cell, size)?),
        ["erase", cell] => Edit::Erase(read_cell(cell, size)?),
        ["note", cell, digit] => Edit::Write(NoteKind::Centre, at(cell, digit)?),
        ["corner", cell, digit] => Edit::Write(NoteKind::Corner, at(cell, digit)?),
        ["strike", cell, digit] => Edit::Strike(NoteKind::Centre, at(cell, digit)?),
        ["uncorner", cell, digit] => Edit::Strike(NoteKind::Corner, at(cell, digit)?),
        ["accept", cell, digit] => Edit::Accept(at(cell, digit)?),
        ["wipe", cell] => Edit::Wipe(read_cell(cell, size)?),
        ["fill", cell] => Edit::Fill(read_cell(cell, size)?),
        ["fill"] => Edit::FillAll,
        ["colour", cell, letter] => Edit::Colour(read_cell(cell, size)?, colour(letter)?),
        ["colour", cell, digit, letter] => Edit::ColourCandidate(at(cell, digit)?, colour(letter)?),
        ["checkpoint"] => Edit::Checkpoint,
        ["return"] => Edit::Return,
        ["restart"] => Edit::Restart,
        ["clock", seconds] => Edit::StartClock(Duration::from_secs(seconds.parse().ok()?)),
        _ => return None,
    })
}
