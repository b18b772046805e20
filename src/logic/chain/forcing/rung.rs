//! A kind of forcing chain at its place on the rating scale.

use std::ops::ControlFlow;

use super::method::Method;
use super::survey::Survey;
use crate::logic::chain::fact::Fact;
use crate::logic::chain::inference::{Cause, Proof};
use crate::logic::chain::{Spend, length};
use crate::logic::{Flow, Position, Rating, Step, StepSearch, Stop, Technique};

pub(in crate::logic::chain) struct Rung {
    pub(super) technique: &'static Technique,
    /// The rating of its shortest chains.
    pub(in crate::logic::chain) base: Rating,
    pub(super) method: &'static Method,
}

/// The work of writing out one node of a proof.
const WORK_PER_NODE: u64 = 50;

impl Rung {
    /// Offers the shortest chain to each conclusion, shortest first.
    pub(super) fn find(&self, position: &Position, search: &mut StepSearch<'_>) -> Flow {
        self.find_within(u64::MAX, position, search).map_continue(drop)
    }

    /// As `find`, among the chains that `allowance` pays for. It says whether there were any.
    pub(super) fn find_within(
        &self,
        allowance: u64,
        position: &Position,
        search: &mut StepSearch<'_>,
    ) -> ControlFlow<Stop, bool> {
        let mut survey = Survey::new(position, self.method);
        let _ = survey.grow_all(&mut within(allowance, search));
        self.offer(&survey, search)
    }

    /// Offers what `survey` has found, and says whether there was anything.
    pub(super) fn offer(
        &self,
        survey: &Survey<'_>,
        search: &mut StepSearch<'_>,
    ) -> ControlFlow<Stop, bool> {
        let mut found = false;
        for finding in survey.findings() {
            let proof = survey.proof(&finding);
            if self.is_needed_for(&proof) {
                found = true;
                search.offer(self.step(proof, finding.nodes))?;
            }
            search.spend(u64::from(finding.nodes) * WORK_PER_NODE)?;
        }
        search.spend(0).map_continue(|()| found)
    }

    /// Whether a proof uses what sets this rung apart from those below it.
    fn is_needed_for(&self, proof: &Proof) -> bool {
        let mut causes = proof.branches.iter().flatten().map(|inference| &inference.cause);
        match self.method {
            Method { side_trips: [_, ..], .. } => causes.any(|it| matches!(it, Cause::Nested(_))),
            Method { uses_patterns: true, .. } => causes.any(|it| matches!(it, Cause::Pattern(_))),
            _ => true,
        }
    }

    pub(super) fn step(&self, proof: Proof, nodes: u32) -> Step {
        let Fact { candidate, holds } = proof.conclusion;
        let step = Step::new(self.technique, proof).rated(self.rating(nodes));
        if holds { step.placing(candidate) } else { step.eliminating([candidate]) }
    }

    /// Takes its easiest steps, and all that are rated no higher than `reached`.
    pub(in crate::logic::chain) fn climb(
        &self,
        position: &mut Position,
        reached: Rating,
        spend: Spend<'_>,
    ) -> Option<(Rating, &'static Technique)> {
        let mut survey = Survey::new(position, self.method);
        // If the work runs out, the nets that are finished still prove what they do.
        let _ = survey.grow_all(spend);
        let findings = survey.findings();
        let lowest = self.rating(findings.first()?.nodes);
        for finding in findings {
            match finding.conclusion {
                _ if self.rating(finding.nodes) > lowest.max(reached) => break,
                Fact { candidate, holds: true } => position.place(candidate),
                Fact { candidate, holds: false } => position.eliminate(candidate),
            }
        }
        Some((lowest, self.technique))
    }

    fn rating(&self, nodes: u32) -> Rating {
        length::rating(self.base, nodes as usize)
    }
}

/// Spends from `search`, but no more than `allowance`.
pub(super) fn within(mut allowance: u64, search: &mut StepSearch<'_>) -> impl FnMut(u64) -> Flow {
    move |work| {
        allowance = allowance.saturating_sub(work);
        if allowance == 0 { Flow::Break(Stop) } else { search.spend(work) }
    }
}
