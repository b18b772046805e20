//! A forcing chain as it is told: assumptions, what follows from each, and the conclusion.

use super::net::{At, Fact, Net};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::{Cause, Claim, Inference};
use crate::logic::chain::narrator::{Narrator, draw};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

#[derive(Debug)]
pub(in crate::logic::chain) struct Proof {
    pub(super) conclusion: Fact,
    pub(super) form: Form,
    /// Each starts with its assumption.
    pub(super) branches: Vec<Vec<Inference>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// One branch, whose last inference contradicts an earlier one.
    Contradiction,
    /// A branch for each case, all ending in the conclusion.
    Cases(Split),
}

/// Cases of which one must be true.
#[derive(Clone, Copy, Debug)]
pub(super) enum Split {
    Cell(Cell),
    House(House, Digit),
    /// The candidate is true, or it is false.
    Either(Candidate),
}

impl Split {
    pub(super) fn cases(self, position: &Position) -> impl Iterator<Item = Fact> {
        let (digits, cells, denial) = match self {
            Self::Cell(cell) => (position.candidates(cell), CellSet::of(cell), None),
            Self::House(house, digit) => {
                (DigitSet::of(digit), position.places(digit) & house.cells(), None)
            }
            Self::Either(it) => (DigitSet::of(it.digit), CellSet::of(it.cell), Some(Fact::off(it))),
        };
        let in_cells = move |digit| cells.iter().map(move |cell| Candidate::new(cell, digit));
        digits.iter().flat_map(in_cells).map(Fact::on).chain(denial)
    }

    /// The candidates that would each be a case if they were open.
    pub(super) fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::in_cells(CellSet::of(cell)),
            Self::House(house, digit) => CandidateSet::of(DigitSet::of(digit), house.cells()),
            Self::Either(_) => CandidateSet::EMPTY,
        }
    }
}

impl Proof {
    pub(super) fn by_contradiction(net: &Net<'_>, ends: [At; 2]) -> Self {
        let conclusion = net.entry(0).fact.opposite();
        Self { conclusion, form: Form::Contradiction, branches: vec![net.inferences(&ends)] }
    }

    /// How many inferences a reader has to follow, nested ones too.
    pub(super) fn length(&self) -> usize {
        let nested = |inference: &Inference| match &inference.cause {
            Cause::Nested(proof) => proof.length(),
            _ => 0,
        };
        self.branches.iter().flatten().map(|inference| 1 + nested(inference)).sum()
    }

    /// Whether it is a contradiction among the candidates that its assumption itself excludes.
    pub(super) fn is_direct(&self) -> bool {
        let is_excluded = |inference: &Inference| matches!(inference.cause, Cause::Excluded(_));
        match (self.form, &self.branches[0][..]) {
            (Form::Contradiction, [_, between @ .., _]) => between.iter().all(is_excluded),
            _ => false,
        }
    }

    fn assumptions(&self) -> impl Iterator<Item = Claim> + Clone {
        self.branches.iter().map(|branch| branch[0].claim)
    }

    fn starts(&self) -> CellSet {
        self.assumptions().flat_map(|claim| claim.node.cells).collect()
    }

    /// Tells all but the conclusion, and returns the words and the marks for that.
    pub(in crate::logic::chain) fn tell(
        &self,
        narrator: &mut Narrator<'_>,
        nested: bool,
    ) -> (String, Marks) {
        let language = narrator.language;
        let opening = |text| {
            let aside = nested.then(|| say!(language, link::aside));
            language.paragraph(aside.into_iter().chain([text]))
        };
        let starts = Marks::default().cells(self.starts(), Role::Base);
        let conclusion = self.conclusion.claim().words(language);
        let Form::Cases(split) = self.form else {
            let (assumed, branch) = (self.conclusion.opposite().claim(), &self.branches[0]);
            let claim = assumed.words(language);
            narrator.aside(|narrator| {
                let text = opening(say!(language, link::suppose, claim));
                narrator.state(assumed, text, Marks::default());
                tell_clash(&branch[1..], narrator);
            });
            return (say!(language, forcing::refuted, conclusion), starts);
        };
        narrator.show(opening(self.options(split, language)), starts.clone());
        for (number, branch) in (1..).zip(&self.branches) {
            let (cases, claim) = (self.branches.len(), branch[0].claim.words(language));
            narrator.aside(|narrator| {
                let text = say!(language, forcing::case, number, cases, claim);
                narrator.state(branch[0].claim, text, Marks::default());
                branch[1..].iter().for_each(|inference| narrator.infer(inference));
            });
        }
        (say!(language, forcing::agreed, conclusion), starts)
    }

