//! Eliminations that carry a net on when its links are used up.

use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;
use std::sync::Arc;

use super::method::{Aid, Method};
use super::net::{Fact, Net};
use super::pattern::Pattern;
use super::proof::Proof;
use super::survey::{Finding, Survey};
use crate::board::{Candidate, Cell};
use crate::logic::chain::Spend;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::Cause;
use crate::logic::{Flow, Position, Stop};

/// An elimination that holds once some candidates are false.
#[derive(Debug)]
pub(super) struct Lemma {
    pub(super) removes: Candidate,
    /// The candidates that must be false.
    pub(super) needs: CandidateSet,
    /// The nodes of its own chain. A pattern has none.
    pub(super) nodes: u32,
    ground: Ground,
}

#[derive(Debug)]
enum Ground {
    Pattern(Pattern),
    /// Few of a survey's findings are ever told, so their proofs are found again on demand.
    Survey(Rc<Position>, &'static Method, Finding),
    Trial(Arc<Proof>),
}

/// The work of looking for every kind of pattern.
const PATTERN_WORK: u64 = 1_500;

impl Lemma {
    pub(super) fn cause(&self) -> Cause {
        match &self.ground {
            Ground::Pattern(pattern) => Cause::Pattern(*pattern),
            Ground::Survey(position, method, finding) => {
                let mut survey = Survey::new(position, method);
                let _ = survey.grow(finding.assumptions(position), &mut |_| Flow::Continue(()));
                Cause::Nested(Arc::new(survey.proof(finding)))
            }
            Ground::Trial(proof) => Cause::Nested(Arc::clone(proof)),
        }
    }
}

/// The lemmas of the first of the aids of `method` that has any, simplest first.
pub(super) fn find(
    position: &Position,
    method: &'static Method,
    spend: Spend<'_>,
) -> ControlFlow<Stop, Vec<Lemma>> {
    for aid in method.aids {
        let lemmas = match aid {
            Aid::Patterns => spend(PATTERN_WORK).map_continue(|()| from_patterns(position))?,
            Aid::Chains(inner) => from_chains(position, inner, spend)?,
            Aid::Trial => Vec::from_iter(from_trial(position, method, spend)?),
        };
        if !lemmas.is_empty() {
            return Continue(lemmas);
        }
    }
    Continue(Vec::new())
}

fn from_patterns(position: &Position) -> Vec<Lemma> {
    let mut lemmas = Vec::new();
    let mut open = CandidateSet::open(position);
    for pattern in Pattern::simplest(position) {
        let (removed, needs) = (pattern.removes() & open, pattern.needs());
        open = open - removed;
        let lemma = |removes| Lemma { removes, needs, nodes: 0, ground: Ground::Pattern(pattern) };
        lemmas.extend(removed.iter().map(lemma));
    }
    lemmas
}

fn from_chains(
    position: &Position,
    method: &'static Method,
    spend: Spend<'_>,
) -> ControlFlow<Stop, Vec<Lemma>> {
    let mut survey = Survey::new(position, method);
    survey.grow_all(spend)?;
    let kept = Rc::new(position.clone());
    let eliminations = survey.findings().into_iter().filter(|finding| !finding.conclusion.holds);
    let lemmas = eliminations.map(|finding| Lemma {
        removes: finding.conclusion.candidate,
        needs: survey.needs(&finding),
        nodes: finding.nodes,
        ground: Ground::Survey(Rc::clone(&kept), method, finding),
    });
    Continue(lemmas.collect())
}

fn from_trial(
    position: &Position,
    method: &'static Method,
    spend: Spend<'_>,
) -> ControlFlow<Stop, Option<Lemma>> {
    let Some(removes) = most_telling(position, spend)? else { return Continue(None) };
    let net = Net::new(position, method, Fact::on(removes)).grown(spend)?;
    Continue(net.clash.map(|ends| Lemma {
        removes,
        needs: net.needs(&ends),
        nodes: net.clash_nodes(ends),
        ground: Ground::Trial(Arc::new(Proof::by_contradiction(&net, ends))),
    }))
}

/// A candidate of the cell whose cases leave the least undecided, which keeps proofs small.
fn most_telling(position: &Position, spend: Spend<'_>) -> ControlFlow<Stop, Option<Candidate>> {
    const LOOKAHEAD: &Method = &Method::dynamic(&[]);
    /// A contradiction decides more than any net without one.
    const DECISIVE: u64 = 1 << 12;

    let size = |cell: Cell| position.candidates(cell).len();
    let fewest = position.empty_cells().iter().map(size).min().map(|fewest| fewest.max(2));
    let mut best = None;
    for cell in position.empty_cells().iter().filter(|&cell| Some(size(cell)) <= fewest) {
        let mut cases = Vec::new();
        for candidate in position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)) {
            let net = Net::new(position, LOOKAHEAD, Fact::on(candidate)).grown(spend)?;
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
