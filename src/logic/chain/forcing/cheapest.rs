//! A dynamic chain grown cheapest fact first.
//!
//! A net keeps the first way that it finds to each fact, as the rating scale does. Keeping the
//! way that rests on the fewest inferences instead is slower, and gives a reader less to read.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::board::Candidate;
use crate::logic::Position;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::fact::{Fact, Split};
use crate::logic::chain::inference::{Cause, Form, Inference, Node, Proof};
use crate::order::Order as _;

/// One way to a fact.
struct Way {
    fact: Fact,
    cause: Cause,
    /// The facts that it follows from directly, costliest first.
    premises: Vec<Fact>,
    /// The false and the true candidates of its whole proof.
    uses: [CandidateSet; 2],
    /// Whether the fact has a known opposite, so that this is a way to a contradiction.
    clashes: bool,
}

impl Way {
    fn cost(&self) -> usize {
        self.uses[0].len() + self.uses[1].len()
    }
}

struct Growth<'a> {
    position: &'a Position,
    ways: Vec<Way>,
    /// The ways not yet looked at, by cost and then by age.
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    /// The cheapest way to each fact that is known.
    settled: BTreeMap<Fact, usize>,
}

/// A short proof that `wrong` empties some cell or house by singles alone, if it does.
pub(super) fn contradiction(position: &Position, wrong: Candidate) -> Option<Proof> {
    let (queue, settled) = (BinaryHeap::new(), BTreeMap::new());
    let mut growth = Growth { position, ways: Vec::new(), queue, settled };
    growth.offer(Fact::on(wrong), Cause::Assumed, Vec::new(), false);
    CandidateSet::open(position).iter().for_each(|candidate| growth.look_around(candidate));
    while let Some(Reverse((_, at))) = growth.queue.pop() {
        let Way { fact, clashes, .. } = growth.ways[at];
        if clashes {
            let mut branch = Vec::new();
            growth.tell(&growth.ways[0], &mut branch);
            growth.tell(&growth.ways[at], &mut branch);
            let (conclusion, branches) = (Fact::off(wrong), vec![branch]);
            return Some(Proof { conclusion, form: Form::Contradiction, branches });
        }
        if !growth.settled.contains_key(&fact) {
            growth.settle(fact, at);
        }
    }
    None
}

impl Growth<'_> {
    fn settle(&mut self, fact: Fact, at: usize) {
        self.settled.insert(fact, at);
        if !fact.holds {
            return self.look_around(fact.candidate);
        }
        let node = Node::from(fact.candidate);
        for victim in node.victims(self.position).iter() {
            self.offer(Fact::off(victim), Cause::Excluded(node), vec![fact], false);
        }
    }

    /// Looks for a last candidate, or none, in the cell and the houses of `candidate`.
    fn look_around(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        let position = self.position;
        let houses =
            position.houses_of(cell).map(|it| (Split::House(it, digit), Cause::LastInHouse(it)));
        for (split, cause) in [(Split::Cell(cell), Cause::LastInCell)].into_iter().chain(houses) {
            let cases = split.cases(self.position).map(Fact::opposite);
            let (gone, left): (Vec<_>, Vec<_>) =
                cases.partition(|it| self.settled.contains_key(it));
            match left[..] {
                [] => self.offer(Fact::on(candidate), cause, gone, true),
                [last] => self.offer(last.opposite(), cause, gone, false),
                _ => {}
            }
        }
    }

    fn offer(&mut self, fact: Fact, cause: Cause, mut premises: Vec<Fact>, clashes: bool) {
        if !clashes && self.settled.contains_key(&fact) {
            return;
        }
        premises.order_by_key(|premise| Reverse(self.way_to(premise).cost()));
        let mut uses = [CandidateSet::EMPTY; 2];
        uses[usize::from(fact.holds)].insert(fact.candidate);
        for premise in premises.iter().map(|premise| self.way_to(premise)) {
            uses = [uses[0] | premise.uses[0], uses[1] | premise.uses[1]];
        }
        let way = Way { fact, cause, premises, uses, clashes };
        self.queue.push(Reverse((way.cost(), self.ways.len())));
        self.ways.push(way);
    }

    fn way_to(&self, fact: &Fact) -> &Way {
        &self.ways[self.settled[fact]]
    }

    /// Adds the inference of `way` to `branch`, after those of its premises that it lacks.
    fn tell(&self, way: &Way, branch: &mut Vec<Inference>) {
        for premise in &way.premises {
            if branch.iter().all(|told| told.claim != premise.claim()) {
                self.tell(self.way_to(premise), branch);
            }
        }
        branch.push(Inference { claim: way.fact.claim(), cause: way.cause.clone() });
    }
}
