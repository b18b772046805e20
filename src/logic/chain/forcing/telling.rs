//! How a forcing chain is explained.

use std::sync::Arc;

use super::proof::{Form, Proof, Split};
use super::{DYNAMIC_CHAIN, cheapest};
use crate::board::{Candidate, CellSet};
use crate::logic::chain::inference::{Cause, Claim};
use crate::logic::chain::narrator::{Narrator, Untold};
use crate::logic::chain::script::{Script, draw};
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

/// More arrows than this hide the board, so a longer proof shows them a line at a time only.
const MOST_ARROWS: usize = 30;

impl Proof {
    fn assumptions(&self) -> impl Iterator<Item = Claim> + Clone {
        self.branches.iter().map(|branch| branch[0].claim)
    }

    fn starts(&self) -> CellSet {
        self.assumptions().flat_map(|claim| claim.node.cells).collect()
    }

    /// All its lines, and the gist of them, which keeps the conclusion back.
    fn script(&self, position: &Position, language: Language) -> (Script, String) {
        let mut narrator = Narrator::new(position, language, Role::Supposed, Untold::Anywhere);
        let gist = self.tell(&mut narrator, String::new());
        (narrator.script, gist)
    }

    /// Tells it as a side trip in another proof, and returns its conclusion and the marks for that.
    pub(in crate::logic::chain) fn tell_aside(
        &self,
        narrator: &mut Narrator<'_>,
    ) -> (String, Marks) {
        let outlined = narrator.script.outline.len();
        self.tell(narrator, say!(narrator.script.language, link::aside));
        narrator.script.outline.truncate(outlined);
        (self.verdict(&mut narrator.script), Marks::default().cells(self.starts(), Role::Base))
    }

    /// Tells all but the conclusion, starting with the words of `preface`, and returns the gist.
    fn tell(&self, narrator: &mut Narrator<'_>, preface: String) -> String {
        let language = narrator.script.language;
        let Form::Cases(split) = self.form else {
            let claim = narrator.script.words(self.branches[0][0].claim);
            let text = language.paragraph([preface, say!(language, link::suppose, claim)]);
            let clash = self.tell_branch(0, text, narrator).unwrap_or_default();
            narrator.script.outline.push(say!(language, outline::impossible));
            return say!(language, forcing::contradiction, claim, clash);
        };
        let options = self.options(split, &mut narrator.script);
        let focus = narrator.drawing(Marks::default().cells(self.starts(), Role::Base));
        narrator.script.remark(language.paragraph([preface, options.clone()]), focus);
        narrator.script.outline.push(options.clone());
        for (n, assumed) in self.assumptions().enumerate() {
            let (cases, claim) = (self.branches.len(), narrator.script.words(assumed));
            self.tell_branch(
                n,
                say!(language, forcing::case, number = n + 1, cases, claim),
                narrator,
            );
            // The last line of a case is the conclusion, and a case with no other is its heading.
            narrator.script.outline.pop_if(|_| self.branches[n].len() > 1);
            let is_bare =
                narrator.script.outline.last() == Some(&say!(language, outline::suppose, claim));
            narrator.script.outline.extend(is_bare.then(|| say!(language, outline::at_once)));
        }
        narrator.script.outline.push(say!(language, forcing::cases));
        language.paragraph([options, say!(language, forcing::cases)])
    }

    /// Tells one branch, which `opening` supposes, and says what goes wrong if anything does.
    fn tell_branch(
        &self,
        n: usize,
        opening: String,
        narrator: &mut Narrator<'_>,
    ) -> Option<String> {
        let (branch, mut clash) = (&self.branches[n], None);
        narrator.aside(|narrator| {
            let claim = narrator.learn(branch[0].claim);
            let focus = Marks::default().cells(branch[0].claim.node.cells, Role::Pivot);
            narrator.script.remark(opening, narrator.drawing(focus));
            narrator.script.outline.push(say!(narrator.script.language, outline::suppose, claim));
            clash = narrator.follow(&branch[1..], matches!(self.form, Form::Contradiction));
        });
        clash
    }

