//! An exercise in play: what it asks, and whether a move answers it.

use super::lesson::untaught_rules;
use super::verdict::Error;
use super::{Basic, Grade, Lesson, Verdict, basics};
use crate::board::{Candidate, Cell, DigitSet, Grid, Notes};
use crate::coach::Found;
use crate::game::{Cause, Game, Origin};
use crate::generate::practice::Subject;
use crate::logic::{Cancel, Marks, Position, Role, Slide, Step, Want};
use crate::text::{Language, say};

#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) lesson: Lesson,
    task: Task,
    position: Position,
    /// The digits and the notes that the game opened with.
    opening: (Grid, Notes),
    /// Any of them will do. The first is the one that a hint gives.
    pub(super) answers: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// Find the technique, and enter its digit.
    Place,
    /// Find the technique, and strike a candidate.
    Strike,
    Fill(Cell),
    /// Replace the wrong digit that is there.
    Mend(Cell),
    /// Write all its candidates.
    Note(Cell),
}

#[derive(Clone, Debug)]
pub(crate) enum Judgement {
    /// Nothing has been placed or struck yet.
    Waiting,
    /// True, but not what was asked.
    Elsewhere,
    /// The right candidate, but entered where it was to be struck. That has been taken back.
    Entered,
    /// The exercise is over. A wrong move has been taken back.
    Answered(Box<Verdict>),
}

impl Judgement {
    /// What is said of a move that does not end the exercise.
    pub(crate) fn remark(&self, language: Language) -> Option<String> {
        match self {
            Self::Elsewhere => Some(say!(language, drill::elsewhere)),
            Self::Entered => Some(say!(language, drill::entered)),
            Self::Waiting | Self::Answered(_) => None,
        }
    }
}

impl Drill {
    /// The lesson that a game is an exercise in, until its first move.
    pub(crate) fn lesson_of(game: &Game) -> Option<Lesson> {
        match game.origin() {
            Origin::Practice(id) if game.is_untouched() => Lesson::from_id(id),
            _ => None,
        }
    }

    /// It lists every answer, which for a hard technique takes a moment.
    pub(crate) fn of(game: &Game, cancel: &Cancel) -> Option<Self> {
        let (lesson, position) = (Self::lesson_of(game)?, game.position());
        let (task, answers) = match lesson {
            Lesson::Basic(basic) => basic_task(basic, game, &position, cancel)?,
            Lesson::Technique(subject) => {
                let mut answers =
                    Vec::from_iter(subject.best_step(&position, game.puzzle(), cancel));
                answers.extend(subject.steps(&position, Want::All, cancel));
                (if answers.first()?.places() { Task::Place } else { Task::Strike }, answers)
            }
        };
        Some(Self { lesson, task, position, opening: (*game.grid(), game.notes()), answers })
    }

    pub(crate) fn task(&self, language: Language) -> String {
        let technique = self.lesson.name(language);
        let task = match self.task {
            Task::Place => say!(language, drill::find_and_place, technique),
            Task::Strike => say!(language, drill::find_and_strike, technique),
            Task::Fill(cell) => say!(language, drill::fill, cell),
            Task::Mend(cell) => say!(language, drill::mend, cell),
            Task::Note(cell) => say!(language, drill::note, cell),
        };
        language
            .paragraph(untaught_rules(self.position.rules(), language).into_iter().chain([task]))
    }

    /// The step for a hint to give, even if another is easier.
    pub(crate) fn hint(&self) -> Option<Found> {
        Some(Found { step: self.answers.first()?.clone(), position: self.position.clone() })
    }

    /// What stands in for a hint where no step answers the question.
    pub(crate) fn advice(&self, language: Language) -> Option<Slide> {
        let Task::Note(cell) = self.task else { return None };
        let marks = Marks::default()
            .houses(self.position.houses_of(cell), Role::Area)
            .cells([cell], Role::Pivot);
        Some(Slide { text: say!(language, drill::note_hint, cell), marks })
    }

    /// Whether it is answered with notes rather than with a digit.
    pub(crate) fn wants_notes(&self) -> bool {
        matches!(self.task, Task::Strike | Task::Note(_))
    }

    /// The most notes that a cell opened with. All of them must be in view.
    pub(crate) fn most_notes(&self) -> usize {
        let each = self.position.empty_cells().iter().map(|cell| self.opening.1[cell].len());
        each.max().unwrap_or(0)
    }

    /// The cell that it asks about, if it asks about one.
    pub(crate) fn marks(&self) -> Marks {
        match self.task {
            Task::Place | Task::Strike => Marks::default(),
            Task::Fill(cell) | Task::Mend(cell) | Task::Note(cell) => {
                Marks::default().cells([cell], Role::Pivot)
            }
        }
    }

