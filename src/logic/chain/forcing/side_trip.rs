//! The chains within a chain, each of which gives the outer one lemmas.

use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;
use std::sync::Arc;

use super::lemma::{Ground, Lemma};
use super::method::Method;
use super::net::Net;
use super::survey::Survey;
use crate::board::{Candidate, Cell};
use crate::logic::chain::Spend;
use crate::logic::chain::fact::Fact;
use crate::logic::{Flow, Position, Stop};

/// Every elimination that forcing chains of `method` make.
pub(super) fn chains(
    position: &Position,
    method: &'static Method,
    spend: Spend<'_>,
) -> ControlFlow<Stop, Vec<Lemma>> {
    let mut survey = Survey::new(position, method);
    survey.grow_all(spend)?;
    let kept = Rc::new(position.clone());
    let eliminations = survey.findings().into_iter().filter(|finding| !finding.conclusion.holds);
    let lemmas = eliminations.map(|finding| {
        let position = Rc::clone(&kept);
        let prove_again = move || {
            let mut survey = Survey::new(&position, method);
            let _ = survey.grow(finding.assumptions(&position), &mut |_| Flow::Continue(()));
            Arc::new(survey.proof(&finding))
        };
        Lemma {
            removes: finding.conclusion.candidate,
            needs: survey.needs(&finding),
            nodes: finding.nodes,
            ground: Ground::Chain(Box::new(prove_again)),
        }
    });
    Continue(lemmas.collect())
}

/// One well-chosen candidate, if `method` refutes it. A method that takes trials in its turn never
/// fails to refute a false assumption.
pub(super) fn trial(
    position: &Position,
    method: &'static Method,
    spend: Spend<'_>,
) -> ControlFlow<Stop, Vec<Lemma>> {
    let Some(removes) = most_telling(position, spend)? else { return Continue(Vec::new()) };
    let net = Net::new(position, method, Fact::on(removes)).grown(spend)?;
    Continue(Vec::from_iter(net.clash.map(|ends| {
        let proof = Arc::new(net.refutation(ends));
        let ground = Ground::Chain(Box::new(move || Arc::clone(&proof)));
        Lemma { removes, needs: net.needs(&ends), nodes: net.clash_nodes(ends), ground }
    })))
}

/// A candidate of the cell whose cases leave the least undecided, which keeps proofs small.
fn most_telling(position: &Position, spend: Spend<'_>) -> ControlFlow<Stop, Option<Candidate>> {
    /// A contradiction decides more than any net without one.
    const DECISIVE: u64 = 1 << 12;

    let size = |cell: Cell| position.candidates(cell).len();
    let fewest = position.empty_cells().iter().map(size).min().map(|fewest| fewest.max(2));
    let mut best = None;
    for cell in position.empty_cells().iter().filter(|&cell| Some(size(cell)) <= fewest) {
        let mut cases = Vec::new();
        for candidate in position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)) {
            let net = Net::new(position, &Method::DYNAMIC, Fact::on(candidate)).grown(spend)?;
            let decided = match net.clash {
                Some(ends) => DECISIVE.saturating_sub(net.clash_nodes(ends).into()),
                None => net.entries.len() as u64,
            };
            cases.push((decided, candidate));
        }
        let score = cases.iter().fold(1_u64, |score, case| score.saturating_mul(case.0));
        best = best.max(cases.into_iter().max().map(|(_, candidate)| (score, candidate)));
    }
    Continue(best.map(|(_, candidate)| candidate))
}
