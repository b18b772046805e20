//! The last resort: a digit read from the solution, and owned up to.

use super::{Flow, Marks, Position, Rating, Reason, Role, Slide, Step, Technique};
use crate::board::{Candidate, Cell, CellSet};
use crate::puzzle::Puzzle;
use crate::rules::Known;
use crate::text::{Language, say};

pub(super) static REVEAL: Technique =
    Technique { id: "reveal", rating: Rating::new(120), find: |_, _| Flow::Continue(()) };

#[derive(Debug)]
struct Revealed(Cell);

/// Reveals the empty cell with the fewest candidates, out of any fog if it can.
pub(super) fn reveal(position: &Position, puzzle: &Puzzle) -> Option<Step> {
    let told = position.empty_cells() & puzzle.solution().filled();
    let lit = position.rules().lit_by(CellSet::EMPTY, CellSet::EMPTY).unwrap_or(told);
    let cell = told.iter().min_by_key(|&it| (!lit.contains(it), position.candidates(it).len()))?;
    let digit = puzzle.solution().get(cell)?;
    Some(Step::new(&REVEAL, Revealed(cell)).placing(Candidate::new(cell, digit)))
}

impl Reason for Revealed {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, step::reveal_look, cell = self.0);
        Slide { text, marks: Marks::default().cells([self.0], Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let text = match position.rules().known() {
            Known::Whole => say!(language, step::reveal_why),
            Known::Part | Known::Nothing => say!(language, brief::reveal_why),
        };
        Slide { text, ..self.look(position, language) }
    }
}
