//! The nets of all the candidates of a position, and the shortest way to each conclusion.

use super::method::{Argument, Links, Method};
use super::net::{At, Net};
use crate::board::{Candidate, Size};
use crate::logic::chain::Spend;
use crate::logic::chain::by_candidate::ByCandidate;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::fact::{Fact, Split};
use crate::logic::chain::inference::{Form, Proof};
use crate::logic::{Flow, Position};
use crate::order::Order as _;

/// A conclusion and where its proof is to be found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) conclusion: Fact,
    pub(super) nodes: u32,
    /// The cases that agree on it. Without them, its opposite leads to a contradiction.
    split: Option<Split>,
}

impl Finding {
    /// The assumptions whose nets prove it.
    pub(super) fn assumptions(&self, position: &Position) -> Vec<Fact> {
        match self.split {
            Some(split) => split.cases(position).collect(),
            None => vec![self.conclusion.opposite()],
        }
    }
}

/// Values by fact, in the order in which they were first given. Ties between proofs are settled by
/// that order, and so ratings rest on it.
struct ByFact<T> {
    values: Vec<T>,
    /// One more than the place of each fact's value, or 0.
    slots: [ByCandidate<u16>; 2],
}

impl<T> ByFact<T> {
    fn new(size: Size, capacity: usize) -> Self {
        Self {
            values: Vec::with_capacity(capacity),
            slots: [(); 2].map(|()| ByCandidate::filled(size, 0)),
        }
    }

    #[inline]
    fn get(&self, Fact { candidate, holds }: Fact) -> Option<&T> {
        let slot = self.slots[usize::from(holds)][candidate];
        self.values.get(usize::from(slot).checked_sub(1)?)
    }

    fn set(&mut self, Fact { candidate, holds }: Fact, value: T) {
        let slot = &mut self.slots[usize::from(holds)][candidate];
        match usize::from(*slot).checked_sub(1) {
            Some(place) => self.values[place] = value,
            None => {
                self.values.push(value);
                *slot = self.values.len() as u16;
            }
        }
    }
}

