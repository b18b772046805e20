//! A lesson taught on an example, and the way from there to its exercises.

use super::setting;
use super::tour::Tour;
use crate::board::Size;
use crate::course::{Basic, Lesson, Part, Progress};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::Haste;
use crate::tui::model::Model;
use crate::tui::screen::{Next, Screen};
use crate::tui::theme::Ink;
use crate::tui::view::{Body, KeyHint, Row, View};

pub(in crate::tui::screen) struct Example {
    lesson: Lesson,
    tour: Tour,
}

/// Opens the part of a lesson that comes next, and makes the lesson the player's place.
pub(super) fn go_on(lesson: Lesson, progress: &Progress, model: &mut Model) -> Next {
    match progress.part(lesson, (model.setup.around.today)()) {
        Part::Example | Part::Done => study(lesson, model),
        Part::Exercise => setting::exercise(lesson, model),
        Part::Puzzle => setting::puzzle(lesson, progress.clone(), model),
    }
}

/// Opens its example, however far the player has got with it.
pub(super) fn study(lesson: Lesson, model: &mut Model) -> Next {
    model.consult(move |library| library.change_course(|progress| progress.visit(lesson)));
    Next::open(Example::of(lesson, model))
}

/// "←↑↓→", as this player has them.
pub(super) fn arrows(model: &Model) -> String {
    let names =
        [Action::Left, Action::Up, Action::Down, Action::Right].map(|it| model.keymap.label(it));
    names.join(if names.iter().any(|name| name.chars().count() > 1) { "/" } else { "" })
}

impl Example {
    pub(in crate::tui::screen) fn of(lesson: Lesson, model: &mut Model) -> Self {
        let language = model.language;
        Self {
            lesson,
            tour: Tour::new(model.work(Haste::Needed, move |_| lesson.example(language))),
        }
    }

    /// The keys that a lesson is about, as this player has them.
    fn taught_keys(&self, model: &Model) -> Vec<KeyHint> {
        let language = model.language;
        let own = |action: Action| model.key(action, action.describe(language));
        let told = |key, label| KeyHint { key, label, action: None };
        match (self.lesson, self.tour.page()) {
            (Lesson::Basic(Basic::Keys), Some(0)) => vec![
                told(arrows(model), say!(language, course_keys::move_cursor)),
                told(
                    model.keymap.range(Action::Digit, Size::NINE),
                    say!(language, course_keys::enter_digit),
                ),
                own(Action::Clear),
                own(Action::Undo),
                own(Action::Hint),
                own(Action::Help),
                own(Action::Quit),
            ],
            (Lesson::Basic(Basic::Notes), Some(1)) => {
                vec![own(Action::NextMode), own(Action::FillNotes)]
            }
            _ => Vec::new(),
        }
    }
}

impl Screen for Example {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let (scene, mut rows) = self.tour.show(model);
        if rows.is_empty() {
            rows.push(Row::Text(say!(language, course::no_lesson), Ink::Faint));
        }
        let taught = self.taught_keys(model);
        rows.extend(taught.first().map(|_| Row::Blank));
        // A click on one of these must not do what it says.
        rows.extend(taught.into_iter().map(|key| Row::Key(KeyHint { action: None, ..key }, 6)));
        let onward = match self.tour.is_at_end() {
            true => say!(language, course_keys::exercises),
            false => say!(language, course_keys::more),
        };
        let keys = vec![
            model.key(Action::Confirm, onward),
            self.tour.key(model),
            model.key(Action::Learn, say!(language, keys::practise)),
            model.back_key(),
        ];
        let subject = say!(language, course::lesson, lesson = self.lesson.name(language));
        View::board(subject, scene, Body::of(rows), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Learn => setting::exercise(self.lesson, model),
            Action::Confirm if self.tour.is_at_end() => self.act(Action::Learn, model),
            Action::Confirm | Action::Hint => self.tour.steer(Action::Right, model),
            _ => self.tour.steer(action, model),
        }
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        self.tour.poll(model);
        Next::Stay
    }
}
