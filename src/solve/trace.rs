//! A plain backtracking search that can be watched, one event at a time.

use crate::board::{Candidate, Cell, CellSet, Grid};
use crate::rules::{Position, Rules};

/// One move of a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceEvent {
    /// A digit goes in because it is the last choice left for its cell, or in one of its houses.
    Forced(Candidate),
    /// A digit goes in although there are other choices.
    Guess(Candidate),
    /// No digit fits `dead_end`, or a house or a clue that has that cell cannot be completed.
    /// The latest guess and all that followed from it are `undone`.
    Retreat { dead_end: Cell, undone: CellSet },
}

/// The moves of a search that takes the fewest choices first. It ends with the grid full or,
/// if there is no solution, when no guess is left to take back.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    /// None when the search has failed.
    position: Option<Position>,
    forks: Vec<Fork>,
    /// The latest fork's guess has failed, and its next choice is due.
    retreated: bool,
}

/// A position where the search had a choice, and the choices not yet tried there, last first.
#[derive(Clone, Debug)]
struct Fork {
    position: Position,
    untried: Vec<Candidate>,
}

impl From<Position> for Trace {
    fn from(start: Position) -> Self {
        let rules = start.rules();
        let is_sound = rules.flaws().is_empty() && rules.breaches(start.grid()).is_empty();
        Self { position: is_sound.then_some(start), forks: Vec::new(), retreated: false }
    }
}

impl Trace {
    pub(crate) fn new(rules: &Rules, grid: &Grid) -> Self {
        Position::unproven(rules, grid).into()
    }

    fn retreat(&mut self, dead_end: Cell) -> Option<TraceEvent> {
        let stuck = *self.position.take()?.grid();
        let back = &self.forks.last()?.position;
        self.position = Some(back.clone());
        self.retreated = true;
        Some(TraceEvent::Retreat { dead_end, undone: stuck.differences(back.grid()) })
    }
}

/// Takes out what sums and constraints forbid, or gives a cell of one that cannot be met.
fn narrow(position: &mut Position) -> Result<(), Cell> {
    let (rules, mut open) = (position.rules().clone(), position.possibilities());
    for (constraint, _) in rules.all_constraints() {
        let cells = constraint.cells();
        if cells.iter().any(|cell| open[cell].is_empty()) || constraint.narrow(&mut open).is_err() {
            return Err((cells & position.empty_cells())
                .first()
                .or(cells.first())
                .unwrap_or(Cell::FIRST));
        }
    }
    *position = position.clone().advanced_to(position.grid(), &open);
    Ok(())
}

/// The candidates of the cell, or the places of the digit in a house, that has the fewest. If
/// there are none, it gives an empty cell where the trouble is.
fn fewest_choices(position: &Position) -> Result<Vec<Candidate>, Cell> {
    let empty = position.empty_cells();
    let Some(cell) = empty.iter().min_by_key(|&cell| position.candidates(cell).len()) else {
        return Ok(Vec::new());
    };
    let mut fewest: Vec<_> =
        position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).collect();
    let mut spot = cell;
    for house in position.houses() {
        for digit in position.lacking(house) {
            let places = position.places(digit) & house.cells();
            if places.len() < fewest.len() {
                fewest = places.iter().map(|cell| Candidate::new(cell, digit)).collect();
                spot = (empty & house.cells()).first().unwrap_or(cell);
            }
        }
    }
    if fewest.is_empty() { Err(spot) } else { Ok(fewest) }
}

impl Iterator for Trace {
    type Item = TraceEvent;

    fn next(&mut self) -> Option<TraceEvent> {
        let position = self.position.as_mut()?;
        let mut untried = if std::mem::take(&mut self.retreated) {
            self.forks.pop()?.untried
        } else {
            match narrow(position).and_then(|()| fewest_choices(position)) {
                Ok(choices) => choices.into_iter().rev().collect(),
                Err(dead_end) => return self.retreat(dead_end),
            }
        };
        let choice = untried.pop()?;
        let event = if untried.is_empty() {
            TraceEvent::Forced(choice)
        } else {
            self.forks.push(Fork { position: position.clone(), untried });
            TraceEvent::Guess(choice)
        };
        position.place(choice);
        Some(event)
    }
}