    /// "a r1c1 must be 2, 5 or 7."
    fn options(&self, split: Split, script: &mut Script) -> String {
        let language = script.language;
        let mut name = |cell| script.letters.name(CellSet::of(cell));
        match split {
            Split::Cell(cell) => {
                let digits = language.or(self.assumptions().map(|claim| claim.node.digit));
                say!(language, forcing::cell_options, cell = name(cell), digits)
            }
            Split::House(house, digit) => {
                let cells = language.or(self.starts().iter().map(name));
                say!(language, forcing::house_options, house = language.house(house), digit, cells)
            }
            Split::Either(Candidate { cell, digit }) => {
                say!(language, forcing::either_option, cell = name(cell), digit)
            }
        }
    }

    fn verdict(&self, script: &mut Script) -> String {
        let (language, conclusion) = (script.language, script.words(self.conclusion.claim()));
        match self.form {
            Form::Contradiction => say!(language, forcing::refuted, conclusion),
            Form::Cases(_) => say!(language, forcing::agreed, conclusion),
        }
    }
}

impl Reason for Proof {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(language, forcing::look, cells = language.and(self.starts()));
        Slide { text, marks: Marks::default().cells(self.starts(), Role::Area) }
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let ((script, text), conclusion) =
            (self.script(position, language), self.conclusion.claim());
        let mut claims: Vec<_> = self.branches.iter().flatten().map(|it| it.claim).collect();
        // A last candidate that is itself ruled out is told as an emptied cell or house.
        let last = self.branches[0].last().map(|inference| &inference.cause);
        let is_emptied = matches!(last, Some(Cause::LastInCell | Cause::LastInHouse(_)));
        claims.pop_if(|_| is_emptied && matches!(self.form, Form::Contradiction));
        // A candidate may be both true and false here, and is then drawn as supposed.
        let (on, off): (Vec<_>, Vec<_>) =
            claims.into_iter().filter(|&it| it != conclusion).partition(|it| it.holds);
        let mut marks = draw(off.into_iter().chain(on), Role::Supposed);
        if let (Form::Contradiction, Some(clash)) = (self.form, script.slides.last()) {
            marks.houses.clone_from(&clash.marks.houses);
            marks.cells.extend(clash.marks.cells.iter().filter(|(_, role)| *role == Role::Pivot));
        }
        let arrows = script.arrows.iter().filter(|_| script.arrows.len() <= MOST_ARROWS);
        let marks = marks.cells(self.starts(), Role::Base).linked(arrows.copied());
        Slide { text, marks: script.letters.label(marks) }
    }

    fn outline(&self, position: &Position, language: Language) -> Vec<String> {
        self.script(position, language).0.outline
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let ((mut script, _), conclusion) =
            (self.script(position, language), self.conclusion.claim());
        let text = self.verdict(&mut script);
        script.remark(text, draw([conclusion], Role::On).cells(conclusion.node.cells, Role::Pivot));
        script.slides
    }

    /// Most of its inferences are exclusions that go untold.
    fn length(&self) -> usize {
        Self::length(self) / 2
    }

    /// A net keeps the first way that it finds to each fact, which is seldom the shortest.
    fn shorter(&self, step: &Step, position: &Position) -> Option<Arc<dyn Reason>> {
        let is_dynamic = *step.technique == DYNAMIC_CHAIN;
        let wrong = Some(self.conclusion).filter(|it| is_dynamic && !it.holds)?.candidate;
        let proof = cheapest::contradiction(position, wrong)?;
        (proof.length() < Self::length(self)).then(|| Arc::new(proof) as _)
    }

    fn variant(&self, language: Language) -> Option<String> {
        self.is_direct().then(|| say!(language, forcing::direct))
    }
}
