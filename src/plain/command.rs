//! What a typed line asks for.

use super::Course;
use super::dealing::NewGame;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Size};
use crate::course::Lesson;
use crate::game::{Edit, Edition, NoteKind};
use crate::habit::Nudge;
use crate::rules::Rules;
use crate::text::narrow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Board,
    House(House),
    Cell(Cell),
    Digit(Digit),
    Rules,
    Clues,
    Sum(CellSet),
    Status,
    Review,
    Help,
    Pause,
    Enter(Candidate),
    Note(NoteKind, Cell, DigitSet),
    Clear(Cell),
    /// An edit of the whole board.
    Edit(Edit),
    Restart {
        with_clock: bool,
    },
    Undo,
    Redo,
    Hint,
    Apply,
    Steps,
    Why(Candidate),
    Check,
    Reveal(Cell),
    Solve,
    /// Call off the proof that is going on.
    Stop,
    New(NewGame),
    Kinds,
    Daily(Option<Edition>),
    Nudge(Nudge),
    /// What the finish suggests.
    Next,
    Learn(Course),
    Lessons,
    Quit,
}

impl Command {
    /// Besides the words, it takes the keys of the full-screen game where they are letters.
    pub(super) fn parse(line: &str, rules: &Rules) -> Option<Self> {
        let line = line.chars().map(narrow).collect::<String>().to_lowercase();
        let words: Vec<_> =
            line.split([' ', '\t', '\r', '\n', '=', ',']).filter(|word| !word.is_empty()).collect();
        let digit = |word: &str| rules.size().digit(word.parse().ok()?);
        let named = |name: &str| Cell::parse(name).filter(|&cell| rules.cells().contains(cell));
        let house =
            |houses: &[House], number| Some(Self::House(*houses.get(digit(number)?.index())?));
        let at = |cell: &str, value: &str| Some(Candidate::new(named(cell)?, digit(value)?));
        let note = |kind, cell: &str, digits: &[&str]| {
            // Above 9 a digit can be two characters, so digits cannot be run together.
            let digits: DigitSet = match rules.size() > Size::NINE {
                true => digits.iter().map(|word| digit(word)).collect::<Option<_>>()?,
                false => digits
                    .concat()
                    .chars()
                    .map(|one| digit(&one.to_string()))
                    .collect::<Option<_>>()?,
            };
            Some(Self::Note(kind, named(cell)?, digits))
        };
        Some(match words[..] {
            ["board" | "show" | "b"] => Self::Board,
            ["row", number] => house(rules.houses_of_kind(HouseKind::Row), number)?,
            ["column" | "col", number] => house(rules.houses_of_kind(HouseKind::Column), number)?,
            ["box" | "region", number] => house(rules.regions(), number)?,
            ["digit", value] => Self::Digit(digit(value)?),
            ["rules" | "rule"] => Self::Rules,
            ["clues" | "cages" | "regions"] => Self::Clues,
            ["cage", cell] => Self::Cell(named(cell)?),
            ["sum", ref cells @ ..] if !cells.is_empty() => {
                Self::Sum(cells.iter().map(|cell| named(cell)).collect::<Option<_>>()?)
            }
            ["status" | "time"] => Self::Status,
            ["review"] => Self::Review,
            ["help" | "h"] => Self::Help,
            ["pause" | "p"] => Self::Pause,
            ["note" | "notes", cell, ref digits @ ..] => note(NoteKind::Centre, cell, digits)?,
            ["corner", cell, ref digits @ ..] => note(NoteKind::Corner, cell, digits)?,
            ["clear" | "erase", cell] | [cell, "0"] => Self::Clear(named(cell)?),
            ["fill" | "a"] => Self::Edit(Edit::FillAll),
            ["checkpoint"] => Self::Edit(Edit::Checkpoint),
            ["return"] => Self::Edit(Edit::Return),
            ["restart"] => Self::Restart { with_clock: false },
            ["restart", "clock"] => Self::Restart { with_clock: true },
            ["undo" | "u"] => Self::Undo,
            ["redo" | "r"] => Self::Redo,
            ["hint" | "?"] => Self::Hint,
            ["apply"] => Self::Apply,
            ["steps"] => Self::Steps,
            ["why", cell, value] | ["why", "not", cell, value] => Self::Why(at(cell, value)?),
            ["check"] => Self::Check,
            ["reveal", cell] => Self::Reveal(named(cell)?),
            ["stop"] => Self::Stop,
            ["solve"] => Self::Solve,
            ["new" | "n", ref asked @ ..] => Self::New(NewGame::parse(asked)?),
            ["kinds"] => Self::Kinds,
            ["daily"] => Self::Daily(None),
            ["daily", edition] => Self::Daily(Some(Edition::from_id(edition)?)),
            ["harder" | ">"] => Self::Nudge(Nudge::Harder),
            ["easier" | "<"] => Self::Nudge(Nudge::Easier),
            ["learn"] => Self::Learn(Course::LeftOff),
            ["learn", id] => Self::Learn(Course::Start(Lesson::from_id(id)?)),
            ["lessons"] => Self::Lessons,
            ["next"] => Self::Next,
            ["quit" | "exit" | "q"] => Self::Quit,
            [cell] => Self::Cell(named(cell)?),
            [cell, value] | ["set" | "place" | "enter", cell, value] => {
                Self::Enter(at(cell, value)?)
            }
            _ => return None,
        })
    }

    pub(super) fn needs_solution(&self) -> bool {
        matches!(self, Self::Check | Self::Reveal(_) | Self::Solve)
    }

    /// The cell that it changes, if it is about one.
    pub(super) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Note(_, cell, _) | Self::Clear(cell) | Self::Reveal(cell) => Some(cell),
            _ => None,
        }
    }
}
