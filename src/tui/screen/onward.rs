//! Going on to the next puzzle: a daily, or one a little harder or easier than this.

use std::time::Duration;

use super::new_game::NewGame;
use super::{Next, Screen, Spinner};
use crate::game::Opening;
use crate::habit::{Onward, Step, daily};
use crate::scene::Scene;
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, View};

pub(super) fn go(onward: Onward, model: &mut Model) -> Next {
    match (onward, model.game.rating()) {
        (Onward::Daily(day, edition), _) => {
            model.open(Choice::Puzzle(Box::new(daily::opening(day, edition))));
            Next::Stay
        }
        (Onward::Step(step), Some(from)) => {
            let (kind, seed) = (model.game.kind(), model.next_seed());
            let pending =
                model.work(Haste::Awaited, move |cancel| step.deal(&kind, from, seed, cancel));
            Next::open(Stepping { step, pending, spinner: Spinner::default() })
        }
        (Onward::Choose | Onward::Step(_), _) => Next::open(NewGame::new(model)),
    }
}

struct Stepping {
    step: Step,
    pending: Pending<Option<Opening>>,
    spinner: Spinner,
}

impl Screen for Stepping {
    fn view(&self, model: &Model) -> View {
        let keys = vec![model.key(Action::Cancel, say!(model.language, keys::cancel))];
        model.game_view(Scene::of_game(&model.game), Body::of([self.spinner.row(model)]), keys)
    }

    fn act(&mut self, _: Action, _: &mut Model) -> Next {
        Next::Ignored
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        let language = model.language;
        match self.pending.take() {
            None => return Next::Stay,
            Some(None) if self.step == Step::Same => return Next::swap(NewGame::new(model)),
            Some(None) => model.say(self.step.refusal(language), Ink::Faint),
            Some(Some(opening)) => {
                let ratings = model.game.rating().zip(opening.rating).filter(|(a, b)| a != b);
                model.arrival = ratings.map(|(from, to)| say!(language, onward::stepped, from, to));
                model.open(Choice::Puzzle(Box::new(opening)));
            }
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