    /// "r1c1 must be 2, 5 or 7."
    fn options(&self, split: Split, language: Language) -> String {
        match split {
            Split::Cell(cell) => {
                let digits = language.or(self.assumptions().map(|claim| claim.node.digit));
                say!(language, forcing::cell_options, cell, digits)
            }
            Split::House(house, digit) => {
                let (house, cells) = (language.house(house), language.or(self.starts()));
                say!(language, forcing::house_options, house, digit, cells)
            }
            Split::Either(Candidate { cell, digit }) => {
                say!(language, forcing::either_option, cell, digit)
            }
        }
    }
}

/// Tells inferences of which the last is impossible.
fn tell_clash(inferences: &[Inference], narrator: &mut Narrator<'_>) {
    let Some((last, earlier)) = inferences.split_last() else { return };
    earlier.iter().for_each(|inference| narrator.infer(inference));
    if !matches!(last.cause, Cause::LastInCell | Cause::LastInHouse(_)) {
        narrator.infer(last);
    }
    let (language, (clash, marks)) = (narrator.language, clash(last, narrator.language));
    narrator.show(say!(language, forcing::impossible, clash), marks);
}

/// What goes wrong at `last`. An emptied cell or house is easier to see than the same thing
/// put as a candidate that is both true and false.
fn clash(last: &Inference, language: Language) -> (String, Marks) {
    let (digit, cell) = (last.claim.node.digit, language.and(last.claim.node.cells));
    let at_cell = Marks::default().cells(last.claim.node.cells, Role::Pivot);
    match last.cause {
        Cause::LastInCell => (say!(language, forcing::empty_cell, cell), at_cell),
        Cause::LastInHouse(house) => (
            say!(language, forcing::empty_house, house = language.house(house), digit),
            Marks::default().houses([house], Role::Pivot),
        ),
        _ => (say!(language, forcing::both_ways, cell, digit), at_cell),
    }
}

impl Reason for Proof {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, forcing::look, cells = language.and(self.starts()));
        Slide { text, marks: Marks::default().cells(self.starts(), Role::Area) }
    }

    fn argue(&self, _: &Step, _: &Position, language: Language) -> Slide {
        let conclusion = self.conclusion.claim().words(language);
        let claims = self.branches.iter().flatten().map(|inference| inference.claim);
        let mut marks = draw(claims);
        let text = match (self.form, self.branches[0].last()) {
            (Form::Contradiction, Some(last)) => {
                let (clash, at) = clash(last, language);
                marks = Marks { candidates: marks.candidates, ..at };
                let claim = self.conclusion.opposite().claim().words(language);
                say!(language, forcing::contradiction, claim, clash, conclusion)
            }
            (Form::Cases(split), _) => language.paragraph([
                self.options(split, language),
                say!(language, forcing::cases, conclusion),
            ]),
            (Form::Contradiction, None) => String::new(),
        };
        for Claim { node, .. } in self.assumptions() {
            marks = marks.digit(node.digit, node.cells, Role::Pivot);
        }
        Slide { text, marks }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let mut narrator = Narrator::new(position, language);
        let (text, focus) = self.tell(&mut narrator, false);
        narrator.state(self.conclusion.claim(), text, focus);
        narrator.into_slides()
    }

    fn variant(&self, language: Language) -> Option<String> {
        self.is_direct().then(|| say!(language, forcing::direct))
    }
}
