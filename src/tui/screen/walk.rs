//! Going through a step on the board: its four stages, and the links of a chain.

use super::Next;
use crate::coach::{Found, Stage};
use crate::logic::Slide;
use crate::scene::Scene;
use crate::text::say;
use crate::tui::action::Action;
use crate::tui::model::Model;
use crate::tui::theme::Ink;
use crate::tui::view::{KeyHint, Row};

pub(super) struct Walk {
    pub(super) found: Found,
    pub(super) stage: Stage,
    links: Vec<Slide>,
    /// The link being shown, between the pattern and the result.
    link: Option<usize>,
}

impl Walk {
    pub(super) fn new(found: Found, stage: Stage, model: &Model) -> Self {
        Self { links: found.links(model.language), found, stage, link: None }
    }

    pub(super) fn advance(&mut self) {
        (self.stage, self.link) = (self.stage.next().unwrap_or(self.stage), None);
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.stage <= Stage::Pattern && self.link.is_none()
    }

    /// Whether there is a chain on show, which the arrows then walk along.
    pub(super) fn has_links(&self) -> bool {
        self.stage >= Stage::Pattern && !self.links.is_empty()
    }

    /// Goes one slide back or forward, from the pattern through its links to the result.
    pub(super) fn steer(&mut self, action: Action) -> Next {
        let last = self.links.len() + 1;
        let now =
            if self.stage == Stage::Result { last } else { self.link.map_or(0, |link| link + 1) };
        let then = match action {
            Action::Left => now.saturating_sub(1),
            Action::Right => (now + 1).min(last),
            Action::First => 0,
            Action::Last => last - 1,
            _ => return Next::Ignored,
        };
        self.stage = if then == last { Stage::Result } else { Stage::Pattern };
        self.link = then.checked_sub(1).filter(|_| then < last);
        Next::Stay
    }

    /// Draws the present slide on a scene, and gives its title and words.
    pub(super) fn show(&self, scene: &mut Scene, model: &Model) -> Vec<Row> {
        let language = model.language;
        let slide = self.link.map_or_else(
            || self.found.slide(self.stage, language),
            |link| self.links[link].clone(),
        );
        if self.stage >= Stage::Pattern {
            scene.explain(&slide.marks, &self.found.position);
        } else {
            scene.mark(&slide.marks);
        }
        let count = self
            .link
            .map(|link| say!(language, teach::link, number = link + 1, total = self.links.len()));
        let under_title = count.map_or(Row::Blank, Row::faint);
        let mut rows =
            vec![Row::Text(self.found.title(self.stage, language), Ink::Accent), under_title];
        if self.stage == Stage::Result {
            rows.extend([
                Row::title(slide.text),
                Row::Blank,
                Row::faint(self.found.slide(Stage::Pattern, language).text),
            ]);
        } else {
            rows.push(Row::text(slide.text));
        }
        rows
    }

    pub(super) fn links_key(&self, model: &Model) -> Option<KeyHint> {
        self.has_links()
            .then(|| model.keys(Action::Left, Action::Right, say!(model.language, keys::follow)))
    }
}