pub(super) struct Survey<'a> {
    position: &'a Position,
    method: &'static Method,
    nets: ByFact<Net<'a>>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(position: &'a Position, method: &'static Method) -> Self {
        Self { position, method, nets: ByFact::new(position.rules().size(), 0) }
    }

    /// Grows a net for every assumption that the method allows. If it is stopped, the nets
    /// that it has finished stand.
    pub(super) fn grow_all(&mut self, spend: Spend<'_>) -> Flow {
        let open = CandidateSet::open(self.position);
        // Room for the most nets that the board can have costs nothing until it is used. It also
        // makes glibc keep what the nets took, where it would give it back after every survey.
        let size = self.position.rules().size();
        self.nets.values.reserve(2 * size.area() * size.get());
        self.grow(open.iter().map(Fact::on), spend)?;
        if self.method.allows(Argument::Denial) {
            self.grow(open.iter().map(Fact::off), spend)?;
        }
        Flow::Continue(())
    }

    pub(super) fn grow(
        &mut self,
        assumptions: impl IntoIterator<Item = Fact>,
        spend: Spend<'_>,
    ) -> Flow {
        assumptions.into_iter().try_for_each(|fact| {
            self.nets.set(fact, Net::new(self.position, self.method, fact).grown(spend)?);
            Flow::Continue(())
        })
    }

    /// Grows nets until `enough` of them have met a contradiction.
    pub(super) fn grow_until(
        &mut self,
        enough: usize,
        assumptions: impl Iterator<Item = Fact>,
        spend: Spend<'_>,
    ) -> Flow {
        for fact in assumptions {
            self.grow([fact], spend)?;
            if self.nets.values.iter().filter(|net| net.clash.is_some()).count() == enough {
                break;
            }
        }
        Flow::Continue(())
    }

    /// The shortest argument for each conclusion, shortest first.
    pub(super) fn findings(&self) -> Vec<Finding> {
        let mut best = ByFact::new(self.position.rules().size(), 64);
        if self.method.allows(Argument::Contradiction) {
            for net in &self.nets.values {
                let Some(ends) = net.clash else { continue };
                // Without dynamic links the two sides join, end to end, into one plain chain.
                let nodes = net.clash_nodes(ends) - u32::from(self.method.links == Links::Static);
                let conclusion = net.entry(0).fact.opposite();
                best.set(conclusion, Finding { conclusion, nodes, split: None });
            }
        }
        if self.method.allows(Argument::Cases) {
            let mut nets = Vec::new();
            for split in self.splits() {
                nets.clear();
                let mut cases = split.cases(self.position).map(|case| self.nets.get(case));
                if cases.all(|net| net.map(|net| nets.push(net)).is_some()) && nets.len() > 1 {
                    agreements(split, &nets, &mut best);
                }
            }
        }
        best.values.order_by_key(|finding| finding.nodes);
        best.values
    }

    fn splits(&self) -> impl Iterator<Item = Split> {
        let cells = self.position.empty_cells().iter().map(Split::Cell);
        let position = self.position;
        let houses = position
            .houses()
            .flat_map(|house| position.digits().map(move |digit| Split::House(house, digit)));
        let denied =
            self.nets.values.iter().map(|net| net.entry(0).fact).filter(|fact| !fact.holds);
        cells.chain(houses).chain(denied.map(|fact| Split::Either(fact.candidate)))
    }

    /// The candidates, already gone from the position, whose absence a finding uses.
    pub(super) fn needs(&self, finding: &Finding) -> CandidateSet {
        let scope = finding.split.map_or(CandidateSet::EMPTY, Split::scope);
        let unlisted = scope - CandidateSet::open(self.position);
        self.branches(finding).fold(unlisted, |needs, (net, ends)| needs | net.needs(&ends))
    }

    pub(super) fn proof(&self, finding: &Finding) -> Proof {
        let conclusion = finding.conclusion;
        let branches = self.branches(finding).map(|(net, ends)| net.inferences(&ends)).collect();
        let form = finding.split.map_or(Form::Contradiction, Form::Cases);
        Proof { conclusion, form, branches }
    }

    /// The nets of a finding, each with the entries at which its branch ends.
    fn branches(&self, finding: &Finding) -> impl Iterator<Item = (&Net<'a>, [At; 2])> {
        let assumptions = finding.assumptions(self.position).into_iter();
        assumptions.filter_map(|fact| self.nets.get(fact)).map(|net| {
            let clash = net.clash.filter(|_| finding.split.is_none());
            (net, clash.unwrap_or([net.at(finding.conclusion.candidate); 2]))
        })
    }
}

/// Notes each fact that all the `nets` of a split agree on, if no shorter way to it is known.
///
/// An entry's depth is at most the nodes of its proof and is known already, so the depths rule out
/// most facts before any proof is walked.
fn agreements(split: Split, nets: &[&Net<'_>], best: &mut ByFact<Finding>) {
    let mut consider = |conclusion: Fact| {
        let candidate: Candidate = conclusion.candidate;
        let to_beat = best.get(conclusion).map_or(u32::MAX, |finding| finding.nodes);
        if nets.iter().map(|net| net.entry(net.at(candidate)).depth).sum::<u32>() < to_beat {
            let nodes = nets.iter().map(|net| net.nodes(net.at(candidate))).sum();
            if nodes < to_beat {
                best.set(conclusion, Finding { conclusion, nodes, split: Some(split) });
            }
        }
    };
    let (first, rest) = (nets[0], &nets[1..]);
    rest.iter()
        .fold(first.on, |all, net| all & net.on)
        .iter()
        .map(Fact::on)
        .for_each(&mut consider);
    rest.iter().fold(first.off, |all, net| all & net.off).iter().map(Fact::off).for_each(consider);
}
