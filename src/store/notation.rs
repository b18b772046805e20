//! How a save spells an edit: a verb, then a cell, a digit and a colour where it has them.

use crate::board::{Candidate, Cell, Digit};
use crate::game::{Colour, Edit, NoteKind};

pub(super) fn write(edit: Edit) -> String {
    let at = |verb: &str, at: Candidate| format!("{verb} {} {}", at.cell, at.digit);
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
    }
}

pub(super) fn read(text: &str) -> Option<Edit> {
    let at = |cell: &str, digit: &str| {
        Some(Candidate::new(Cell::parse(cell)?, Digit::of(digit.parse().ok()?)?))
    };
    let colour = |letter: &str| match letter.parse::<char>().ok()? {
        '-' => Some(None),
        letter => Colour::ALL.into_iter().find(|colour| colour.letter() == letter).map(Some),
    };
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["enter", cell, digit] => Edit::Enter(at(cell, digit)?),
        ["clean", cell] => Edit::Clean(Cell::parse(cell)?),
        ["erase", cell] => Edit::Erase(Cell::parse(cell)?),
        ["note", cell, digit] => Edit::Write(NoteKind::Centre, at(cell, digit)?),
        ["corner", cell, digit] => Edit::Write(NoteKind::Corner, at(cell, digit)?),
        ["strike", cell, digit] => Edit::Strike(NoteKind::Centre, at(cell, digit)?),
        ["uncorner", cell, digit] => Edit::Strike(NoteKind::Corner, at(cell, digit)?),
        ["accept", cell, digit] => Edit::Accept(at(cell, digit)?),
        ["wipe", cell] => Edit::Wipe(Cell::parse(cell)?),
        ["fill", cell] => Edit::Fill(Cell::parse(cell)?),
        ["fill"] => Edit::FillAll,
        ["colour", cell, letter] => Edit::Colour(Cell::parse(cell)?, colour(letter)?),
        ["colour", cell, digit, letter] => Edit::ColourCandidate(at(cell, digit)?, colour(letter)?),
        ["checkpoint"] => Edit::Checkpoint,
        ["return"] => Edit::Return,
        ["restart"] => Edit::Restart,
        _ => return None,
    })
}
