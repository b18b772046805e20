//! Tells a chain one inference at a time, with what is known so far drawn on the board.

use super::inference::{Cause, Claim, Inference, Node};
use crate::logic::{Marks, Position, Role, Slide};
use crate::rules;
use crate::text::{Language, say};

/// Writes the slides of a chain.
pub(super) struct Narrator<'a> {
    pub(super) position: &'a Position,
    pub(super) language: Language,
    /// What follows from the assumptions now in force.
    known: Vec<Claim>,
    slides: Vec<Slide>,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(position: &'a Position, language: Language) -> Self {
        Self { position, language, known: Vec::new(), slides: Vec::new() }
    }

    pub(super) fn into_slides(self) -> Vec<Slide> {
        self.slides
    }

    /// Runs `tell`, then forgets what it assumed and inferred.
    pub(super) fn aside(&mut self, tell: impl FnOnce(&mut Self)) {
        let before = self.known.len();
        tell(self);
        self.known.truncate(before);
    }

    /// Adds a slide that draws what is known, with the houses and cells of `focus`.
    pub(super) fn show(&mut self, text: String, focus: Marks) {
        let Marks { candidates, .. } = draw(self.known.iter().copied());
        self.slides.push(Slide { text, marks: Marks { candidates, ..focus } });
    }

    /// Draws `claim` from the next slide on.
    pub(super) fn learn(&mut self, claim: Claim) {
        self.known.push(claim);
    }

    /// Adds a slide on which `claim` becomes known, and stands out.
    pub(super) fn state(&mut self, claim: Claim, text: String, focus: Marks) {
        self.learn(claim);
        self.show(text, focus.cells(claim.node.cells, Role::Pivot));
    }

    pub(super) fn infer(&mut self, Inference { claim, cause }: &Inference) {
        let (language, node) = (self.language, claim.node);
        let then = claim.words(language);
        let (text, focus) = match *cause {
            Cause::Assumed => (say!(language, link::suppose, claim = then), Marks::default()),
            Cause::Excluded(by) => self.excluded(node, by),
            Cause::LastInCell => (self.last_in_cell(node), Marks::default()),
            Cause::LastInHouse(house) => {
                let cells = (self.position.places(node.digit) & house.cells()) - node.cells;
                let focus = Marks::default().houses([house], Role::Area).cells(cells, Role::Base);
                let (digit, house) = (node.digit, language.house(house));
                if cells.is_empty() {
                    (say!(language, link::only_place, house, digit, then), focus)
                } else {
                    let premise = Node { digit, cells }.off().words(language);
                    (say!(language, link::last_place, premise, then, house, digit), focus)
                }
            }
            Cause::AlmostLocked { cells, digits, lost } => {
                let focus = Marks::default().cells(cells, Role::Base);
                let (number, cells, digits) =
                    (cells.len(), language.and(cells), language.and(digits));
                (say!(language, link::almost_locked, number, cells, digits, lost, then), focus)
            }
            Cause::Pattern(pattern) => (pattern.words(then, language), pattern.marks()),
            Cause::Nested(ref proof) => {
                let (text, focus) = proof.tell(self, true);
                (language.paragraph([text, say!(language, link::resume)]), focus)
            }
        };
        self.state(*claim, text, focus);
    }

    fn excluded(&self, node: Node, by: Node) -> (String, Marks) {
        let language = self.language;
        if node.cells != by.cells {
            return self.because_apart(by, node, node.off().words(language));
        }
        let premise = by.on().words(language);
        let focus = Marks::default().cells(by.cells, Role::Base);
        (say!(language, link::same_cell, premise, digit = node.digit), focus)
    }

    /// That if `by` is true `then` follows, because it rules out `node` in other cells.
    pub(super) fn because_apart(&self, by: Node, node: Node, then: String) -> (String, Marks) {
        let (language, rules) = (self.language, self.position.rules());
        let premise = by.on().words(language);
        let focus = Marks::default().cells(by.cells, Role::Base);
        let reason = match by.candidate().zip(node.candidate()) {
            Some((one, other)) => rules.why_not_both(one, other),
            None => rules.why_apart(node.cells | by.cells),
        };
        match reason {
            Some(rules::Cause::House(shared)) => {
                let house = language.house(shared);
                let text = say!(language, link::same_house, premise, then, house);
                (text, focus.houses([shared], Role::Area))
            }
            Some(rules::Cause::Clue(clue)) => {
                let clue = rules.clue(clue).name(language);
                (say!(language, link::by_clue, premise, then, clue), focus)
            }
            None => (say!(language, link::they_see, premise, then), focus),
        }
    }

    fn last_in_cell(&self, Node { digit, cells }: Node) -> String {
        let language = self.language;
        let others = cells.iter().flat_map(|cell| self.position.candidates(cell).without(digit));
        let (count, cell, others) =
            (others.clone().count(), language.and(cells), language.or(others));
        match count {
            0 => say!(language, link::only_candidate, cell, digit),
            _ => say!(language, link::last_candidate, count, cell, others, digit),
        }
    }
}

/// Marks the candidates of each claim as on or off.
pub(super) fn draw(claims: impl IntoIterator<Item = Claim>) -> Marks {
    claims.into_iter().fold(Marks::default(), |marks, Claim { node, holds }| {
        marks.digit(node.digit, node.cells, if holds { Role::On } else { Role::Off })
    })
}

impl Claim {
    /// "r1c1 is 5", "neither r1c1 nor r1c2 is 5"
    pub(super) fn words(self, language: Language) -> String {
        let Node { digit, cells } = self.node;
        match (self.holds, &cells.iter().collect::<Vec<_>>()[..]) {
            (true, [cell]) => say!(language, claim::is, cell, digit),
            (true, _) => say!(language, claim::one_is, cells = language.and(cells), digit),
            (false, [cell]) => say!(language, claim::is_not, cell, digit),
            (false, [first, second]) => say!(language, claim::neither_is, first, second, digit),
            (false, _) => say!(language, claim::none_is, cells = language.and(cells), digit),
        }
    }
}
