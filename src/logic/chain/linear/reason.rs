//! How an alternating inference chain is explained.

use super::chain::{Chain, Link, Shape};
use crate::board::{Candidate, DigitSet};
use crate::logic::chain::inference::{Cause, Inference, Node};
use crate::logic::chain::narrator::{Narrator, Untold};
use crate::logic::chain::script::{Script, draw};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

impl Chain {
    /// A chain that comes back to its start refutes all that it supposed on the way.
    fn truth(&self) -> Role {
        let [first, last] = self.ends();
        if first == last { Role::Supposed } else { Role::On }
    }

    fn script(&self, position: &Position, language: Language) -> Script {
        let mut narrator = Narrator::new(position, language, self.truth(), Untold::InCells);
        let ([first, last], mut inferences) = (self.ends(), self.inferences());
        if self.shape == Shape::Loop {
            inferences.push(Inference { claim: first.off(), cause: Cause::Excluded(last) });
        }
        let claim = narrator.learn(first.off());
        narrator.script.outline.push(say!(language, outline::suppose, claim));
        narrator.follow(&inferences[1..], false);
        narrator.script
    }

    /// What the lines come to, short of naming what it removes.
    fn moral(&self, script: &mut Script) -> String {
        let ([first, last], language) = (self.ends(), script.language);
        let [one, other] = [first, last].map(|end| script.letters.name(end.cells));
        match self.shape {
            Shape::Loop => say!(language, linear::loop_moral),
            Shape::RemotePair => {
                let (digit, partner) = (first.digit, self.links[0].to.digit);
                say!(language, linear::remote_moral, one, other, digit, partner)
            }
            Shape::Open if first == last => say!(language, linear::round_moral),
            Shape::Open if first.digit == last.digit => {
                say!(language, linear::digit_moral, one, other, digit = first.digit)
            }
            Shape::Open => {
                let [one, other] = [first, last].map(|end| script.words(end.on()));
                say!(language, linear::mixed_moral, one, other)
            }
        }
    }

    /// What it places or removes, and why.
    fn conclusion(&self, position: &Position, script: &mut Script) -> String {
        let ([first, last], language) = (self.ends(), script.language);
        let victims = self.eliminations(position);
        if self.shape == Shape::Loop {
            let example = victims.iter().find_map(|it| self.loop_example(it, position, script));
            return example.unwrap_or_default();
        }
        if first == last && self.shape == Shape::Open {
            return say!(language, forcing::refuted, conclusion = script.words(first.on()));
        }
        let victims = language.and(victims.digits().iter().map(|digit| {
            say!(language, linear::digit_in, digit, cells = language.and(victims.cells(digit)))
        }));
        say!(language, linear::either_way, victims)
    }

    /// Why a loop removes `victim` whichever way round it is true.
    fn loop_example(
        &self,
        victim: Candidate,
        position: &Position,
        script: &mut Script,
    ) -> Option<String> {
        let language = script.language;
        let mut threat = |end: fn(&Link) -> Node| {
            let mut nodes = self.links.iter().map(end);
            Some(script.words(nodes.find(|node| node.victims(position).contains(victim))?.on()))
        };
        let (one, other) = (threat(|link| link.to)?, threat(|link| link.from)?);
        let then = Node::from(victim).off().words(language);
        Some(say!(language, linear::loop_example, one, other, then))
    }

    /// The whole chain, with its ends picked out.
    fn marks(&self, script: &Script) -> Marks {
        let [first, last] = self.ends();
        let ends = if self.shape == Shape::Loop { self.cells() } else { first.cells | last.cells };
        let chain = draw(self.inferences().iter().map(|inference| inference.claim), self.truth());
        let marks = chain.cells(self.cells(), Role::Base).cells(ends, Role::Pivot);
        script.letters.label(marks.linked(script.arrows.iter().copied()))
    }
}

impl Reason for Chain {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let first = self.ends()[0];
        let text = say!(language, linear::look, claim = first.off().words(language));
        Slide { text, marks: Marks::default().cells(first.cells, Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let ([first, last], mut script) = (self.ends(), self.script(position, language));
        let (start, end) = (script.words(first.off()), script.words(last.on()));
        let summary = match self.shape {
            Shape::Open => say!(language, linear::open, start, end),
            Shape::Loop => say!(language, linear::closed, start),
            Shape::RemotePair => {
                let digits = language.and(DigitSet::of(first.digit).with(self.links[0].to.digit));
                say!(language, linear::remote, digits)
            }
        };
        let text = language.paragraph([summary, self.moral(&mut script)]);
        Slide { text, marks: self.marks(&script) }
    }

    fn outline(&self, position: &Position, language: Language) -> Vec<String> {
        let mut script = self.script(position, language);
        let moral = self.moral(&mut script);
        [script.outline, vec![moral]].concat()
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let mut script = self.script(position, language);
        let (text, marks) = (self.conclusion(position, &mut script), self.marks(&script));
        // What was only supposed has just been called false, so it is no longer drawn.
        let marks = if self.truth() == Role::Supposed {
            self.look(position, language).marks
        } else {
            marks
        };
        script.remark(text, marks);
        script.slides
    }

    fn length(&self) -> usize {
        self.links.len()
    }

    fn own_title(&self, language: Language) -> Option<String> {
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
