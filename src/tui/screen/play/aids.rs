//! The board's actions that go back in time or that ask for help.

use crate::board::CellSet;
use crate::coach::Slip;
use crate::game::{Cause, Edit, NoteKind};
use crate::logic::{Marks, Role, Slide};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::screen::hint::Hint;
use crate::tui::screen::replay::Offer;
use crate::tui::screen::{Contents, Next, steps};
use crate::tui::theme::Ink;

/// Undoes or redoes, and points at what changed if that was only a little.
pub(super) fn travel(action: Action, model: &mut Model) {
    let (language, before) = (model.language, model.game.sheet().clone());
    let game = &mut model.game;
    let said = match action {
        Action::Undo => (!game.undo()).then(|| say!(language, play::nothing_to_undo)),
        _ => (!game.redo()).then(|| say!(language, play::nothing_to_redo)),
    };
    let after = model.game.sheet();
    let mut changed = before.grid().differences(after.grid());
    if changed.is_empty() {
        let [was, is] = [&before, after].map(|sheet| sheet.notes(NoteKind::Centre));
        changed = model.game.rules().cells().iter().filter(|&cell| was[cell] != is[cell]).collect();
    }
    let pointed = Some(changed).filter(|cells| cells.len() <= 9).unwrap_or(CellSet::EMPTY);
    model.show(said.unwrap_or_default(), Ink::Faint, Marks::default().cells(pointed, Role::Area));
}

pub(super) fn act(action: Action, model: &mut Model) -> Next {
    if let Action::Solve | Action::Reveal | Action::CheckBoard | Action::Rewind = action
        && let Some(text) = model.game.lack_of_solution(model.language)
    {
        model.say(text, Ink::Faint);
        return Next::Stay;
    }
    match action {
        Action::Hint => return Next::open(Hint::next(model)),
        Action::AllSteps => return steps::open(model),
        Action::Lesson => return Next::open(Contents::at(None, model)),
        Action::Solve => return Next::open(Offer),
        Action::CheckBoard => check(model),
        Action::Reveal => reveal(model),
        Action::Rewind => rewind(model),
        Action::Checkpoint => {
            model.game.play(Cause::Player, vec![Edit::Checkpoint]);
            let key = model.keymap.label(Action::Return);
            model.say(say!(model.language, play::checkpoint_set, key), Ink::Text);
        }
        Action::Return => back_to_checkpoint(model),
        _ => return Next::Ignored,
    }
    Next::Stay
}

fn check(model: &mut Model) {
    let Slide { text, marks } = model.game.check_board(model.language);
    model.show(text, if marks.cells.is_empty() { Ink::Good } else { Ink::Bad }, marks);
}

fn reveal(model: &mut Model) {
    let (cell, aids, language) = (model.cursor, model.settings().aids(), model.language);
    match model.game.reveal(cell, aids) {
        Some(digit) => model.say(say!(language, play::revealed, cell, digit), Ink::Text),
        None if model.game.sheet().givens().contains(cell) => {
            model.say(say!(language, play::is_given), Ink::Faint)
        }
        None => model.say(say!(language, brief::not_stated, cell), Ink::Faint),
    }
}

fn rewind(model: &mut Model) {
    match Slip::of(&model.game) {
        Some(slip @ Slip::Entries { .. }) => {
            slip.undo(&mut model.game);
            model.say(say!(model.language, play::rewound), Ink::Text);
        }
        // Learning that there is no mistake is a check like any other.
        _ => check(model),
    }
}

fn back_to_checkpoint(model: &mut Model) {
    let language = model.language;
    let text = match (
        model.game.play(Cause::Player, vec![Edit::Return]),
        model.game.sheet().checkpoints(),
    ) {
        (false, _) => {
            say!(language, play::no_checkpoint, key = model.keymap.label(Action::Checkpoint))
        }
        (true, 0) => say!(language, play::checkpoint_dropped),
        (true, number) => say!(language, play::returned, number),
    };
    model.say(text, Ink::Text);
}
