//! How a forcing chain is explained.

use std::sync::Arc;

use super::{DYNAMIC_CHAIN, cheapest};
use crate::logic::chain::inference::{Cause, Form, Proof};
use crate::logic::chain::script::draw;
use crate::logic::{Marks, Position, Reason, Role, Slide, Step};
use crate::text::{Language, say};

/// More arrows than this hide the board, so a longer proof shows them a line at a time only.
const MOST_ARROWS: usize = 30;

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

    fn links_say_it_all(&self) -> bool {
        true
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

    fn own_title(&self, language: Language) -> Option<String> {
        self.is_direct().then(|| say!(language, forcing::direct))
    }
}
