//! A chain as it is written down: numbered lines, each with a slide, and an outline of them all.

use super::inference::{Claim, Node};
use crate::board::{Candidate, CellSet};
use crate::logic::letters::{Letters, slashed};
use crate::logic::{Marks, Role, Slide};
use crate::scene::Link;
use crate::text::{Language, say};

pub(super) struct Script {
    pub(super) language: Language,
    pub(super) slides: Vec<Slide>,
    /// What each line comes to, without its reasons.
    pub(super) outline: Vec<String>,
    /// The arrows of every line so far.
    pub(super) arrows: Vec<Link>,
    pub(super) letters: Letters,
    lines: usize,
}

impl Script {
    pub(super) fn new(language: Language) -> Self {
        let (slides, outline, arrows) = Default::default();
        Self { language, slides, outline, arrows, letters: Letters::default(), lines: 0 }
    }

    /// "r1c1(b) is 5"
    pub(super) fn words(&mut self, claim: Claim) -> String {
        claim.worded(self.letters.name(claim.node.cells), self.language)
    }

    /// A slide that has no number and no place in the outline.
    pub(super) fn remark(&mut self, text: String, marks: Marks) {
        self.arrows.extend(&marks.links);
        self.slides.push(Slide { text, marks: self.letters.label(marks) });
    }

    /// The next numbered line, which comes to `then`.
    pub(super) fn line(&mut self, text: String, then: &str, marks: Marks) {
        self.lines += 1;
        let (language, number) = (self.language, self.lines);
        self.outline.push(say!(language, outline::then, number, then));
        self.remark(say!(language, link::numbered, number, text), marks);
    }
}

/// An arrow between two nodes. That of a group goes to its first cell.
pub(super) fn arrow(from: Node, to: Node, strong: bool) -> Option<Link> {
    let end = |node: Node| Some(Candidate::new(node.cells.first()?, node.digit));
    Some(Link { from: end(from)?, to: end(to)?, strong })
}

/// Marks the candidates of each claim: as `truth` if it holds, and else as off.
pub(super) fn draw(claims: impl IntoIterator<Item = Claim>, truth: Role) -> Marks {
    claims.into_iter().fold(Marks::default(), |marks, Claim { node, holds }| {
        marks.digit(node.digit, node.cells, if holds { truth } else { Role::Off })
    })
}

impl Claim {
    /// "r1c1 is 5", where there are no letters.
    pub(super) fn words(self, language: Language) -> String {
        self.worded(slashed(self.node.cells), language)
    }

    fn worded(self, name: String, language: Language) -> String {
        let (digit, is_group) = (self.node.digit, CellSet::sole(self.node.cells).is_none());
        match (self.holds, is_group) {
            (true, false) => say!(language, claim::is, cell = name, digit),
            (true, true) => say!(language, claim::one_is, cells = name, digit),
            (false, false) => say!(language, claim::is_not, cell = name, digit),
            (false, true) => say!(language, claim::none_is, cells = name, digit),
        }
    }
}
