//! A review stepped through on the board, a digit at a time.

use std::rc::Rc;
use std::time::Duration;

use super::course::Example;
use super::{List, Next, Screen};
use crate::coach::{Basis, Found, Moment, Review, Stage};
use crate::course::Lesson;
use crate::format::Entry;
use crate::logic::{Marks, Role};
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{Body, Row, View, chart};

pub(super) struct Retrace {
    subject: String,
    puzzle: Entry,
    review: Rc<Review>,
    list: List,
    /// Whether the board shows what was there to be seen, in place of what was played.
    missed: bool,
}

/// A moment as a bar of the chart.
pub(super) fn bar(moment: &Moment) -> (Duration, Ink) {
    let ink = match moment.basis {
        Basis::Justified(_) => Ink::Entry,
        Basis::Hinted => Ink::Faint,
        Basis::Leap => Ink::Corner,
        Basis::Mistake => Ink::Bad,
    };
    (moment.wait, ink)
}

impl Retrace {
    pub(super) fn new(subject: String, puzzle: Entry, review: Rc<Review>) -> Self {
        Self { subject, puzzle, list: List::new(review.moments.len()), review, missed: false }
    }

    fn moment(&self) -> &Moment {
        &self.review.moments[self.list.at()]
    }

    fn step(&self) -> Option<&Found> {
        match self.moment() {
            Moment { stall: Some(found), .. } if self.missed => Some(found),
            Moment { basis: Basis::Justified(found), .. } => Some(found),
            _ => None,
        }
    }

    /// The next mistake, leap or stall, going round.
    fn next_of_note(&self) -> Option<usize> {
        let places = (0..self.review.moments.len()).cycle().skip(self.list.at() + 1);
        places.take(self.review.moments.len()).find(|&n| {
            let moment = &self.review.moments[n];
            moment.stall.is_some() || matches!(moment.basis, Basis::Leap | Basis::Mistake)
        })
    }
}

impl Screen for Retrace {
    fn view(&self, model: &Model) -> View {
        let (moment, language) = (self.moment(), model.language);
        let mut scene = self.puzzle.scene(moment.grid);
        let place = say!(
            language,
            review::place,
            number = self.list.at() + 1,
            total = self.review.moments.len()
        );
        let mut rows = vec![Row::faint(place), Row::text(moment.heading(language))];
        let (title, text) = match self.step() {
            Some(found) => {
                scene.explain(&found.slide(Stage::Result, language).marks, &found.position);
                (found.step.title(language), found.slide(Stage::Pattern, language).text)
            }
            None => (moment.basis.name(language), moment.basis.remark(language)),
        };
        if self.missed {
            rows.push(Row::faint(say!(language, review::to_be_seen)));
        } else {
            let role =
                if matches!(moment.basis, Basis::Mistake) { Role::Removed } else { Role::Placed };
            scene.grid.set(moment.placed.cell, Some(moment.placed.digit));
            scene.mark(
                &Marks::default()
                    .cells([moment.placed.cell], role)
                    .candidates([moment.placed], role),
            );
        }
        rows.extend([Row::Text(title, Ink::Accent), Row::text(text)]);

        let mut bars: Vec<_> = self.review.moments.iter().map(bar).collect();
        bars[self.list.at()].1 = Ink::Chosen;
        let keys = [
            Some(model.keys(Action::Left, Action::Right, say!(language, keys::step))),
            self.next_of_note()
                .map(|_| model.key(Action::NextEmpty, say!(language, keys::next_of_note))),
            moment
                .stall
                .as_ref()
                .map(|_| model.key(Action::Hint, say!(language, keys::what_was_there))),
            Some(model.back_key()),
            self.step().map(|_| model.key(Action::Lesson, say!(language, keys::lesson))),
        ];
        let body = Body::of(rows)
            .with_footer(chart::columns(&bars, 22, 3).into_iter().chain([Row::Blank]));
        View::board(self.subject.clone(), scene, body, keys.into_iter().flatten().collect())
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        if let (Action::Lesson, Some(found)) = (action, self.step()) {
            return Next::open(Example::of(Lesson::of_step(&found.step), model));
        }
        self.missed = action == Action::Hint && !self.missed && self.moment().stall.is_some();
        match action {
            Action::Left => self.list.slide(-1),
            Action::Right | Action::Confirm | Action::NextMode => self.list.slide(1),
            Action::NextEmpty => self.list.go_to(self.next_of_note().unwrap_or(self.list.at())),
            _ => return self.list.steer(action),
        }
        Next::Stay
    }
}
