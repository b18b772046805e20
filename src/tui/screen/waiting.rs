//! Waiting for the next puzzle, which Esc calls off.

use std::time::Duration;

use super::{Next, Screen, Spinner};
use crate::game::Order;
use crate::logic::Cancel;
use crate::store::Choice;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::effect::{Effect, Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, View};

/// Deals a puzzle and opens it. Its kind and level are then the ones last chosen.
pub(in crate::tui) fn deal(order: Order, model: &mut Model) -> Next {
    let (subject, asked) = (order.name(model.language), order.clone());
    let job = move |cancel: &Cancel| asked.deal(cancel);
    wait_for(subject, model, job, move |dealt, model| {
        let Some(opening) = dealt else {
            model.say(order.failure(model.language), Ink::Bad);
            return Next::Close;
        };
        model.arrival = order.apology(&opening, model.language);
        let Order { kind, level, .. } = order;
        (model.kind, model.level) = (kind.clone(), level);
        model.open(Choice::Puzzle(Box::new(opening)));
        model.request(Effect::Consult(Box::new(move |library| library.keep_choice(&kind, level))));
        Next::Close
    })
}

/// Does `job` in the background, and `then` goes on from the page that waited for it.
pub(super) fn wait_for<T: Send + 'static>(
    subject: String,
    model: &mut Model,
    job: impl FnOnce(&Cancel) -> T + Send + 'static,
    then: impl FnOnce(T, &mut Model) -> Next + 'static,
) -> Next {
    let pending = model.work(Haste::Needed, job);
    Next::open(Waiting { subject, pending, then: Some(then), spinner: Spinner::default() })
}

struct Waiting<T, F> {
    subject: String,
    pending: Pending<T>,
    then: Option<F>,
    spinner: Spinner,
}

impl<T: Send + 'static, F: FnOnce(T, &mut Model) -> Next> Screen for Waiting<T, F> {
    fn view(&self, model: &Model) -> View {
        let keys = vec![model.key(Action::Cancel, say!(model.language, keys::cancel))];
        View::page(self.subject.clone(), 50, Body::of([self.spinner.row(model)]), keys)
    }

    fn act(&mut self, _: Action, _: &mut Model) -> Next {
        Next::Ignored
    }

    fn poll(&mut self, model: &mut Model) -> Next {
        let Some(answer) = self.pending.take() else { return Next::Stay };
        self.then.take().map_or(Next::Close, |then| then(answer, model))
    }

    fn pace(&self) -> Option<Duration> {
        Some(Spinner::PACE)
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        self.spinner.turn()
    }
}
