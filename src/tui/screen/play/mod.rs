//! The board in play.

mod aids;
mod brief;
mod clues;
mod cursor;
mod greeting;
mod hands;
mod keypad;
mod mode;
mod panel;

use std::time::Duration;

use brief::Proving;
use greeting::Greeting;
use mode::Mode;

use super::course::Tutor;
use super::hint::Hint;
use super::{Gesture, Next, Pause, Screen, page, restart};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, Size};
use crate::game::{Cause, Colour, Edit, Entered, NoteKind};
use crate::logic::{Rating, rate_up_to};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::View;

pub(in crate::tui) struct Play {
    mode: Mode,
    /// The modes that the panel offers. The expert's join once they have been used.
    modes: Vec<Mode>,
    /// The cells selected besides the cursor's.
    selection: CellSet,
    /// Whether a digit key chooses the digit, and Enter or a click then writes it.
    digit_first: bool,
    /// The digit chosen by digit-first entry or the filter.
    chosen: Option<Digit>,
    filter: Option<Filter>,
    prompt: Option<Prompt>,
    greeting: Greeting,
    /// Whether the player has yet to finish a game with one of its rules.
    is_first_of_kind: bool,
    pending_first: Option<Pending<bool>>,
    /// The grid as it was last shown here.
    seen: Grid,
    /// The cells of whatever has just been completed.
    glowing: CellSet,
    tutor: Tutor,
    pending_rating: Option<Pending<Option<Rating>>>,
    proving: Option<Proving>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    /// The cells where the chosen digit is a candidate.
    Digit,
    /// The cells with two candidates.
    Pairs,
}

/// What the next digit is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Box,
    Filter,
    WhyNot,
}

impl Play {
    pub(in crate::tui) fn new(model: &mut Model) -> Self {
        let aids = model.settings().aids();
        model.game.adopt(aids);
        let game = &model.game;
        let last_edit = game
            .last_move()
            .filter(|last| last.cause == Cause::Player)
            .and_then(|last| last.edits.first());
        model.cursor = last_edit.and_then(|edit| edit.cell()).unwrap_or(Cell::FIRST);

        let modes = Mode::used_in(game);
        let pending_rating = Self::rate(model);
        let kind = model.game.kind();
        let pending_first =
            (!kind.is_plain()).then(|| model.consult(move |library| library.is_unfamiliar(&kind)));
        Self {
            is_first_of_kind: false,
            pending_first,
            mode: Mode::Digits,
            modes,
            selection: CellSet::EMPTY,
            digit_first: false,
            chosen: None,
            filter: None,
            prompt: None,
            greeting: Greeting::Gone,
            seen: *model.game.grid(),
            glowing: CellSet::EMPTY,
            tutor: Tutor::new(model),
            pending_rating,
            proving: Proving::begin(model),
        }
    }

    /// Starts to rate the puzzle, unless that is done or cannot be.
    fn rate(model: &mut Model) -> Option<Pending<Option<Rating>>> {
        let puzzle = model.game.puzzle().clone();
        (model.game.rating().is_none() && puzzle.is_proven()).then(|| {
            model.work(Haste::Background, move |cancel| {
                rate_up_to(&puzzle, Rating::MAX, cancel).map(|found| found.rating)
            })
        })
    }

    /// The board that the program starts on, which tells of today's puzzle.
    pub(in crate::tui) fn greeting(self) -> Self {
        Self { greeting: Greeting::Due, ..self }
    }

    /// Takes in what was being worked out about the game, whichever screen is on top.
    pub(in crate::tui) fn collect(&mut self, model: &mut Model) {
        self.collect_proof(model);
        if let Some(Some(rating)) = Pending::take_from(&mut self.pending_rating) {
            model.game.set_rating(rating);
        }
        self.is_first_of_kind |= Pending::take_from(&mut self.pending_first) == Some(true);
    }

    fn answer(&mut self, prompt: Prompt, digit: Digit, model: &mut Model) -> Next {
        match prompt {
            Prompt::Box => {
                let region = model.game.rules().regions().get(digit.index()).map(|it| it.cells());
                let middle = region.and_then(|cells| cells.iter().nth(cells.len() / 2));
                self.go_to(middle.unwrap_or(model.cursor), model);
            }
            Prompt::Filter => (self.filter, self.chosen) = (Some(Filter::Digit), Some(digit)),
            Prompt::WhyNot => {
                return Next::open(Hint::why_not(Candidate::new(model.cursor, digit), model));
            }
        }
        Next::Stay
    }

