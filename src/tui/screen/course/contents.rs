//! The chapters and their lessons, with how each stands.

use super::example::{go_on, study};
use super::setting;
use crate::course::{Chapter, Lesson, Progress};
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::Pending;
use crate::tui::model::Model;
use crate::tui::screen::{List, Next, Screen};
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View};

pub(in crate::tui) struct Contents {
    lessons: Vec<Lesson>,
    list: List,
    pending: Option<Pending<Progress>>,
    progress: Progress,
    /// The lesson whose example is to open at once.
    asked: Option<Lesson>,
}

impl Contents {
    /// With the choice on a lesson, else on the one where the player left off.
    pub(in crate::tui) fn at(asked: Option<Lesson>, model: &mut Model) -> Self {
        let lessons: Vec<_> = Lesson::all().collect();
        Self {
            list: List::new(lessons.len()),
            lessons,
            pending: Some(model.consult(|library| library.course())),
            progress: Progress::default(),
            asked: asked.map(Lesson::listed),
        }
    }

    fn chosen(&self) -> Lesson {
        self.lessons[self.list.at()]
    }

    fn go_to(&mut self, lesson: Option<Lesson>) {
        let place = self.lessons.iter().position(|&it| Some(it) == lesson);
        self.list.go_to(place.unwrap_or(self.list.at()));
    }

    /// Of the lessons that have come back, the one after the choice.
    fn next_due(&self, model: &Model) -> Option<Lesson> {
        let due = self.progress.due((model.setup.around.today)());
        let after = due.iter().position(|&it| it == self.chosen()).map_or(0, |place| place + 1);
        due.get(after).or(due.first()).copied()
    }

    fn rows(&self, model: &Model) -> Vec<Row> {
        let (language, today) = (model.language, (model.setup.around.today)());
        let (mut rows, mut places) = (Vec::new(), 0..);
        for chapter in Chapter::all() {
            rows.extend(rows.first().map(|_| Row::Blank));
            rows.push(Row::title(chapter.name(language)));
            rows.extend(chapter.lessons.iter().zip(&mut places).map(|(&lesson, place)| {
                let standing = self.progress.standing(lesson, today, language);
                self.list.row(place, (lesson.name(language).to_owned(), standing))
            }));
        }
        rows
    }
}

impl Screen for Contents {
    fn view(&self, model: &Model) -> View {
        let (language, lesson) = (model.language, self.chosen());
        let in_games = self.progress.in_games(lesson, language);
        let about =
            language.paragraph([lesson.idea(language).to_owned()].into_iter().chain(in_games));
        let reminder = self.progress.reminder((model.setup.around.today)(), language);
        let footer = [Row::Blank, Row::Lines(about, 2)];
        let footer = footer.into_iter().chain(reminder.map(|text| Row::Text(text, Ink::Accent)));
        let back = match model.game.is_exercise() {
            true => model.key(Action::Cancel, say!(language, course_keys::my_game)),
            false => model.back_key(),
        };
        let keys = [
            Some(model.key(Action::Confirm, say!(language, course_keys::go_on))),
            self.next_due(model)
                .map(|_| model.key(Action::NextEmpty, say!(language, course_keys::go_over))),
            Some(model.key(Action::Lesson, say!(language, course_keys::example))),
            Some(model.key(Action::Learn, say!(language, keys::practise))),
            Some(back),
        ];
        let (passed, lessons) = (self.progress.passed(), self.lessons.len());
        let (title, body) =
            (say!(language, course::title, passed, lessons), Body::of(self.rows(model)));
        View::page(title, 68, body.with_footer(footer), keys.into_iter().flatten().collect())
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match action {
            Action::Confirm => return go_on(self.chosen(), &self.progress, model),
            Action::Lesson => return study(self.chosen(), model),
            Action::Learn => return setting::exercise(self.chosen(), model),
            Action::NextEmpty => self.go_to(self.next_due(model)),
            // An exercise is nothing to go back to.
            Action::Cancel if model.game.is_exercise() => model.open(Choice::Resume),
            _ => return self.list.steer(action),
        }
        Next::Stay
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        let Some(progress) = Pending::take_from(&mut self.pending) else { return Next::Stay };
        self.go_to(self.asked.or(progress.left_off()));
        self.progress = progress;
        self.asked.map_or(Next::Stay, |lesson| study(lesson, model))
    }
}
