//! A finished game summed up: where the time went, what it took, and what to practise.

use std::rc::Rc;
use std::time::Duration;

use super::course::exercise;
use super::retrace::{Retrace, bar};
use super::{Next, Screen, Spinner};
use crate::coach::Review;
use crate::course::Lesson;
use crate::format::Entry;
use crate::game::Game;
use crate::text::{pad, say};
use crate::tui::action::Action;
use crate::tui::effect::{Haste, Pending};
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, Span, View, chart};

const CHART_WIDTH: usize = 68;
const STALLS_LISTED: usize = 2;

struct Summary {
    subject: String,
    puzzle: Entry,
    pending: Pending<Review>,
    spinner: Spinner,
    review: Option<Rc<Review>>,
}

/// Opens the review of a game, which must be finished since it tells right from wrong.
pub(super) fn open(game: Game, model: &mut Model) -> Next {
    if game.finish().is_none() {
        model.say(say!(model.language, review::not_yet), Ink::Text);
        return Next::Stay;
    }
    let subject = say!(model.language, review::title, game = game.name(model.language));
    let puzzle = game.entry();
    let pending = model.work(Haste::Awaited, move |cancel| Review::of(&game, cancel));
    Next::open(Summary { subject, puzzle, pending, spinner: Spinner::default(), review: None })
}

fn rows(review: &Review, model: &Model) -> Vec<Row> {
    let language = model.language;
    if review.moments.is_empty() {
        return vec![Row::text(say!(language, review::no_moves))];
    }
    let bars: Vec<_> = review.moments.iter().map(bar).collect();
    let mut rows = vec![Row::title(say!(language, review::time))];
    rows.extend(chart::columns(&bars, CHART_WIDTH, 4));
    rows.extend(
        review
            .stalls()
            .into_iter()
            .take(STALLS_LISTED)
            .filter_map(|n| review.moments[n].describe_stall(language))
            .map(Row::text),
    );
    rows.extend([Row::Blank, Row::title(say!(language, review::tally))]);
    rows.extend(review.tally().into_iter().map(|(first, count)| {
        let name =
            Span::new(format!("{} {count:>3} ", pad(&first.basis.name(language), 28)), Ink::Text);
        Row::Spans(vec![name, Span::new(chart::bar(count, review.moments.len(), 34), bar(first).1)])
    }));
    rows.extend([Row::Blank, Row::Text(review.advice(language), Ink::Accent)]);
    rows
}

impl Screen for Summary {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let (mut keys, mut body) = (Vec::new(), vec![self.spinner.row(model)]);
        if let Some(review) = &self.review {
            body = rows(review, model);
            keys.extend(
                review
                    .moments
                    .first()
                    .map(|_| model.key(Action::Confirm, say!(language, keys::step_through))),
            );
            keys.extend(
                review
                    .to_practise()
                    .map(|_| model.key(Action::Learn, say!(language, keys::practise))),
            );
        }
        keys.push(model.back_key());
        View::page(self.subject.clone(), 76, Body::of(body), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let Some(review) = &self.review else { return Next::Ignored };
        match (action, review.to_practise()) {
            (Action::Confirm | Action::Right, _) if !review.moments.is_empty() => Next::open(
                Retrace::new(self.subject.clone(), self.puzzle.clone(), Rc::clone(review)),
            ),
            (Action::Learn, Some(technique)) => exercise(Lesson::of(technique), model),
            _ => Next::Ignored,
        }
    }

    fn poll(&mut self, _: &mut Model) -> Next {
        self.review = self.pending.take().map(Rc::new).or(self.review.take());
        Next::Stay
    }

    fn pace(&self) -> Option<Duration> {
        self.review.is_none().then_some(Spinner::PACE)
    }

    fn beat(&mut self, _: &mut Model) -> Next {
        self.spinner.turn()
    }
}
