//! The files in `assets/practice`. Each line is a technique's id and fields separated by spaces.

use crate::board::{Candidate, Cell, Digit, Grid};
use crate::logic::{Position, Technique};
use crate::puzzle::Puzzle;

/// The givens, the grid so far, and each candidate eliminated so far, as in `5r4c7`.
const EXAMPLES: &str = include_str!("../../../assets/practice/examples.txt");
/// The givens.
const PUZZLES: &str = include_str!("../../../assets/practice/puzzles.txt");

pub(super) fn example(technique: &Technique) -> Option<(Puzzle, Position)> {
    let mut fields = records(EXAMPLES, technique).next()?;
    let puzzle = read_puzzle(fields.next()?)?;
    let grid: Grid = fields.next()?.parse().ok()?;
    let mut position = Position::new(&puzzle).advanced_to(&grid, &puzzle.rules().allowed(&grid));
    for field in fields {
        let digit = Digit::from_char(field.chars().next()?)?;
        position.eliminate(Candidate::new(Cell::parse(field.get(1..)?)?, digit));
    }
    Some((puzzle, position))
}

pub(super) fn puzzles(technique: &Technique) -> Vec<Puzzle> {
    records(PUZZLES, technique).filter_map(|mut fields| read_puzzle(fields.next()?)).collect()
}

fn records(
    file: &'static str,
    technique: &Technique,
) -> impl Iterator<Item = impl Iterator<Item = &'static str>> {
    let lines = file.lines().map(str::split_whitespace);
    lines.filter_map(|mut fields| (fields.next()? == technique.id).then_some(fields))
}

fn read_puzzle(givens: &str) -> Option<Puzzle> {
    Puzzle::classic(givens.parse().ok()?).ok()
}