    /// Writes a digit in the selected cells, as `mode` has it.
    fn write(&mut self, mode: Mode, digit: Digit, model: &mut Model) -> Next {
        let (cells, aids, language) = (self.cells(model), model.settings().aids(), model.language);
        let game = &mut model.game;
        let refusal = match mode {
            Mode::Digits => match game.enter(cells, digit, aids) {
                Entered::Done => None,
                Entered::Given => Some(say!(language, play::is_given)),
                Entered::DeadEnd => return Next::open(Hint::dead_end(model)),
            },
            Mode::Notes => (!game.toggle_note(NoteKind::Centre, cells, digit))
                .then(|| say!(language, play::is_filled)),
            Mode::Corner => (!game.toggle_note(NoteKind::Corner, cells, digit))
                .then(|| say!(language, play::is_filled)),
            Mode::CandidateColour => (!game.cycle_candidate_colour(cells, digit))
                .then(|| say!(language, play::is_filled)),
            Mode::Colour => {
                let colour = Colour::ALL.get(digit.index());
                (!colour.is_some_and(|&colour| game.toggle_colour(cells, colour)))
                    .then(|| say!(language, play::six_colours))
            }
        };
        if let Some(refusal) = refusal {
            model.say(refusal, Ink::Faint);
        }
        Next::Stay
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.modes = Mode::ALL
            .into_iter()
            .filter(|other| *other == mode || self.modes.contains(other))
            .collect();
    }

    fn toggle_filter(&mut self, filter: Filter) {
        match (self.filter.take() == Some(filter), filter) {
            (true, _) => {}
            (false, Filter::Digit) => self.prompt = Some(Prompt::Filter),
            (false, Filter::Pairs) => self.filter = Some(filter),
        }
    }

    /// Esc puts away one thing at a time.
    fn put_away(&mut self) {
        if !self.selection.is_empty() {
            self.selection = CellSet::EMPTY;
        } else if self.filter.take().is_none()
            && !std::mem::take(&mut self.digit_first)
            && std::mem::replace(&mut self.mode, Mode::Digits) == Mode::Digits
        {
            self.proving = None;
        }
    }

    /// The actions that write on the board, or that ask about it.
    fn edit(&mut self, action: Action, model: &mut Model) -> Next {
        let cells = self.cells(model);
        match action {
            Action::Digit(digit) if self.digit_first => self.chosen = Some(digit),
            Action::Digit(digit) => return self.write(self.mode, digit, model),
            Action::Note(digit) => return self.write(Mode::Notes, digit, model),
            Action::Confirm => return self.confirm(model),
            Action::Clear if self.mode.is_colouring() => _ = model.game.clear_colours(cells),
            Action::Clear => _ = model.game.clear(cells),
            Action::FillNotes => _ = model.game.play(Cause::Player, vec![Edit::FillAll]),
            Action::WhyNot => self.prompt = Some(Prompt::WhyNot),
            Action::Pause => return Next::open(Pause::until_key()),
            _ => return aids::act(action, model),
        }
        Next::Stay
    }
}

impl Screen for Play {
    fn view(&self, model: &Model) -> View {
        let view = model.game_view(self.scene(model), self.panel(model), self.keys(model));
        View { aside: self.greeting.key(model), ..view }
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        if let Action::Digit(digit) | Action::Note(digit) = action
            && !model.game.rules().digits().contains(digit)
        {
            return Next::Stay;
        }
        match (self.prompt.take(), action) {
            (Some(prompt), Action::Digit(digit)) => return self.answer(prompt, digit, model),
            (Some(_), Action::Cancel) => {}
            (_, Action::Cancel) => self.put_away(),
            (_, Action::Hint) if self.tutor.advises(model) => {}
            (_, Action::NextMode) => self.mode = self.next_mode(),
            (_, Action::DigitFirst) => self.toggle_digit_first(model),
            (_, Action::Filter) => self.toggle_filter(Filter::Digit),
            (_, Action::FilterPairs) => self.toggle_filter(Filter::Pairs),
            (_, Action::GoToBox) => self.prompt = Some(Prompt::Box),
            (_, Action::Restart) => return restart::open(model),
            (_, Action::Undo | Action::Redo) => aids::travel(action, model),
            _ => match Mode::ALL.into_iter().find(|mode| mode.action() == action) {
                Some(mode) => self.set_mode(mode),
                None if model.game.outcome().is_some() => return page(action, model),
                None => {
                    return match self.edit(action, model) {
                        Next::Ignored => self.steer(action, model),
                        next => next,
                    };
                }
            },
        }
        Next::Stay
    }

    fn digits(&self, model: &Model) -> Option<Size> {
        (self.mode != Mode::Colour || self.prompt.is_some()).then(|| model.game.size())
    }

    fn point(&mut self, cell: Cell, gesture: Gesture, model: &mut Model) -> Next {
        model.notice = None;
        self.click(cell, gesture, model)
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        self.greeting.poll(model);
        self.follow_the_board(model);
        self.tutor.poll(model)
    }

    fn pace(&self) -> Option<Duration> {
        match self.greeting {
            Greeting::Due => Some(Duration::ZERO),
            _ if self.glowing.is_empty() && self.proving.is_some() => Some(Proving::PACE),
            _ => (!self.glowing.is_empty()).then_some(hands::GLOW),
        }
    }

    fn beat(&mut self, model: &mut Model) -> Next {
        self.greeting.ask(model);
        self.glowing = CellSet::EMPTY;
        Next::Stay
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
