//! Typing a puzzle in from paper, with its verdict and rating as it grows.

mod panel;
mod tools;
mod verdict;

use tools::Tool;
use verdict::Verdict;

use super::{Gesture, Next, Screen};
use crate::board::{Cell, CellSet, Size};
use crate::game::{Draft, Opening, Origin};
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::{Action, Scope};
use crate::tui::effect::Effect;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::View;

pub(super) struct Editor {
    draft: Draft,
    cursor: Cell,
    /// The cells selected besides the cursor's.
    selection: CellSet,
    tool: Tool,
    /// The start of a cage's sum, while more of it may follow.
    typed: Option<u16>,
    /// The earlier drafts, each with the cursor's place then.
    undo: Vec<(Draft, Cell)>,
    verdict: Verdict,
    /// Whether Enter has come hard on the heels of the last digit, and waits for the verdict.
    is_to_play: bool,
}

impl Editor {
    pub(super) fn new(draft: Draft, model: &mut Model) -> Self {
        let replaced = (draft != model.draft).then(|| (model.draft.clone(), Cell::FIRST));
        let (tool, cursor) = Tool::for_finishing(&draft);
        Self {
            verdict: Verdict::on(&draft, model),
            tool,
            draft,
            cursor,
            selection: CellSet::EMPTY,
            typed: None,
            undo: replaced.into_iter().collect(),
            is_to_play: false,
        }
    }

    /// Shows another draft, and keeps it for the next time the editor is opened.
    fn show(&mut self, draft: Draft, model: &mut Model) {
        self.verdict = Verdict::on(&draft, model);
        (self.draft, model.draft) = (draft.clone(), draft.clone());
        model.request(Effect::Consult(Box::new(move |library| library.keep_draft(&draft))));
    }

    fn change(&mut self, model: &mut Model, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft != self.draft {
            self.undo.push((self.draft.clone(), self.cursor));
            self.show(draft, model);
        }
    }

    fn cells(&self) -> CellSet {
        self.selection.with(self.cursor)
    }

    fn go_to(&mut self, cell: Cell) {
        (self.cursor, self.selection) = (cell, CellSet::EMPTY);
    }

    fn extend_to(&mut self, cell: Cell) {
        self.selection.insert(std::mem::replace(&mut self.cursor, cell));
    }

    fn start_over(&mut self, size: Size, model: &mut Model) {
        self.change(model, |draft| *draft = Draft::empty(size));
        self.go_to(Cell::FIRST);
    }

    /// Nothing that has been typed is given up for a slip of the finger.
    fn resize(&mut self, by: isize, model: &mut Model) {
        if !self.draft.is_blank() {
            let key = model.keymap.label(Action::Empty);
            model.say(say!(model.language, editor::size_is_fixed, key), Ink::Accent);
        } else if let Some(size) = Size::new(self.draft.size().get().saturating_add_signed(by)) {
            self.start_over(size, model);
        }
    }

    fn play(&mut self, model: &mut Model) {
        let Some(puzzle) = self.verdict.puzzle().cloned() else {
            return model.say(say!(model.language, editor::not_yet), Ink::Accent);
        };
        self.show(Draft::empty(puzzle.rules().size()), model);
        model.open(Choice::Puzzle(Box::new(Opening::bare(puzzle, Origin::Imported))));
    }
}

impl Screen for Editor {
    fn view(&self, model: &Model) -> View {
        self.look(model)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        self.is_to_play = false;
        if self.type_with_tool(action, model) {
            return Next::Stay;
        }
        let size = self.draft.size();
        match (action, action.direction()) {
            (Action::Up | Action::Down | Action::Left | Action::Right, Some((down, across))) => {
                self.go_to(size.wrapped(self.cursor, down, across))
            }
            (_, Some((down, across))) => self.extend_to(size.wrapped(self.cursor, down, across)),
            (Action::Cancel, _) if !self.selection.is_empty() => self.go_to(self.cursor),
            (Action::Tool, _) => self.tool = self.tool.next(),
            (Action::Smaller, _) => self.resize(-1, model),
            (Action::Larger, _) => self.resize(1, model),
            (Action::Rule, _) => self.change(model, Draft::turn_rule),
            (Action::Empty, _) => self.start_over(size, model),
            (Action::Fix, _) => {
                let remedy = self.verdict.remedy(&self.draft);
                self.change(model, |draft| remedy.iter().for_each(|remedy| remedy.apply(draft)));
            }
            (Action::Undo, _) => {
                let Some((draft, cursor)) = self.undo.pop() else { return Next::Stay };
                self.go_to(cursor);
                self.show(draft, model);
            }
            (Action::Confirm, _) => self.is_to_play = true,
            _ => return Next::Ignored,
        }
        Next::Stay
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn digits(&self, _: &Model) -> Option<Size> {
        (!self.takes_a_sum()).then(|| self.draft.size())
    }

    fn point(&mut self, cell: Cell, gesture: Gesture, model: &mut Model) -> Next {
        self.finish_sum(model);
        if gesture == Gesture::Extend {
            self.extend_to(cell)
        } else {
            self.go_to(cell)
        }
        Next::Stay
    }

    fn choose(&mut self, place: usize, model: &mut Model) -> Next {
        self.finish_sum(model);
        self.tool = *Tool::ALL.get(place).unwrap_or(&self.tool);
        Next::Stay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        self.verdict.poll(model);
        if self.verdict.is_in() && std::mem::take(&mut self.is_to_play) {
            self.play(model);
        }
        Next::Stay
    }
}
