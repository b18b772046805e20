//! An alternating inference chain, and what it proves.

use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::Position;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::{Cause, Inference, Node};

/// Why one of two nodes must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bond {
    /// They are the only candidates of a cell.
    Cell,
    /// They are all the places of a digit in a house.
    House(House),
    /// They are two digits of cells that have only one to spare.
    AlmostLocked { cells: CellSet, digits: DigitSet },
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) from: Node,
    pub(super) to: Node,
    pub(super) bond: Bond,
}

impl Link {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// Whether it joins two single candidates by their cell or a house.
    pub(super) fn is_plain(&self) -> bool {
        self.from.cells.len() == 1 && self.to.cells.len() == 1 && !self.is_almost_locked()
    }

    pub(super) fn is_almost_locked(&self) -> bool {
        matches!(self.bond, Bond::AlmostLocked { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// One of its ends is true. They may be the same node.
    Open,
    /// Its last node excludes its first, so every other node all the way round is true.
    Loop,
    /// Its cells all have the same two candidates, and its ends hold one each.
    RemotePair,
}

/// One or more strong links, each excluding the start of the next.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub(super) links: Vec<Link>,
    pub(super) shape: Shape,
}

impl Chain {
    pub(super) fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    pub(super) fn cells(&self) -> CellSet {
        self.links.iter().fold(CellSet::EMPTY, |all, link| all | link.from.cells | link.to.cells)
    }

    pub(super) fn has_one_digit(&self) -> bool {
        let digit = self.ends()[0].digit;
        self.links.iter().all(|link| link.from.digit == digit && link.to.digit == digit)
    }

    /// Whether all its strong links lie in cells.
    pub(super) fn is_bivalue(&self) -> bool {
        self.links.iter().all(|link| link.bond == Bond::Cell)
    }

    /// Whether it passes no node twice, though it may end where it began.
    pub(super) fn is_simple(&self) -> bool {
        let nodes: Vec<_> = self.links.iter().flat_map(|link| [link.from, link.to]).collect();
        let [first, last] = self.ends();
        let nodes = &nodes[usize::from(first == last)..];
        (1..nodes.len()).all(|n| !nodes[..n].contains(&nodes[n]))
    }

    /// Its nodes as the rating counts them: a candidate that it removes stands at both ends.
    pub(super) fn nodes(&self) -> usize {
        let removes = self.shape != Shape::Loop && self.placement().is_none();
        2 * (self.links.len() + usize::from(removes))
    }

    pub(super) fn placement(&self) -> Option<Candidate> {
        let [first, last] = self.ends();
        first.candidate().filter(|_| first == last)
    }

    pub(super) fn eliminations(&self, position: &Position) -> CandidateSet {
        let [first, last] = self.ends();
        match (self.shape, self.placement()) {
            (_, Some(Candidate { cell, digit })) => {
                CandidateSet::of(position.candidates(cell).without(digit), first.cells)
            }
            (Shape::Open, _) => first.victims(position) & last.victims(position),
            (Shape::RemotePair, _) => {
                let digits = DigitSet::of(first.digit).with(self.links[0].to.digit);
                let peers = position.common_peers(first.cells | last.cells);
                CandidateSet::of(digits, peers) & CandidateSet::open(position)
            }
            (Shape::Loop, _) => {
                let victims = |end: fn(&Link) -> Node| {
                    let each = self.links.iter().map(|link| end(link).victims(position));
                    each.fold(CandidateSet::EMPTY, |all, more| all | more)
                };
                victims(|link| link.from) & victims(|link| link.to)
            }
        }
    }

    /// What it removes from cells other than its own.
    pub(super) fn eliminations_outside(&self, position: &Position) -> CandidateSet {
        self.eliminations(position) - CandidateSet::in_cells(self.cells())
    }

    /// From "its first node is false" to "its last is true".
    pub(super) fn inferences(&self) -> Vec<Inference> {
        let mut before = Cause::Assumed;
        let both = self.links.iter().flat_map(|&Link { from, to, bond }| {
            let cause = match bond {
                Bond::Cell => Cause::LastInCell,
                Bond::House(house) => Cause::LastInHouse(house),
                Bond::AlmostLocked { cells, digits } => {
                    Cause::AlmostLocked { cells, digits, lost: from.digit }
                }
            };
            let weak = std::mem::replace(&mut before, Cause::Excluded(to));
            [Inference { claim: from.off(), cause: weak }, Inference { claim: to.on(), cause }]
        });
        both.collect()
    }
}
