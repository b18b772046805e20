//! The screens, a file each. A screen owns its state, acts on the model, and describes itself.

mod brief;
mod calendar;
mod chooser;
mod course;
mod editor;
mod finish;
mod games;
mod help;
mod hint;
mod keys;
mod list;
mod menu;
mod new_game;
mod onward;
mod pause;
mod play;
mod replay;
mod restart;
mod retrace;
mod review;
mod settings;
mod share;
mod spinner;
mod stats;
mod steps;
mod waiting;
mod walk;

use std::time::Duration;

pub(super) use chooser::import;
pub(super) use course::Contents;
pub(super) use finish::Finish;
pub(super) use help::Help;
use list::List;
pub(super) use pause::Pause;
pub(super) use play::Play;
use spinner::Spinner;
pub(super) use waiting::deal;

use super::action::{Action, Scope};
use super::key::Key;
use super::model::Model;
use super::view::View;
use crate::board::{Cell, Digit, Size};
use crate::habit::{Nudge, Onward};

pub(super) trait Screen {
    fn view(&self, model: &Model) -> View;

    fn act(&mut self, action: Action, model: &mut Model) -> Next;

    /// Whose keys come before the general ones.
    fn scope(&self) -> Scope {
        Scope::General
    }

    /// The board whose digits its digit keys are for, if it takes any of them.
    fn digits(&self, _model: &Model) -> Option<Size> {
        None
    }

    /// A key before the keymap sees it.
    fn capture(&mut self, _key: Key, _model: &mut Model) -> Next {
        Next::Ignored
    }

    /// Whether the key that quits only closes it, as in a pager.
    fn is_closed_by_quit(&self) -> bool {
        false
    }

    /// The mouse on a cell of the board.
    fn point(&mut self, _cell: Cell, _gesture: Gesture, _model: &mut Model) -> Next {
        Next::Ignored
    }

    /// Its list, if it has one for the mouse to work.
    fn list(&mut self) -> Option<&mut List> {
        None
    }

    /// Whether its lines can be searched. It may show more of them meanwhile.
    fn begin_search(&mut self) -> bool {
        self.list().is_some()
    }

    /// Called when a search is given up.
    fn cancel_search(&mut self) {}

    /// A click on an item.
    fn choose(&mut self, place: usize, model: &mut Model) -> Next {
        let Some(list) = self.list() else { return Next::Ignored };
        list.go_to(place);
        self.act(Action::Confirm, model)
    }

    /// Collects any answer that it is waiting for. Called after every event.
    fn poll(&mut self, _model: &mut Model) -> Next {
        Next::Stay
    }

    /// The time between beats, while it moves by itself.
    fn pace(&self) -> Option<Duration> {
        None
    }

    fn beat(&mut self, _model: &mut Model) -> Next {
        Next::Stay
    }

    /// Whether the player can be working on the puzzle while it shows.
    fn runs_clock(&self) -> bool {
        false
    }

    fn regain_focus(&mut self) -> Next {
        Next::Stay
    }

    /// Called when it closes, however that comes about.
    fn leave(&mut self, _model: &mut Model) {}
}

/// Where to go after an event.
pub(super) enum Next {
    Stay,
    /// Stay, and let the action mean what it means everywhere.
    Ignored,
    Open(Box<dyn Screen>),
    Swap(Box<dyn Screen>),
    Close,
    /// Close everything over the board.
    Board,
    /// Close everything over the board, and do this there.
    Pass(Action),
}

impl Next {
    pub(super) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn swap(screen: impl Screen + 'static) -> Self {
        Self::Swap(Box::new(screen))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Click,
    /// A second click on the same cell, straight after the first.
    Double,
    /// A drag, or a click with a modifier.
    Extend,
    /// A right click, with the note that was under the pointer.
    Secondary(Option<Digit>),
}

/// Opens the screen that an action names, for those that do not depend on the position.
fn page(action: Action, model: &mut Model) -> Next {
    match action {
        Action::Menu => Next::open(menu::Menu::main()),
        Action::NewGame => Next::open(new_game::NewGame::new(model)),
        Action::Harder => onward::go(Onward::Nudge(Nudge::Harder), model),
        Action::Easier => onward::go(Onward::Nudge(Nudge::Easier), model),
        Action::Rules => Next::open(brief::BriefPage),
        Action::Daily => Next::open(calendar::Calendar::new(model)),
        Action::Games => Next::open(games::Games::new(model)),
        Action::Editor => Next::open(editor::Editor::new(model.draft.clone(), model)),
        Action::Learn => Next::open(Contents::at(None, model)),
        Action::Review => review::open(model.game.clone(), model),
        Action::Stats => Next::open(stats::Statistics::new(model)),
        Action::Copy => Next::open(share::Share::new(model)),
        Action::Settings => Next::open(settings::SettingsPage::new()),
        _ => Next::Ignored,
    }
}
