//! Setting an exercise or a whole puzzle, which opens as a game.

use crate::course::{Lesson, Progress};
use crate::game::Opening;
use crate::logic::Cancel;
use crate::store::Choice;
use crate::tui::model::Model;
use crate::tui::screen::Next;
use crate::tui::screen::waiting::wait_for;
use crate::tui::theme::Ink;

pub(in crate::tui::screen) fn exercise(lesson: Lesson, model: &mut Model) -> Next {
    let seed = model.next_seed();
    set(
        lesson,
        model,
        move |_| lesson.exercise(seed),
        |opening, model| model.open(Choice::Fresh(Box::new(opening))),
    )
}

pub(super) fn puzzle(lesson: Lesson, progress: Progress, model: &mut Model) -> Next {
    let seed = model.next_seed();
    set(
        lesson,
        model,
        move |_| progress.puzzle(lesson, seed),
        move |opening, model| {
            let puzzle = opening.puzzle.clone();
            model.consult(move |library| library.change_course(|it| it.set(lesson, &puzzle)));
            model.arrival = Some(lesson.puzzle_task(model.language));
            model.open(Choice::Puzzle(Box::new(opening)));
        },
    )
}

fn set(
    lesson: Lesson,
    model: &mut Model,
    find: impl FnOnce(&Cancel) -> Option<Opening> + Send + 'static,
    open: impl FnOnce(Opening, &mut Model) + 'static,
) -> Next {
    wait_for(lesson.name(model.language).to_owned(), model, find, move |found, model| {
        match found {
            Some(opening) => open(opening, model),
            None => model.say(lesson.apology(model.language), Ink::Bad),
        }
        Next::Close
    })
}
