//! How an alternating inference chain is explained.

use super::chain::{Chain, Link, Shape};
use crate::board::{Candidate, DigitSet};
use crate::logic::chain::inference::Node;
use crate::logic::chain::narrator::{Narrator, draw};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

impl Chain {
    /// What follows once the chain has been walked. `either` says that one of two ends is true.
    fn moral(&self, either: String, position: &Position, language: Language) -> String {
        let [first, last] = self.ends();
        let victims = self.eliminations(position);
        match self.shape {
            Shape::Loop => {
                let examples =
                    victims.iter().filter_map(|it| self.loop_example(it, position, language));
                let moral = say!(language, linear::loop_moral);
                language.paragraph([moral].into_iter().chain(examples.take(1)))
            }
            Shape::RemotePair => {
                let (digit, partner) = (first.digit, self.links[0].to.digit);
                let ends = language.and(first.cells | last.cells);
                say!(language, linear::remote_moral, ends, digit, partner)
            }
            Shape::Open if first == last => {
                say!(language, linear::round_moral, claim = first.on().words(language))
            }
            Shape::Open if first.digit == last.digit => {
                let (digit, cells) = (first.digit, victims.cells(first.digit));
                let (count, cells) = (cells.len(), language.and(cells));
                let moral = say!(language, linear::digit_moral, count, cells, digit);
                language.paragraph([either, moral])
            }
            Shape::Open => {
                let digits = victims.digits().iter();
                let victims = language.and(digits.map(|digit| {
                    let cells = language.and(victims.cells(digit));
                    say!(language, linear::digit_in, digit, cells)
                }));
                language.paragraph([either, say!(language, linear::mixed_moral, victims)])
            }
        }
    }

    /// Why a loop removes `victim` whichever way round it is true.
    fn loop_example(
        &self,
        victim: Candidate,
        position: &Position,
        language: Language,
    ) -> Option<String> {
        let threat = |end: fn(&Link) -> Node| {
            let node =
                self.links.iter().map(end).find(|node| node.victims(position).contains(victim))?;
            Some(node.on().words(language))
        };
        let (one, other) = (threat(|link| link.to)?, threat(|link| link.from)?);
        let then = Node::from(victim).off().words(language);
        Some(say!(language, linear::loop_example, one, other, then))
    }

    /// A slide for each cell of a remote pair, whose two inferences are plain enough as one.
    fn alternate(&self, narrator: &mut Narrator<'_>) {
        let language = narrator.language;
        let mut before: Option<Node> = None;
        for &Link { from, to, .. } in &self.links {
            let then = to.on().words(language);
            let (text, focus) = match before.replace(to) {
                None => {
                    let focus = Marks::default().cells(to.cells, Role::Base);
                    (say!(language, link::suppose, claim = then), focus)
                }
                Some(before) => narrator.because_apart(before, from, then),
            };
            narrator.learn(from.off());
            narrator.state(to.on(), text, focus);
        }
    }

    fn focus(&self) -> Marks {
        let [first, last] = self.ends();
        let cells = if self.shape == Shape::Loop { self.cells() } else { first.cells | last.cells };
        Marks::default().cells(cells, Role::Pivot)
    }
}

impl Reason for Chain {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let first = self.ends()[0];
        let text = say!(language, linear::look, claim = first.off().words(language));
        Slide { text, marks: Marks::default().cells(first.cells, Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let [first, last] = self.ends();
        let (start, end) = (first.off().words(language), last.on().words(language));
        let summary = match self.shape {
            Shape::Open => say!(language, linear::open, start, end),
            Shape::Loop => say!(language, linear::closed, start),
            Shape::RemotePair => {
                let digits = language.and(DigitSet::of(first.digit).with(self.links[0].to.digit));
                say!(language, linear::remote, digits)
            }
        };
        let moral = self.moral(say!(language, linear::one_end), position, language);
        let chain = draw(self.inferences().iter().map(|inference| inference.claim));
        let marks = Marks { candidates: chain.candidates, ..self.focus() };
        Slide { text: language.paragraph([summary, moral]), marks }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let mut narrator = Narrator::new(position, language);
        match self.shape {
            Shape::RemotePair => self.alternate(&mut narrator),
            _ => self.inferences().iter().for_each(|inference| narrator.infer(inference)),
        }
        let [first, last] = self.ends();
        let (one, other) = (first.on().words(language), last.on().words(language));
        if self.shape == Shape::Loop {
            let then = first.off().words(language);
            let text = say!(language, linear::closing, premise = other, then);
            narrator.state(first.off(), text, Marks::default().cells(last.cells, Role::Base));
        }
        let either = say!(language, linear::either_end, one, other);
        narrator.show(self.moral(either, position, language), self.focus());
        narrator.into_slides()
    }

    fn variant(&self, language: Language) -> Option<String> {
        (self.shape == Shape::Loop).then(|| {
            if !self.links.iter().all(Link::is_plain) {
                say!(language, linear::grouped_loop)
            } else if self.has_one_digit() {
                say!(language, linear::x_cycle)
            } else if self.is_bivalue() {
                say!(language, linear::xy_cycle)
            } else {
                say!(language, linear::continuous_loop)
            }
        })
    }
}
