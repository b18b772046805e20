//! Every step that can be taken now.

use std::time::Duration;

use super::course::Example;
use super::hint::Hint;
use super::{List, Next, Screen, Spinner};
use crate::coach::{Found, Question};
use crate::course::Lesson;
use crate::logic::{Position, Step, available};
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::view::{Body, Row, View};

struct Steps {
    position: Position,
    pending: Option<Pending<Vec<Step>>>,
    spinner: Spinner,
    steps: Vec<Step>,
    list: List,
}

/// Opens the list, unless there is a mistake to tell first.
pub(super) fn open(model: &mut Model) -> Next {
    match Question::ask(&mut model.game) {
        Ok(question) => Next::open(Steps::new(question.open_all(&mut model.game), model)),
        Err(slip) => Next::open(Hint::slip(slip)),
    }
}

impl Steps {
    fn new(position: Position, model: &mut Model) -> Self {
        let asked = position.clone();
        let pending = Some(model.work(Haste::Awaited, move |cancel| available(&asked, cancel)));
        Self {
            position,
            pending,
            spinner: Spinner::default(),
            steps: Vec::new(),
            list: List::default(),
        }
    }
}

/// The first thing that a step does: `r3c7=5` places a digit and `r3c7-5` removes one.
fn gist(step: &Step) -> String {
    let mut effects = step
        .placements()
        .iter()
        .map(|at| (at, '='))
        .chain(step.eliminations().iter().map(|at| (at, '-')));
    effects.next().map(|(at, sign)| format!("{}{sign}{}", at.cell, at.digit)).unwrap_or_default()
}

impl Screen for Steps {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let mut scene = Scene::of_game(&model.game);
        let mut keys = vec![model.key(Action::Cancel, say!(language, keys::close))];
        let Some(step) = self.steps.get(self.list.at()) else {
            let row = if self.pending.is_some() {
                self.spinner.row(model)
            } else {
                Row::text(say!(language, teach::no_steps))
            };
            return model.game_view(scene, Body::of([row]), keys);
        };
        let result = step.result(&self.position, language);
        scene.explain(&result.marks, &self.position);
        let items = self.list.rows(|n| (self.steps[n].title(language), gist(&self.steps[n])));
        let place =
            say!(language, teach::step_of, number = self.list.at() + 1, total = self.steps.len());
        let body = Body::of(items).with_footer([
            Row::faint(place),
            Row::title(format!("{} {}", step.title(language), step.rating())),
            Row::text(result.text),
            Row::Blank,
        ]);
        let own = [
            model.keys(Action::Up, Action::Down, say!(language, keys::choose)),
            model.key(Action::Confirm, say!(language, keys::explain)),
            model.key(Action::Lesson, say!(language, keys::lesson)),
        ];
        keys.splice(..0, own);
        model.game_view(scene, body, keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        match (action, self.steps.get(self.list.at())) {
            (Action::Confirm | Action::Hint, Some(step)) => Next::open(Hint::chosen(
                Found { step: step.clone(), position: self.position.clone() },
                model,
            )),
            (Action::Lesson, Some(step)) => Next::open(Example::of(Lesson::of_step(step), model)),
            (Action::AllSteps, _) => Next::Close,
            (Action::Digit(_) | Action::Undo | Action::Menu | Action::Pause, _) => {
                Next::Pass(action)
            }
            _ => self.list.steer(action),
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }

    fn poll(&mut self, _: &mut Model) -> Next {
        if let Some(steps) = Pending::take_from(&mut self.pending) {
            (self.list, self.steps) = (List::new(steps.len()), steps);
        }
        Next::Stay
    }

    fn pace(&self) -> Option<Duration> {
        self.pending.as_ref().map(|_| Spinner::PACE)
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        self.spinner.turn()
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
