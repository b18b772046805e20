//! The wait for an exercise, which then opens as a game.

use std::time::Duration;

use super::{Next, Screen, Spinner};
use crate::coach::exercise;
use crate::game::Opening;
use crate::logic::Technique;

use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, View};

pub(super) struct Practise {
    technique: &'static Technique,
    pending: Pending<Option<Opening>>,
    spinner: Spinner,
}

impl Practise {
    pub(super) fn new(technique: &'static Technique, model: &mut Model) -> Self {
        let seed = model.next_seed();
        let pending = model.work(Haste::Awaited, move |_| exercise(technique, seed));
        Self { technique, pending, spinner: Spinner::default() }
    }
}

impl Screen for Practise {
    fn view(&self, model: &Model) -> View {
        let subject = self.technique.name(model.language).to_owned();
        View::page(subject, 40, Body::of([self.spinner.row(model)]), vec![model.back_key()])
    }

    fn act(&mut self, _: Action, _: &mut Model) -> Next {
        Next::Ignored
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        match self.pending.take() {
            None => return Next::Stay,
            Some(Some(opening)) => model.open(Choice::Fresh(Box::new(opening))),
            Some(None) => model.say(
                say!(
                    model.language,
                    learn::no_exercise,
                    technique = self.technique.name(model.language)
                ),
                Ink::Bad,
            ),
        }
        Next::Close
    }

    fn pace(&self) -> Option<Duration> {
        Some(Spinner::PACE)
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        self.spinner.turn()
    }
}
