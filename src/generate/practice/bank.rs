//! The files in `assets/practice`. Each line is a subject's id and fields separated by spaces.

use super::Subject;
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::logic::Position;
use crate::puzzle::Puzzle;

/// The grid, with `a` to `i` for the digits that are not givens, and each candidate eliminated so
/// far, as in `5r4c7`. A subject's first position is its lesson's example.
const POSITIONS: &str = include_str!("../../../assets/practice/positions.txt");
/// The givens of puzzles whose hints use the subject.
const PUZZLES: &str = include_str!("../../../assets/practice/puzzles.txt");

pub(super) fn positions(subject: Subject) -> Vec<(Puzzle, Position)> {
    records(POSITIONS, subject).filter_map(read_position).collect()
}

pub(super) fn puzzles(subject: Subject) -> Vec<Puzzle> {
    records(PUZZLES, subject).filter_map(read_puzzle).collect()
}

fn records(file: &'static str, subject: Subject) -> impl Iterator<Item = &'static str> {
    let id = subject.id() + " ";
    file.lines().filter_map(move |line| line.strip_prefix(&id))
}

fn read_puzzle(givens: &str) -> Option<Puzzle> {
    Puzzle::classic(givens.parse().ok()?).ok()
}

fn read_position(record: &str) -> Option<(Puzzle, Position)> {
    let mut fields = record.split_whitespace();
    let cells = fields.next()?;
    let puzzle = read_puzzle(&cells.replace(char::is_alphabetic, "."))?;
    let filled = puzzle.rules().cells().iter().zip(cells.chars()).filter(|&(_, it)| it != '.');
    let grid: Grid = puzzle.solution().only(filled.map(|(cell, _)| cell).collect());
    let mut position = Position::new(&puzzle).advanced_to(&grid, &puzzle.rules().allowed(&grid));
    for field in fields {
        let digit = Digit::from_char(field.chars().next()?)?;
        position.eliminate(Candidate::new(Cell::parse(field.get(1..)?)?, digit));
    }
    Some((puzzle, position))
}

/// What [`read_position`] reads.
#[cfg(test)]
pub(super) fn write_position(position: &Position) -> String {
    let symbol = |cell| match position.grid().get(cell) {
        None => '.',
        Some(digit) if position.givens().contains(cell) => digit.to_char(),
        Some(digit) => char::from(b'a' + digit.index() as u8),
    };
    let allowed = position.rules().allowed(position.grid());
    let gone = position.empty_cells().iter().flat_map(|cell| {
        (allowed[cell] - position.candidates(cell)).iter().map(move |it| format!(" {it}{cell}"))
    });
    position.rules().cells().iter().map(symbol).collect::<String>() + &gone.collect::<String>()
}
