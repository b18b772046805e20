//! Telling a whole proof: its assumption or its cases, and the side trips within it.

use super::{Narrator, Untold};
use crate::board::{Candidate, CellSet};
use crate::logic::chain::fact::Split;
use crate::logic::chain::inference::{Claim, Form, Proof};
use crate::logic::chain::script::Script;
use crate::logic::{Marks, Position, Role};
use crate::text::{Language, say};

impl Proof {
    fn assumptions(&self) -> impl Iterator<Item = Claim> + Clone {
        self.branches.iter().map(|branch| branch[0].claim)
    }

    pub(in crate::logic::chain) fn starts(&self) -> CellSet {
        self.assumptions().flat_map(|claim| claim.node.cells).collect()
    }

    /// All its lines, and the gist of them, which keeps the conclusion back.
    pub(in crate::logic::chain) fn script(
        &self,
        position: &Position,
        language: Language,
    ) -> (Script, String) {
        let mut narrator = Narrator::new(position, language, Role::Supposed, Untold::Anywhere);
        let gist = self.tell(&mut narrator, String::new());
        (narrator.script, gist)
    }

    /// Tells it as a side trip in another proof, and returns its conclusion and the marks for that.
    pub(super) fn tell_aside(&self, narrator: &mut Narrator<'_>) -> (String, Marks) {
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

    /// "r1c1(a) must be 2, 5 or 7."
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

    pub(in crate::logic::chain) fn verdict(&self, script: &mut Script) -> String {
        let (language, conclusion) = (script.language, script.words(self.conclusion.claim()));
        match self.form {
            Form::Contradiction => say!(language, forcing::refuted, conclusion),
            Form::Cases(_) => say!(language, forcing::agreed, conclusion),
        }
    }
}
