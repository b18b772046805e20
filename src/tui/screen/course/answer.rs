//! An exercise answered: right or wrong, why, and the way on.

use super::example::go_on;
use super::setting;
use super::tour::Tour;
use crate::course::{Grade, Lesson, Progress, Sequel, Verdict};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::screen::{Next, Screen};
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

pub(super) struct Answer {
    lesson: Lesson,
    grade: Grade,
    tour: Tour,
    /// As it was before this answer, and as it is with it.
    before: Progress,
    progress: Progress,
    pending: Pending<Progress>,
}

impl Answer {
    pub(super) fn new(verdict: Verdict, before: &Progress, model: &mut Model) -> Self {
        let (lesson, grade) = (verdict.lesson, verdict.grade);
        let (language, today) = (model.language, (model.setup.around.today)());
        let pending = model
            .consult(move |library| library.change_course(|it| it.answer(lesson, grade, today)));
        let shown =
            model.work(Haste::Needed, move |cancel| Some(verdict.explain(language, cancel)));
        let (before, progress) = (before.clone(), before.clone());
        Self { lesson, grade, tour: Tour::new(shown), before, progress, pending }
    }

    fn sequel(&self, model: &Model) -> Sequel {
        self.progress.after(&self.before, self.lesson, (model.setup.around.today)())
    }
}

impl Screen for Answer {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let (scene, mut rows) = self.tour.show(model);
        if self.tour.page().is_some() {
            let ink = if self.grade == Grade::Wrong { Ink::Bad } else { Ink::Good };
            rows.splice(..0, [Row::Text(self.grade.describe(language), ink), Row::Blank]);
            if self.progress.is_passed(self.lesson) && !self.before.is_passed(self.lesson) {
                let passed = self.progress.after_puzzle(self.lesson, language);
                rows.extend([Row::Blank, Row::Text(passed, Ink::Good)]);
            }
        }
        let onward = match self.sequel(model) {
            Sequel::Exercise => say!(language, course_keys::next_exercise),
            Sequel::Puzzle => say!(language, course_keys::whole_puzzle),
            Sequel::Lesson(_) => say!(language, course_keys::next_lesson),
            Sequel::End => say!(language, course_keys::course),
        };
        let keys = vec![
            model.key(Action::Confirm, onward),
            model.keys(Action::Left, Action::Right, say!(language, keys::reason)),
            model.key(Action::Learn, say!(language, course_keys::course)),
            model.key(Action::Cancel, say!(language, keys::play_on)),
            model.key(Action::NewGame, say!(language, keys::another)),
        ];
        let subject = say!(language, frame::practice, technique = self.lesson.name(language));
        View::board(subject, scene, Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match (action, self.sequel(model)) {
            (Action::NewGame, _) | (Action::Confirm, Sequel::Exercise) => {
                setting::exercise(self.lesson, model)
            }
            (Action::Confirm, Sequel::Puzzle) => go_on(self.lesson, &self.progress, model),
            (Action::Confirm, Sequel::Lesson(next)) => go_on(next, &self.progress, model),
            (Action::Confirm, Sequel::End) => Next::Pass(Action::Learn),
            (Action::Learn | Action::Menu, _) => Next::Pass(action),
            (Action::Hint, _) => self.tour.steer(Action::Right, model),
            _ => self.tour.steer(action, model),
        }
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(progress) = self.pending.take() {
            self.progress = progress;
        }
        self.tour.poll(model);
        Next::Stay
    }
}
