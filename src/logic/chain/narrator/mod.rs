//! Tells a chain one inference a line, with what is known so far drawn on the board.
//!
//! That a true candidate rules out its neighbours is plain to see, and makes up most of a long
//! chain. So such an exclusion can go untold: the line that uses it names the true candidate.

mod proof;

use super::inference::{Cause, Claim, Inference, Node};
use super::script::{Script, arrow, draw};
use crate::board::{Candidate, CellSet};
use crate::logic::{Marks, Position, Role};
use crate::rules;
use crate::text::{Language, say};

/// Which exclusions go untold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Untold {
    /// Those that leave a cell one candidate.
    InCells,
    /// Also those that leave a house one place.
    Anywhere,
}

pub(super) struct Narrator<'a> {
    position: &'a Position,
    pub(super) script: Script,
    /// The role of what follows from the assumptions.
    truth: Role,
    untold: Untold,
    /// What follows from the assumptions now in force, and the node behind it if it went untold.
    known: Vec<(Claim, Option<Node>)>,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(
        position: &'a Position,
        language: Language,
        truth: Role,
        untold: Untold,
    ) -> Self {
        Self { position, script: Script::new(language), truth, untold, known: Vec::new() }
    }

    /// Runs `tell`, then forgets what it assumed and inferred.
    fn aside(&mut self, tell: impl FnOnce(&mut Self)) {
        let before = self.known.len();
        tell(self);
        self.known.truncate(before);
    }

    /// Draws `claim` from the next slide on, and gives its words.
    pub(super) fn learn(&mut self, claim: Claim) -> String {
        self.known.push((claim, None));
        self.script.words(claim)
    }

    /// `focus`, with the candidates that are known.
    fn drawing(&self, focus: Marks) -> Marks {
        let known = draw(self.known.iter().map(|&(claim, _)| claim), self.truth);
        Marks { candidates: known.candidates, ..focus }
    }

    /// Tells what follows from the claims learnt so far. With `clashes`, the last inference
    /// contradicts an earlier claim, and the answer is what goes wrong.
    pub(super) fn follow(&mut self, inferences: &[Inference], clashes: bool) -> Option<String> {
        let is_clash = |n: usize| clashes && n + 1 == inferences.len();
        let needs: Vec<_> =
            inferences.iter().enumerate().map(|(n, it)| self.needs(it, is_clash(n))).collect();
        let mut clash = None;
        for (n, inference) in inferences.iter().enumerate() {
            let node = inference.claim.node;
            let uses_it = |later: usize| {
                let in_cell = matches!(inferences[later].cause, Cause::LastInCell);
                (in_cell || self.untold == Untold::Anywhere)
                    && needs[later].iter().any(|&needed| covers(node, needed))
            };
            match inference.cause {
                Cause::Excluded(by)
                    if self.is_plain(by, node) && (n + 1..inferences.len()).any(uses_it) =>
                {
                    self.known.push((inference.claim, Some(by)));
                }
                _ if is_clash(n) => clash = Some(self.clash(inference, &needs[n])),
                _ => self.infer(inference, &needs[n]),
            }
        }
        clash
    }

    /// The candidates that must be false to leave a last one, or to leave `none`.
    fn needs(&self, Inference { claim, cause }: &Inference, none: bool) -> Vec<Candidate> {
        let (Node { digit, cells }, position) = (claim.node, self.position);
        let mut all: Vec<_> = match *cause {
            Cause::LastInCell => (cells.iter())
                .flat_map(|cell| position.candidates(cell).iter().map(move |it| (cell, it)))
                .collect(),
            Cause::LastInHouse(house) => {
                (position.places(digit) & house.cells()).iter().map(|cell| (cell, digit)).collect()
            }
            Cause::Clue { ref premises, .. } => {
                return premises
                    .iter()
                    .filter(|it| !it.holds)
                    .filter_map(|it| it.node.candidate())
                    .collect();
            }
            _ => Vec::new(),
        };
        all.retain(|&(cell, other)| none || other != digit || !cells.contains(cell));
        all.into_iter().map(|(cell, digit)| Candidate::new(cell, digit)).collect()
    }

    /// Whether `by` rules out `node` by sharing a cell or a house, which needs no saying.
    fn is_plain(&self, by: Node, node: Node) -> bool {
        by.cells == node.cells || matches!(self.why_apart(by, node), Some(rules::Cause::House(_)))
    }

    fn why_apart(&self, by: Node, node: Node) -> Option<rules::Cause> {
        match by.candidate().zip(node.candidate()) {
            Some((one, other)) => self.position.rules().why_not_both(one, other),
            None => self.position.rules().why_apart(node.cells | by.cells),
        }
    }

    /// The told claims that make `needs` false, in words, with arrows from them and on to `last`.
    /// The true candidates that `cause` rests on come first.
    fn premises(
        &mut self,
        cause: &Cause,
        needs: &[Candidate],
        last: Option<Node>,
    ) -> (String, Marks) {
        let (mut premises, mut marks) = (Vec::new(), Marks::default());
        if let Cause::Clue { cells, premises: all, .. } = cause {
            premises.extend(all.iter().filter(|it| it.holds));
            let arrows = premises.iter().filter_map(|it: &Claim| arrow(it.node, last?, true));
            marks = marks.cells(*cells, Role::Area).linked(arrows);
        }
        let is_needed = |claim: Claim| needs.iter().any(|&needed| covers(claim.node, needed));
        for &(claim, by) in self.known.iter().filter(|(it, _)| !it.holds && is_needed(*it)) {
            let premise = by.map_or(claim, Node::on);
            marks = (marks.cells(premise.node.cells, Role::Base))
                .linked(by.and_then(|by| arrow(by, claim.node, false)))
                .linked(last.and_then(|last| arrow(claim.node, last, true)));
            premises.extend((!premises.contains(&premise)).then_some(premise));
        }
        let words: Vec<_> = premises.into_iter().map(|it| self.script.words(it)).collect();
        (self.script.language.all_of(words), marks)
    }

    fn infer(&mut self, Inference { claim, cause }: &Inference, needs: &[Candidate]) {
        let (language, node) = (self.script.language, claim.node);
        let side_trip = match cause {
            Cause::Nested(proof) => Some(proof.tell_aside(self)),
            _ => None,
        };
        let (premise, used) = self.premises(cause, needs, Some(node));
        let (then, digit) = (self.learn(*claim), node.digit);
        let (text, focus) = match *cause {
            Cause::Assumed => (say!(language, link::suppose, claim = then), used),
            Cause::Excluded(by) => self.excluded(by, node, &then),
            Cause::LastInCell if needs.is_empty() => {
                (say!(language, link::only_candidate, then), used)
            }
            Cause::LastInCell => (say!(language, link::last_candidate, premise, then), used),
            Cause::LastInHouse(house) => {
                let (focus, house) = (used.houses([house], Role::Area), language.house(house));
                match needs.is_empty() {
                    true => (say!(language, link::only_place, house, digit, then), focus),
                    false => (say!(language, link::last_place, premise, then, house, digit), focus),
                }
            }
            Cause::AlmostLocked { cells, digits, lost } => {
                let gone = Node { digit: lost, cells: cells & self.position.places(lost) };
                let focus = used.cells(cells, Role::Base).linked(arrow(gone, node, true));
                let (number, premise) = (cells.len(), self.script.words(gone.off()));
                let (cells, digits) = (language.and(cells), language.and(digits));
                (say!(language, link::almost_locked, premise, then, number, cells, digits), focus)
            }
            Cause::Clue { clue, .. } => {
                let clue = self.position.rules().clue(clue).name(language);
                match premise.is_empty() {
                    true => (say!(language, clue::by_now, clue, then), used),
                    false => (say!(language, link::by_clue, premise, then, clue), used),
                }
            }
            Cause::Pattern(pattern) => (pattern.words(then.clone(), language), pattern.marks()),
            Cause::Nested(_) => {
                let (text, focus) = side_trip.unwrap_or_default();
                (language.paragraph([text, say!(language, link::resume)]), focus)
            }
        };
        let marks = self.drawing(focus.cells(node.cells, Role::Pivot));
        self.script.line(text, &then, marks);
    }

    /// That if `by` is true `then` follows, because it rules out `node`.
    fn excluded(&mut self, by: Node, node: Node, then: &str) -> (String, Marks) {
        let (language, premise) = (self.script.language, self.script.words(by.on()));
        let focus = Marks::default().cells(by.cells, Role::Base).linked(arrow(by, node, false));
        if by.cells == node.cells {
            return (say!(language, link::same_cell, premise, then), focus);
        }
        match self.why_apart(by, node) {
            Some(rules::Cause::House(shared)) => {
                let house = language.house(shared);
                let text = say!(language, link::same_house, premise, then, house);
                (text, focus.houses([shared], Role::Area))
            }
            Some(rules::Cause::Clue(clue)) => {
                let clue = self.position.rules().clue(clue).name(language);
                (say!(language, link::by_clue, premise, then, clue), focus)
            }
            None => (say!(language, link::they_see, premise, then), focus),
        }
    }

    /// Tells the impossible `last`, and says what goes wrong. An emptied cell or house is easier
    /// to see than the same thing put as a candidate that is both true and false.
    fn clash(&mut self, last: &Inference, needs: &[Candidate]) -> String {
        let (language, Node { digit, cells }) = (self.script.language, last.claim.node);
        let (premise, used) = self.premises(&last.cause, needs, None);
        let (then, focus) = match last.cause {
            Cause::LastInCell => {
                let cell = self.script.letters.name(cells);
                (say!(language, forcing::empty_cell, cell), used.cells(cells, Role::Pivot))
            }
            Cause::LastInHouse(house) => {
                let places: CellSet = needs.iter().map(|needed| needed.cell).collect();
                let focus = used.houses([house], Role::Area).cells(places, Role::Pivot);
                (say!(language, forcing::empty_house, house = language.house(house), digit), focus)
            }
            Cause::Clue { clue, breaks: true, .. } => {
                let clue = self.position.rules().clue(clue).name(language);
                (say!(language, clue::cannot_be_met, clue), used)
            }
            _ => {
                self.infer(last, needs);
                let cell = self.script.letters.name(cells);
                return say!(language, forcing::both_ways, cell, digit);
            }
        };
        let marks = self.drawing(focus);
        self.script.line(say!(language, link::clash, premise, then), &then, marks);
        then
    }
}

fn covers(node: Node, candidate: Candidate) -> bool {
    node.digit == candidate.digit && node.cells.contains(candidate.cell)
}
