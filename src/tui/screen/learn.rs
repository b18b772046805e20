//! The techniques, to read about and to practise.

use super::lesson::Lesson;
use super::practise::Practise;
use super::{List, Next, Screen};
use crate::logic::Technique;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::view::{Body, Row, View};

pub(super) struct Learn {
    techniques: Vec<&'static Technique>,
    list: List,
}

impl Learn {
    pub(super) fn new() -> Self {
        let techniques = Technique::all();
        Self { list: List::new(techniques.len()), techniques }
    }
}

impl Screen for Learn {
    fn view(&self, model: &Model) -> View {
        let language = model.language;
        let items = self.list.rows(|n| {
            let Technique { rating, .. } = self.techniques[n];
            (
                self.techniques[n].name(language).to_owned(),
                format!("{} {rating}", rating.level().name(language)),
            )
        });
        let idea = Row::Lines(self.techniques[self.list.at()].idea(language).to_owned(), 2);
        let keys = vec![
            model.key(Action::Confirm, say!(language, keys::lesson)),
            model.key(Action::Learn, say!(language, keys::practise)),
            model.back_key(),
        ];
        View::page(Action::Learn.describe(language), 68, Body::of(items).with_footer([idea]), keys)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Next {
        let technique = self.techniques[self.list.at()];
        match action {
            Action::Confirm | Action::Lesson => Next::open(Lesson::of(technique, model)),
            Action::Learn => Next::open(Practise::new(technique, model)),
            _ => self.list.steer(action),
        }
    }

    fn list(&mut self) -> Option<&mut List> {
        Some(&mut self.list)
    }
}