    /// Looks at the board after a move.
    pub(crate) fn judge(&self, game: &mut Game) -> Judgement {
        if let Some(error) = self.error(game) {
            game.undo();
            return match error {
                Error::Entered(entry) if self.is_to_be_struck(entry) => Judgement::Entered,
                _ => self.verdict(Grade::Wrong, Some(error), self.nearest(error.candidate()), game),
            };
        }
        let is_own_work =
            game.hints() == 0 && game.last_move().is_some_and(|it| it.cause != Cause::Solver);
        let grade = if is_own_work { Grade::Right } else { Grade::Helped };
        let answer = self.answers.iter().find(|step| self.is_shown(step, game));
        match self.task {
            Task::Note(cell) if self.written(cell, game) == self.position.candidates(cell) => {
                self.verdict(grade, None, None, game)
            }
            _ if answer.is_some() => self.verdict(grade, None, answer, game),
            _ if game.position() == self.position => Judgement::Waiting,
            Task::Note(_) if *game.grid() == self.opening.0 => Judgement::Waiting,
            _ => Judgement::Elsewhere,
        }
    }

    fn error(&self, game: &Game) -> Option<Error> {
        let new = game.wrong_entries() & game.grid().differences(&self.opening.0);
        let entered = game.grid().only(new).placed().next().map(Error::Entered);
        entered.or_else(|| match self.task {
            Task::Note(cell) => {
                let digit = (self.written(cell, game) - self.position.candidates(cell)).first()?;
                Some(Error::Noted(Candidate::new(cell, digit)))
            }
            _ => game.wrongly_struck().first().copied().map(Error::Struck),
        })
    }

    /// The notes that have been toggled in a cell. Automatic notes are there from the start.
    fn written(&self, cell: Cell, game: &Game) -> DigitSet {
        let (before, now) = (self.opening.1[cell], game.notes()[cell]);
        if game.grid().get(cell).is_some() {
            DigitSet::EMPTY
        } else {
            (now - before) | (before - now)
        }
    }

    fn is_to_be_struck(&self, candidate: Candidate) -> bool {
        self.task == Task::Strike
            && self.answers.iter().any(|step| step.eliminations().contains(&candidate))
    }

    fn is_shown(&self, step: &Step, game: &Game) -> bool {
        let ruled_out = game.sheet().ruled_out();
        step.placements().iter().any(|placed| game.grid().get(placed.cell) == Some(placed.digit))
            || step.eliminations().iter().any(|gone| {
                // Placing the digit that an elimination leaves shows as much as striking it.
                let left = self.position.candidates(gone.cell).without(gone.digit).sole();
                ruled_out[gone.cell].contains(gone.digit)
                    || left.is_some() && left == game.grid().get(gone.cell)
            })
    }

    /// The answer that the player most likely had in mind.
    fn nearest(&self, tried: Candidate) -> Option<&Step> {
        let shares = |is_alike: fn(&Candidate, &Candidate) -> bool| {
            self.answers.iter().find(|step| {
                step.placements().iter().chain(step.eliminations()).any(|it| is_alike(it, &tried))
            })
        };
        (shares(|a, b| a.cell == b.cell).or_else(|| shares(|a, b| a.digit == b.digit)))
            .or(self.answers.first())
    }

    fn verdict(
        &self,
        grade: Grade,
        error: Option<Error>,
        answer: Option<&Step>,
        game: &Game,
    ) -> Judgement {
        let lesson = match (self.lesson, answer) {
            (Lesson::Technique(_), Some(step)) => Lesson::of_step(step),
            (lesson, _) => lesson,
        };
        Judgement::Answered(Box::new(Verdict {
            lesson,
            grade,
            error,
            answer: answer.cloned(),
            position: self.position.clone(),
            game: game.clone(),
        }))
    }
}

fn basic_task(
    basic: Basic,
    game: &Game,
    position: &Position,
    cancel: &Cancel,
) -> Option<(Task, Vec<Step>)> {
    if basic == Basic::Notes {
        return Some((Task::Note(basics::cell_to_note(position)?), Vec::new()));
    }
    let (wrong, subject) = (game.wrong_entries().first(), Subject::from_id(basic.technique_id())?);
    let cell = |step: &Step| step.placements().first().map(|placed| placed.cell);
    let step = (subject.steps(position, Want::All, cancel).into_iter()).find(|step| {
        basic.is_shown_by(step, position) && (wrong.is_none() || cell(step) == wrong)
    })?;
    Some((wrong.map_or(Task::Fill(cell(&step)?), Task::Mend), vec![step]))
}
