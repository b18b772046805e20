//! A technique taught on an example, and the way from there to practising it.

use super::practise::Practise;
use super::walk::Walk;
use super::{Next, Screen};
use crate::board::Size;
use crate::coach::{Found, Stage};
use crate::generate::practice::Subject;
use crate::logic::Technique;
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::view::{Body, Row, View};

pub(super) struct Lesson {
    technique: &'static Technique,
    pending: Option<Pending<Option<Found>>>,
    example: Option<Walk>,
    /// Whether the lesson's own words are showing, before the example is gone through.
    introducing: bool,
    /// Whether the example is an exercise that the player has just got right.
    is_answer: bool,
}

impl Lesson {
    pub(super) fn of(technique: &'static Technique, model: &mut Model) -> Self {
        let found = move |_: &_| {
            Subject::of(technique)
                .example()
                .map(|example| Found { step: example.step, position: example.position })
        };
        Self {
            technique,
            pending: Some(model.work(Haste::Awaited, found)),
            example: None,
            introducing: true,
            is_answer: false,
        }
    }

    pub(super) fn of_answer(found: Found, model: &mut Model) -> Self {
        let technique = found.step.technique;
        Self {
            technique,
            pending: None,
            example: Some(Walk::new(found, Stage::Pattern, model)),
            introducing: false,
            is_answer: true,
        }
    }
}

impl Screen for Lesson {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut scene = match &self.example {
            Some(walk) => Scene::of_position(&walk.found.position),
            None => Scene::blank(Size::NINE),
        };
        let mut rows =
            self.example.as_ref().map(|walk| walk.show(&mut scene, model)).unwrap_or_default();
        if self.introducing {
            let lesson = Some(self.technique.lesson(language)).filter(|lesson| !lesson.is_empty());
            rows = vec![Row::text(
                lesson.map_or_else(|| say!(language, learn::no_lesson), str::to_owned),
            )];
        }
        let walking = self.example.as_ref().map(|_| match self.introducing {
            true => model.key(Action::Right, say!(language, keys::example)),
            false => model.keys(Action::Left, Action::Right, say!(language, keys::follow)),
        });
        let onward = match self.is_answer {
            true => [
                model.key(Action::Confirm, say!(language, keys::another)),
                model.key(Action::Cancel, say!(language, keys::play_on)),
            ],
            false => [model.key(Action::Learn, say!(language, keys::practise)), model.back_key()],
        };
        let subject = say!(language, learn::lesson, technique = self.technique.name(language));
        View::board(subject, scene, Body::of(rows), walking.into_iter().chain(onward).collect())
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match (action, &mut self.example) {
            (Action::Learn, _) => return Next::open(Practise::new(self.technique, model)),
            (Action::Confirm, _) if self.is_answer => {
                return Next::open(Practise::new(self.technique, model));
            }
            (Action::Right | Action::Confirm | Action::Hint, Some(_)) if self.introducing => {
                self.introducing = false
            }
            (Action::Left, Some(walk)) if walk.is_at_start() => self.introducing = !self.is_answer,
            (Action::Confirm | Action::Hint, Some(walk)) => {
                return walk.steer(Action::Right, model);
            }
            (_, Some(walk)) => return walk.steer(action, model),
            (_, None) => return Next::Ignored,
        }
        Next::Stay
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        if let Some(found) = Pending::take_from(&mut self.pending) {
            self.example = found.map(|found| Walk::new(found, Stage::Pattern, model));
        }
        Next::Stay
    }
}
