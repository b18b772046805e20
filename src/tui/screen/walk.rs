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
    pattern: Slide,
    links: Vec<Slide>,
    /// The link being shown, between the pattern and the result.
    link: Option<usize>,
    /// The meanings of the words that the player meets for the first time on this slide.
    footnotes: Vec<String>,
}

impl Walk {
    pub(super) fn new(found: Found, stage: Stage, model: &mut Model) -> Self {
        let (pattern, links) = (found.pattern(model.language), found.links(model.language));
        let mut walk = Self { found, stage, pattern, links, link: None, footnotes: Vec::new() };
        walk.turn_to(stage, None, model);
        walk
    }

    fn turn_to(&mut self, stage: Stage, link: Option<usize>, model: &mut Model) {
        (self.stage, self.link) = (stage, link);
        self.footnotes = model.glossary.introduce(&self.slide(model).text, model.language);
    }

    pub(super) fn advance(&mut self, model: &mut Model) {
        if let Some(stage) = self.stage.next() {
            self.turn_to(stage, None, model);
        }
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.stage <= Stage::Pattern && self.link.is_none()
    }

    /// Whether there is a chain on show, which the arrows then walk along.
    pub(super) fn has_links(&self) -> bool {
        self.stage >= Stage::Pattern && !self.links.is_empty()
    }

    /// Goes one slide back or forward, from the pattern through its links to the result.
    pub(super) fn steer(&mut self, action: Action, model: &mut Model) -> Next {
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
        let stage = if then == last { Stage::Result } else { Stage::Pattern };
        self.turn_to(stage, then.checked_sub(1).filter(|_| then < last), model);
        Next::Stay
    }

    fn slide(&self, model: &Model) -> Slide {
        match (self.link, self.stage) {
            (Some(link), _) => self.links[link].clone(),
            (None, Stage::Pattern) => self.pattern.clone(),
            (None, stage) => self.found.slide(stage, model.language),
        }
    }

    /// Draws the present slide on a scene, and gives its title and words.
    pub(super) fn show(&self, scene: &mut Scene, model: &Model) -> Vec<Row> {
        let (language, slide) = (model.language, self.slide(model));
        scene.explain(&slide.marks, &self.found.position);
        let count = self
            .link
            .map(|link| say!(language, teach::link, number = link + 1, total = self.links.len()));
        let under_title = count.map_or(Row::Blank, Row::faint);
        let mut rows =
            vec![Row::Text(self.found.title(self.stage, language), Ink::Accent), under_title];
        if self.stage == Stage::Result {
            rows.push(Row::title(slide.text));
            rows.extend(self.found.step.opening(language).map(Row::text));
            rows.extend([Row::Blank, Row::faint(self.found.slide(Stage::Pattern, language).text)]);
        } else {
            rows.push(Row::text(slide.text));
        }
        if self.has_links() && self.link.is_none() {
            let reasons = self.links.iter().map(|link| Row::faint(&link.text));
            rows.push(Row::IfRoom([Row::Blank].into_iter().chain(reasons).collect()));
        }
        rows.extend(self.footnotes.iter().flat_map(|note| [Row::Blank, Row::faint(note)]));
        rows
    }

    pub(super) fn links_key(&self, model: &Model) -> Option<KeyHint> {
        self.has_links()
            .then(|| model.keys(Action::Left, Action::Right, say!(model.language, keys::follow)))
    }
}
