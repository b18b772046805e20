//! Candidates that a constraint has no use for, and candidates outside it that would break it.
//!
//! A constraint knows which of its candidates are in no way of meeting it. Asking it again,
//! without the candidates that some outside digit would take, shows whether that digit is wrong.

use super::each_outsider;
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::open::in_cell;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::rules::{ClueId, Constraint};
use crate::text::{Language, say};

pub(in crate::logic) static CLUE_FIT: Technique =
    Technique { id: "clue-fit", rating: Rating::new(28), find: misfits };

pub(in crate::logic) static CLUE_BLOCKER: Technique =
    Technique { id: "clue-blocker", rating: Rating::new(33), find: blockers };

const WORK_PER_QUESTION: u64 = 200;

#[derive(Debug)]
struct Misfits {
    clue: ClueId,
    cells: CellSet,
    /// What the step's eliminations would take from those cells, if they lie outside.
    lost: Vec<Candidate>,
}

fn changed(
    position: &Position,
    changed: CellSet,
) -> impl Iterator<Item = (&dyn Constraint, ClueId)> {
    let all =
        position.rules().constraints().iter().map(|(constraint, clue)| (&**constraint, *clue));
    all.filter(move |it| {
        it.0.cells().intersects(changed) && it.0.cells().intersects(position.empty_cells())
    })
}

fn misfits(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    for (constraint, clue) in changed(position, search.changed()) {
        let (cells, mut open) = (constraint.cells(), position.possibilities());
        if constraint.narrow(&mut open).is_ok() {
            let gone =
                cells.iter().flat_map(|cell| in_cell(cell, position.candidates(cell) - open[cell]));
            search.offer(
                Step::new(&CLUE_FIT, Misfits { clue, cells, lost: Vec::new() }).eliminating(gone),
            )?;
        }
    }
    Flow::Continue(())
}

fn blockers(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    for (constraint, clue) in changed(position, search.changed()) {
        let (cells, before) = (constraint.cells(), position.possibilities());
        for (digit, outsiders, lost) in each_outsider(cells, position) {
            let mut open = before;
            lost.iter().for_each(|it| open[it.cell].remove(it.digit));
            if lost.iter().any(|it| open[it.cell].is_empty())
                || constraint.narrow(&mut open).is_err()
            {
                search.offer(
                    Step::new(&CLUE_BLOCKER, Misfits { clue, cells, lost })
                        .removing(digit, outsiders),
                )?;
            }
            search.spend(WORK_PER_QUESTION)?;
        }
    }
    Flow::Continue(())
}

impl Reason for Misfits {
    fn look(&self, position: &Position, language: Language) -> Slide {
        let text =
            say!(language, clue::look, clue = position.rules().clue(self.clue).name(language));
        Slide { text, marks: Marks::default().cells(self.cells, Role::Area) }
    }

    fn argue(&self, step: &Step, position: &Position, language: Language) -> Slide {
        let gone = step.eliminations().iter().copied();
        let marks = (self.look(position, language).marks)
            .candidates(self.lost.iter().copied(), Role::Base)
            .candidates(gone.clone(), Role::Off);
        let own = position.rules().clue(self.clue);
        let (clue, outsiders) = (own.name(language), gone.clone().map(|it| it.cell).collect());
        let argument = if self.lost.is_empty() {
            say!(language, clue::misfits, clue, cells = language.some_cells(outsiders))
        } else {
            let digits = language.or(self.lost.iter().map(|it| it.digit).collect::<DigitSet>());
            let digit = language.or(gone.map(|it| it.digit).take(1));
            say!(language, clue::blocked, digit, digits, clue)
        };
        Slide {
            text: language.paragraph([own.rule().summary(language).to_owned(), argument]),
            marks,
        }
    }
}
