//! Arguments from the puzzle having one solution.
//!
//! Each finds a `DeadlyPattern`: cells that could be filled in two ways, but for a few extra
//! candidates. One of those exits must be true, and the `escape` module says what follows.

mod avoidable;
mod bug;
mod escape;
mod hidden;
mod loops;
mod reason;
mod rectangle;
#[cfg(test)]
mod tests;

pub(in crate::logic) use avoidable::AVOIDABLE_RECTANGLE;
pub(in crate::logic) use bug::BUG;
pub(in crate::logic) use hidden::HIDDEN_RECTANGLE;
pub(in crate::logic) use rectangle::{UNIQUE_LOOP, UNIQUE_RECTANGLE, whole_loops};

use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::Position;

/// A pattern that a puzzle with one solution cannot end in.
#[derive(Clone, Debug)]
struct DeadlyPattern {
    kind: Kind,
    cells: CellSet,
    /// The candidates of its cells that are no part of the pattern.
    exits: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// Empty cells, two in each house that has any, where two digits could be swapped.
    Loop(DigitSet),
    /// A rectangle of that kind, some of which the player has already filled.
    Avoidable(DigitSet),
    /// Every empty cell, with two candidates each and two places in a house for each digit.
    Grave,
}

impl DeadlyPattern {
    fn of_loop(cells: CellSet, pair: DigitSet, position: &Position) -> Self {
        let exits = position.open_besides(cells, pair);
        Self { kind: Kind::Loop(pair), cells, exits: exits.collect() }
    }

    fn exit_cells(&self) -> CellSet {
        self.exits.iter().map(|exit| exit.cell).collect()
    }

    fn exit_digits(&self) -> DigitSet {
        self.exits.iter().map(|exit| exit.digit).collect()
    }

    /// The candidates of `cells` that are part of the pattern.
    fn inside(&self, cells: CellSet, position: &Position) -> impl Iterator<Item = Candidate> {
        position
            .open_in(cells, position.rules().digits())
            .filter(|candidate| !self.exits.contains(candidate))
    }
}
