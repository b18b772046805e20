//! What the course takes from a finished game: a lesson passed, and the techniques in it.

use super::example::go_on;
use crate::coach::Review;
use crate::course::{Lesson, Progress};
use crate::logic::Technique;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::screen::Next;
use crate::tui::theme::Ink;
use crate::tui::view::{KeyHint, Row};

pub(in crate::tui::screen) struct Debrief {
    pending: Pending<Option<(Lesson, Progress)>>,
    /// The lesson whose whole puzzle the game was, and the progress with it.
    lesson: Option<(Lesson, Progress)>,
    pending_review: Pending<Review>,
    /// The hardest technique that one of the player's own digits needed.
    pub(in crate::tui::screen) hardest: Option<&'static Technique>,
    /// A finished game that is only opened again has been counted.
    counts: bool,
}

impl Debrief {
    pub(in crate::tui::screen) fn new(model: &mut Model, just_now: bool) -> Self {
        let (game, today) = (model.game.clone(), (model.setup.around.today)());
        let reviewed = game.clone();
        Self {
            pending: model.consult(move |library| {
                let mut lesson = None;
                let progress = library.change_course(|it| lesson = it.finish(&game, today));
                Some((lesson?, progress))
            }),
            lesson: None,
            pending_review: model.work(Haste::Awaited, move |cancel| Review::of(&reviewed, cancel)),
            hardest: None,
            counts: just_now,
        }
    }

    pub(in crate::tui::screen) fn poll(&mut self, model: &mut Model) {
        self.lesson = self.pending.take().flatten().or(self.lesson.take());
        let Some(review) = self.pending_review.take() else { return };
        self.hardest = review.hardest();
        if self.counts {
            let (game, today) = (model.game.clone(), (model.setup.around.today)());
            model.consult(move |library| {
                library.change_course(|it| it.count(&game, &review, today))
            });
        }
    }

    pub(in crate::tui::screen) fn row(&self, model: &Model) -> Option<Row> {
        let (lesson, progress) = self.lesson.as_ref()?;
        let ink = if progress.is_passed(*lesson) { Ink::Good } else { Ink::Text };
        Some(Row::Text(progress.after_puzzle(*lesson, model.language), ink))
    }

    /// After a lesson's puzzle, Enter stays in the course.
    pub(in crate::tui::screen) fn key(&self, model: &Model) -> Option<KeyHint> {
        let (lesson, progress) = self.lesson.as_ref()?;
        let label = match self.next(model)? {
            next if next == *lesson && !progress.is_passed(next) => {
                say!(model.language, keys::another)
            }
            _ => say!(model.language, course_keys::next_lesson),
        };
        Some(model.key(Action::Confirm, label))
    }

    pub(in crate::tui::screen) fn go_on(&self, model: &mut Model) -> Option<Next> {
        Some(go_on(self.next(model)?, &self.lesson.as_ref()?.1, model))
    }

    fn next(&self, model: &Model) -> Option<Lesson> {
        let (lesson, progress) = self.lesson.as_ref()?;
        progress.after_finish(*lesson, (model.setup.around.today)())
    }
}
