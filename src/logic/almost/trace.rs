//! The search for chains of three or more almost locked sets.
//!
//! Suppose that some cell is z: the sets whose z it sees are locked, they lock their
//! neighbours, and if one of those must hold a z that the cell sees too, the cell is not z.
//! A `CellSet` carries that supposition for all cells at once.

use std::ops::RangeInclusive;

use super::Finds;
use super::index::{Als, almost_locked_sets};
use super::linked::Linked;
use crate::board::{ByDigit, Cell, CellSet, Digit};
use crate::logic::{Flow, Position, StepSearch, Technique};
use crate::order::Order as _;

/// For each set and digit, the cells whose being z makes that set hold that digit.
type Layer = Vec<ByDigit<CellSet>>;

/// Offers, for each candidate that a chain of so many sets eliminates, a shortest such chain.
pub(super) fn find_chains(
    technique: &'static Technique,
    lengths: RangeInclusive<usize>,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    let graph = Graph::new(position);
    search.spend((graph.sets.len() as u64).pow(2))?;
    let mut traces: Vec<_> =
        position.digits().map(|digit| Trace::new(&graph, digit, position)).collect();
    for length in 2..=*lengths.end() {
        let mut finds = Finds::default();
        for trace in traces.iter_mut().filter(|trace| !trace.targets.is_empty()) {
            search.spend(graph.work)?;
            trace.extend();
            if lengths.contains(&length) {
                trace.collect(technique, &mut finds, search)?;
            }
        }
        finds.offer(search)?;
    }
    Flow::Continue(())
}

struct Graph {
    sets: Vec<Als>,
    /// For each set and digit, the sets with which that digit is a restricted common.
    neighbours: Vec<ByDigit<Vec<usize>>>,
    /// The cost of one pass over it.
    work: u64,
}

impl Graph {
    fn new(position: &Position) -> Self {
        let sets = almost_locked_sets(position);
        let mut neighbours = vec![ByDigit::<Vec<usize>>::default(); sets.len()];
        let mut work = (position.digits().count() * sets.len()) as u64;
        for digit in position.digits() {
            let holders = sets.iter().map(|set| set.places(digit)).enumerate();
            let holders: Vec<_> = holders.filter(|(_, places)| !places.is_empty()).collect();
            for &(n, _) in &holders {
                let seen_by = sets[n].seen_by(digit);
                let linked = holders.iter().filter(|(_, places)| places.is_subset(seen_by));
                neighbours[n][digit] = linked.map(|&(other, _)| other).collect();
                work += neighbours[n][digit].len() as u64;
            }
        }
        Self { sets, neighbours, work }
    }
}

/// The chains that could eliminate one digit.
struct Trace<'a> {
    graph: &'a Graph,
    digit: Digit,
    /// The digit's places for which no chain has been found yet.
    targets: CellSet,
    /// A layer for the first set of a chain, one for the second, and so on.
    layers: Vec<Layer>,
}

/// The end of a chain, from its last set backwards.
struct Tail {
    target: Cell,
    sets: Vec<usize>,
    /// The digit that each of those sets is made to hold.
    held: Vec<Digit>,
    tries_left: u32,
}

impl<'a> Trace<'a> {
    /// A layer can be reached by passing through a set twice, which is no chain. Looking for
    /// another way through is given up after this many tries.
    const TRIES: u32 = 200;

    fn new(graph: &'a Graph, digit: Digit, position: &Position) -> Self {
        let first = graph.sets.iter().map(|set| {
            let mut held = ByDigit::filled(CellSet::EMPTY);
            set.digits.without(digit).iter().for_each(|other| held[other] = set.seen_by(digit));
            held
        });
        Self { graph, digit, targets: position.places(digit), layers: vec![first.collect()] }
    }

    fn extend(&mut self) {
        let last = &self.layers[self.layers.len() - 1];
        let next = self.graph.sets.iter().zip(&self.graph.neighbours).map(|(set, neighbours)| {
            let mut held = ByDigit::filled(CellSet::EMPTY);
            for lost in set.digits {
                let causes = neighbours[lost].iter().map(|&other| last[other][lost]);
                let causes = causes.fold(CellSet::EMPTY, CellSet::union);
                set.digits.without(lost).iter().for_each(|other| held[other] |= causes);
            }
            held
        });
        let next = next.collect();
        self.layers.push(next);
    }

    /// Adds a chain for each target that the last layer refutes.
    fn collect(
        &mut self,
        technique: &'static Technique,
        finds: &mut Finds,
        search: &mut StepSearch<'_>,
    ) -> Flow {
        for (n, set) in self.graph.sets.iter().enumerate() {
            let refuted = self.layers[self.layers.len() - 1][n][self.digit];
            for target in refuted & set.seen_by(self.digit) & self.targets {
                let mut tail =
                    Tail { target, sets: vec![n], held: vec![self.digit], tries_left: Self::TRIES };
                let complete = self.complete(&mut tail);
                search.spend(50 * u64::from(Self::TRIES - tail.tries_left))?;
                let sets: Vec<_> = tail.sets.iter().map(|&n| &self.graph.sets[n]).collect();
                if complete && let Some(step) = Linked::step(technique, &sets, &tail.held[1..]) {
                    finds.add_by_size(sets.iter().map(|set| set.cells.len()).sum(), step);
                    self.targets.remove(target);
                }
            }
        }
        Flow::Continue(())
    }

    /// Grows `tail` back to the first layer through the smallest sets. None is used twice,
    /// except that a chain may, for want of another way, start at the set where it ends.
    fn complete(&self, tail: &mut Tail) -> bool {
        let Some(layer) = self.layers.iter().rev().nth(tail.sets.len()) else { return true };
        let (n, held) = (tail.sets[tail.sets.len() - 1], tail.held[tail.held.len() - 1]);
        let lost = self.graph.sets[n].digits.without(held).iter();
        let spent = &tail.sets[usize::from(tail.sets.len() + 1 == self.layers.len())..];
        let mut causes: Vec<(usize, Digit)> = lost
            .flat_map(|lost| self.graph.neighbours[n][lost].iter().map(move |&other| (other, lost)))
            .filter(|&(other, lost)| layer[other][lost].contains(tail.target))
            .filter(|(other, _)| !spent.contains(other))
            .collect();
        causes.order_by_key(|&cause| (cause.0 == tail.sets[0], cause));
        for (other, lost) in causes {
            let Some(tries_left) = tail.tries_left.checked_sub(1) else { break };
            tail.tries_left = tries_left;
            tail.sets.push(other);
            tail.held.push(lost);
            if self.complete(tail) {
                return true;
            }
            tail.sets.pop();
            tail.held.pop();
        }
        false
    }
}
