//! The files in `assets/practice`. Each line is a subject's id and fields separated by spaces.

use super::Subject;
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::format::share;
use crate::logic::Position;
use crate::puzzle::Puzzle;

/// A puzzle, unless it is classic; the grid, with `a` to `i` for the digits that are not givens;
/// and the candidates eliminated so far, as in `57r4c7`. A subject's first is its lesson's example.
pub(super) const POSITIONS: &str = include_str!("../../../assets/practice/positions.txt");
/// Puzzles whose hints use the subject: the givens, or the share code of a variant.
pub(super) const PUZZLES: &str = include_str!("../../../assets/practice/puzzles.txt");

pub(super) fn positions(subject: Subject) -> impl Iterator<Item = (Puzzle, Position)> {
    records(POSITIONS, subject).filter_map(read_position)
}

pub(super) fn puzzles(subject: Subject) -> impl Iterator<Item = Puzzle> {
    records(PUZZLES, subject).filter_map(read_puzzle)
}

pub(super) fn records(file: &str, subject: Subject) -> impl Iterator<Item = &str> {
    let id = subject.id() + " ";
    file.lines().filter_map(move |line| line.strip_prefix(&id))
}

fn read_puzzle(word: &str) -> Option<Puzzle> {
    match share::decode(word) {
        Some((rules, givens)) => Puzzle::new(rules, givens).ok(),
        None => Puzzle::classic(word.replace(char::is_alphabetic, ".").parse().ok()?).ok(),
    }
}

fn read_position(record: &str) -> Option<(Puzzle, Position)> {
    let mut fields = record.split_whitespace();
    let first = fields.next()?;
    let puzzle = read_puzzle(first)?;
    let cells = if puzzle.rules().is_classic() { first } else { fields.next()? };
    let filled = puzzle.rules().cells().iter().zip(cells.chars()).filter(|&(_, it)| it != '.');
    let grid: Grid = puzzle.solution().only(filled.map(|(cell, _)| cell).collect());
    let mut position = Position::new(&puzzle).filled_to(&grid);
    for field in fields {
        let (digits, cell) = field.split_at(field.find('r')?);
        for symbol in digits.chars() {
            position.eliminate(Candidate::new(Cell::parse(cell)?, Digit::from_char(symbol)?));
        }
    }
    Some((puzzle, position))
}

/// What [`read_puzzle`] reads.
#[cfg(test)]
pub(super) fn write_puzzle(puzzle: &Puzzle) -> String {
    crate::format::one_line(puzzle.rules(), puzzle.givens())
}

/// What [`read_position`] reads.
#[cfg(test)]
pub(super) fn write_position(puzzle: &Puzzle, position: &Position) -> String {
    let symbol = |cell| match position.grid().get(cell) {
        None => '.',
        Some(digit) if position.givens().contains(cell) => digit.to_char(),
        Some(digit) => char::from(b'a' + digit.index() as u8),
    };
    let allowed = position.rules().allowed(position.grid());
    let gone = position.empty_cells().iter().filter_map(|cell| {
        let digits = Some(allowed[cell] - position.candidates(cell)).filter(|it| !it.is_empty())?;
        Some(format!("{}{cell}", digits.iter().map(Digit::to_char).collect::<String>()))
    });
    let code = (!puzzle.rules().is_classic()).then(|| write_puzzle(puzzle));
    let cells = position.rules().cells().iter().map(symbol).collect();
    code.into_iter().chain([cells]).chain(gone).collect::<Vec<_>>().join(" ")
}
