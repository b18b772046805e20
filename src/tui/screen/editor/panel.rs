//! How the editor looks.

use super::{Editor, Tool};
use crate::board::{CellSet, Size};
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, Span, Target, View};

impl Editor {
    pub(super) fn look(&self, model: &Model) -> View {
        let (language, draft) = (model.language, &self.draft);
        let mut scene = match self.tool {
            Tool::Regions => Scene::of_grid(draft.rules(), *draft.regions(), CellSet::EMPTY),
            _ => Scene::of_grid(draft.rules(), draft.givens, draft.givens.filled()),
        };
        let mut verdict = self.verdict.rows(draft, &mut scene, language);
        if verdict.is_empty() {
            verdict.push(Row::faint(self.instructions(model)));
        }
        scene.fill(self.selection, Ink::Selection);
        scene.place_cursor(self.cursor, Ink::Cursor);

        let tab = |tool: Tool| {
            let ink = if tool == self.tool { Ink::Chosen } else { Ink::Faint };
            Span::new(tool.name(language), ink).clicking(Target::Item(tool as usize))
        };
        let tabs = Tool::ALL.map(|tool| vec![tab(tool)]);
        let head =
            [Row::Flow(tabs.join(&Span::new(" ", Ink::Text))), self.progress(model), Row::Blank];
        let body = Body::of(head.into_iter().chain(verdict)).with_footer(self.footer(model));
        let subject = match draft.rules().is_classic() {
            true => Action::Editor.describe(language),
            false => {
                format!("{}  {}", Action::Editor.describe(language), draft.rules().name(language))
            }
        };
        View::board(subject, scene, body, self.keys(model))
    }

    /// What is being typed, else how far the tool has come.
    fn progress(&self, model: &Model) -> Row {
        let (language, draft) = (model.language, &self.draft);
        if self.takes_a_sum() && (self.typed.is_some() || !self.selection.is_empty()) {
            let typed = self.typed.map(|sum| sum.to_string()).unwrap_or_default();
            let count = self.cage().len();
            return Row::Text(say!(language, editor::sum_of, count, typed), Ink::Accent);
        }
        let left = |done: CellSet| (draft.size().cells() - done).len();
        let text = match self.tool {
            Tool::Givens => say!(language, editor::givens, count = draft.givens.filled().len()),
            Tool::Cages => say!(language, editor::left, count = left(draft.caged())),
            Tool::Regions => say!(language, editor::left, count = left(draft.regions().filled())),
        };
        let typed = if model.held_one.is_some() { "  1_" } else { "" };
        Row::Spans(vec![Span::new(text, Ink::Faint), Span::new(typed, Ink::Accent)])
    }

    fn instructions(&self, model: &Model) -> String {
        let (language, size) = (model.language, self.draft.size());
        match self.tool {
            Tool::Cages => say!(language, editor::how_cages),
            Tool::Regions => say!(language, editor::how_regions, last = size.get()),
            Tool::Givens if size > Size::NINE => say!(language, editor::how_large),
            Tool::Givens => say!(language, editor::welcome),
        }
    }

    /// The digits to click, and the keys that choose the kind of puzzle.
    fn footer(&self, model: &Model) -> Vec<Row> {
        let language = model.language;
        let size = if self.takes_a_sum() { Size::NINE } else { self.draft.size() };
        let digits = size.digits().iter().map(|digit| (digit.get(), Action::Digit(digit)));
        let pad = digits.chain([(0, Action::Zero)]).map(|(number, action)| {
            Span::new(format!("{number} "), Ink::Title).clicking(Target::Action(action))
        });
        let resize = self.draft.is_blank().then(|| {
            let name = self.draft.size().to_string();
            model.keys(Action::Smaller, Action::Larger, say!(language, editor::size, name))
        });
        let rule = model.key(Action::Rule, say!(language, editor::rule));
        let keys = resize.into_iter().chain([rule]).map(|key| Row::Key(key, 3));
        keys.chain([Row::Blank, Row::Flow(pad.collect()), Row::Blank]).collect()
    }

    fn keys(&self, model: &Model) -> Vec<KeyHint> {
        let language = model.language;
        let (label, size) = match self.tool {
            _ if self.takes_a_sum() => (say!(language, editor::sum), Size::NINE),
            Tool::Regions => (say!(language, editor::region), self.draft.size()),
            _ => (say!(language, keys::given), self.draft.size()),
        };
        let remedy = self.verdict.remedy(&self.draft);
        let keys = [
            Some(KeyHint { key: model.keymap.range(Action::Digit, size), label, action: None }),
            Some(match self.takes_a_sum() {
                true => model.key(Action::Zero, say!(language, keys::erase)),
                false => model.key(Action::Blank, say!(language, keys::blank)),
            }),
            self.verdict.puzzle().map(|_| model.key(Action::Confirm, say!(language, keys::play))),
            remedy.map(|_| model.key(Action::Fix, say!(language, keys::mend))),
            Some(model.key(Action::Tool, self.tool.next().name(language).to_lowercase())),
            Some(model.back_key()),
            Some(model.key(Action::Undo, say!(language, keys::undo))),
            Some(model.key(Action::Empty, say!(language, keys::start_over))),
        ];
        keys.into_iter().flatten().collect()
    }
}
