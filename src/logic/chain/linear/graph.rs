//! The strong and weak links of a position.
//!
//! Of two strongly linked nodes at least one is true; of two weakly linked nodes at most one.

use std::collections::BTreeMap;

use super::chain::{Bond, Link};
use crate::board::{ByDigit, Candidate, CellSet, Digit, House};
use crate::logic::Position;
use crate::logic::almost::index::almost_locked_sets;
use crate::logic::chain::by_candidate::ByCandidate;
use crate::logic::chain::candidate_set::CandidateSet;
use crate::logic::chain::inference::Node;

/// A node's place in its graph.
pub(super) type Id = usize;

/// Which weak links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weak {
    /// Between places of one digit.
    InHouses,
    /// Also between the candidates of a cell, and between those in conflict.
    Anywhere,
}

/// A graph that is still being given its strong links.
pub(super) struct StrongLinks<'a> {
    position: &'a Position,
    /// Every open candidate, then the groups.
    nodes: Vec<Node>,
    candidates: ByCandidate<u16>,
    groups: BTreeMap<Node, Id>,
    strong: Vec<Vec<(Id, Bond)>>,
}

pub(super) struct Graph<'a> {
    links: StrongLinks<'a>,
    /// The weak links of all the nodes, end to end, and where those of each begin.
    weak: Vec<Id>,
    weak_starts: Vec<usize>,
}

impl<'a> StrongLinks<'a> {
    pub(super) fn none(position: &'a Position) -> Self {
        let (mut nodes, mut candidates) =
            (Vec::with_capacity(256), ByCandidate::filled(position.rules().size(), 0));
        for candidate in CandidateSet::open(position).iter() {
            candidates[candidate] = nodes.len() as u16;
            nodes.push(candidate.into());
        }
        let strong = vec![Vec::new(); nodes.len()];
        Self { position, nodes, candidates, groups: BTreeMap::new(), strong }
    }

    /// Links the two candidates of each of `cells` that has only two.
    pub(super) fn in_cells(mut self, cells: CellSet) -> Self {
        for cell in cells {
            let mut digits = self.position.candidates(cell).iter();
            if let (Some(one), Some(other), None) = (digits.next(), digits.next(), digits.next()) {
                let ends = [one, other].map(|digit| Candidate::new(cell, digit).into());
                self.join(ends, Bond::Cell);
            }
        }
        self
    }

    /// Links each conjugate pair: the only two places for a digit in a house.
    pub(super) fn in_houses(mut self) -> Self {
        for (digit, house, places) in places_by_house(self.position) {
            if let (2, Some(first)) = (places.len(), places.first()) {
                let parts = [CellSet::of(first), places.without(first)];
                self.join(parts.map(|cells| Node { digit, cells }), Bond::House(house));
            }
        }
        self
    }

    /// Links the two parts of a digit's places in a house, where each lies in one box and line.
    pub(super) fn between_groups(mut self) -> Self {
        let position = self.position;
        let is_group = |cells: CellSet| position.common_houses(cells).count() > 1;
        for (digit, house, places) in places_by_house(self.position) {
            for crossing in places.iter().flat_map(|cell| position.houses_of(cell)) {
                let parts = [places & crossing.cells(), places - crossing.cells()];
                if parts.into_iter().all(is_group) {
                    self.join(parts.map(|cells| Node { digit, cells }), Bond::House(house));
                }
            }
        }
        self
    }

    /// Links every two digits of each almost locked set.
    pub(super) fn in_almost_locked_sets(mut self) -> Self {
        for set in almost_locked_sets(self.position).iter().filter(|set| set.cells.len() > 1) {
            let bond = Bond::AlmostLocked { cells: set.cells, digits: set.digits };
            let leads_on = |&digit: &Digit| !set.seen_by(digit).is_empty();
            let mut digits = set.digits.iter().filter(leads_on);
            while let Some(one) = digits.next() {
                for other in digits.clone() {
                    let ends = [one, other].map(|digit| Node { digit, cells: set.places(digit) });
                    self.join(ends, bond);
                }
            }
        }
        self
    }

    /// Finishes the graph. A weak link is kept only towards a node from which a chain can go on.
    pub(super) fn and_weak(self, kinds: Weak) -> Graph<'a> {
        let (position, mut linked) = (self.position, ByDigit::<Vec<Id>>::default());
        for id in (0..self.nodes.len()).filter(|&id| !self.strong[id].is_empty()) {
            linked[self.nodes[id].digit].push(id);
        }
        let (mut weak, mut weak_starts) = (Vec::new(), vec![0]);
        for node in &self.nodes {
            if let (Weak::Anywhere, Some(Candidate { cell, digit })) = (kinds, node.candidate()) {
                let rivals = self.position.candidates(cell).without(digit).iter();
                let barred = position.rules().barred_by(Candidate::new(cell, digit));
                let rivals = (rivals.map(|other| Candidate::new(cell, other)))
                    .chain(barred.filter(|&it| position.is_open(it)))
                    .map(|rival| self.candidate(rival));
                weak.extend(rivals.filter(|&id| !self.strong[id].is_empty()));
            }
            let peers = position.common_peers(node.cells);
            let alike = linked[node.digit].iter();
            weak.extend(alike.filter(|&&id| self.nodes[id].cells.is_subset(peers)));
            weak_starts.push(weak.len());
        }
        Graph { links: self, weak, weak_starts }
    }

    fn candidate(&self, candidate: Candidate) -> Id {
        self.candidates[candidate].into()
    }

    fn id(&mut self, node: Node) -> Id {
        if let Some(candidate) = node.candidate() {
            return self.candidate(candidate);
        }
        *self.groups.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// Links two nodes, unless an earlier and so simpler bond does.
    fn join(&mut self, ends: [Node; 2], bond: Bond) {
        let [one, other] = ends.map(|node| self.id(node));
        if self.strong[one].iter().all(|link| link.0 != other) {
            self.strong[one].push((other, bond));
            self.strong[other].push((one, bond));
        }
    }
}

fn places_by_house(position: &Position) -> impl Iterator<Item = (Digit, House, CellSet)> {
    position.digits().flat_map(move |digit| {
        position.houses().map(move |house| (digit, house, position.places(digit) & house.cells()))
    })
}

impl<'a> Graph<'a> {
    pub(super) fn position(&self) -> &'a Position {
        self.links.position
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.links.nodes
    }

    /// The nodes that are single candidates.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (Id, Candidate)> {
        self.nodes().iter().map_while(|node| node.candidate()).enumerate()
    }

    #[inline]
    pub(super) fn strong(&self, id: Id) -> impl Iterator<Item = Id> {
        self.links.strong[id].iter().map(|link| link.0)
    }

    #[inline]
    pub(super) fn weak(&self, id: Id) -> &[Id] {
        &self.weak[self.weak_starts[id]..self.weak_starts[id + 1]]
    }

    /// The strong link between two nodes, if they have one.
    pub(super) fn link(&self, from: Id, to: Id) -> Option<Link> {
        let &(_, bond) = self.links.strong[from].iter().find(|link| link.0 == to)?;
        Some(Link { from: self.nodes()[from], to: self.nodes()[to], bond })
    }
}
