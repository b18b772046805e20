//! How an alternating inference chain is explained.

use super::chain::{Chain, Link, Shape};
use crate::board::{Candidate, Digit, DigitSet};
use crate::logic::chain::inference::Node;
use crate::logic::chain::narrator::{Narrator, draw, look_from};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

impl Chain {
    /// What follows once the chain has been walked from end to end.
    fn moral(&self, position: &Position, language: Language) -> String {
        let [first, last] = self.ends();
        let (one, other) = (first.on().words(language), last.on().words(language));
        let victims = self.eliminations(position);
        match self.shape {
            Shape::Loop => {
                let examples = victims.iter().filter_map(|it| self.loop_example(it, language));
                let moral = say!(language, linear::loop_moral);
                language.paragraph([moral].into_iter().chain(examples.take(1)))
            }
            Shape::RemotePair => {
                let (digit, partner) = (first.digit, self.links[0].to.digit);
                let ends = language.and(first.cells | last.cells);
                say!(language, linear::remote_moral, ends, digit, partner)
            }
            Shape::Open if first == last => say!(language, linear::round_moral, one),
            Shape::Open if first.digit == last.digit => {
                let (digit, cells) = (first.digit, victims.cells(first.digit));
                let (count, cells) = (cells.len(), language.and(cells));
                say!(language, linear::digit_moral, count, one, other, cells, digit)
            }
            Shape::Open => {
                let digits = Digit::all().filter(|&digit| !victims.cells(digit).is_empty());
                let victims = language.and(digits.map(|digit| {
                    let cells = language.and(victims.cells(digit));
                    say!(language, linear::digit_in, digit, cells)
                }));
                say!(language, linear::mixed_moral, one, other, victims)
            }
        }
    }

    /// Why a loop removes `victim` whichever way round it is true.
    fn loop_example(&self, victim: Candidate, language: Language) -> Option<String> {
        let threat = |end: fn(&Link) -> Node| {
            let node = self.links.iter().map(end).find(|node| node.excludes(victim.into()))?;
            Some(node.on().words(language))
        };
        let (one, other) = (threat(|link| link.to)?, threat(|link| link.from)?);
        let then = Node::from(victim).off().words(language);
        Some(say!(language, linear::loop_example, one, other, then))
    }

    fn focus(&self) -> Marks {
        let [first, last] = self.ends();
        let cells = if self.shape == Shape::Loop { self.cells() } else { first.cells | last.cells };
        Marks::default().cells(cells, Role::Pivot)
    }
}

impl Reason for Chain {
    fn look(&self, _: &Position, language: Language) -> Slide {
        look_from(self.ends()[0].cells, language)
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
        let chain = draw(self.inferences().iter().map(|inference| inference.claim));
        let text = language.paragraph([summary, self.moral(position, language)]);
        Slide { text, marks: Marks { candidates: chain.candidates, ..self.focus() } }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let mut narrator = Narrator::new(position, language);
        self.inferences().iter().for_each(|inference| narrator.infer(inference));
        let [first, last] = self.ends();
        if self.shape == Shape::Loop {
            let (premise, then) = (last.on().words(language), first.off().words(language));
            let focus = Marks::default().cells(last.cells, Role::Base);
            narrator.state(first.off(), say!(language, linear::closing, premise, then), focus);
        }
        narrator.show(self.moral(position, language), self.focus());
        narrator.into_slides()
    }

    fn variant(&self, language: Language) -> Option<String> {
        let digit = self.ends()[0].digit;
        let one_digit = self.links.iter().all(|link| link.to.digit == digit);
        match self.shape {
            Shape::Loop if self.links.iter().any(|link| !link.is_plain()) => {
                Some(say!(language, linear::grouped_loop))
            }
            Shape::Loop if one_digit => Some(say!(language, linear::x_cycle)),
            Shape::Loop => Some(say!(language, linear::continuous_loop)),
            Shape::Open | Shape::RemotePair => None,
        }
    }
}
