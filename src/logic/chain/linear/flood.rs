//! Breadth-first search through a graph, by alternate strong and weak links.

use super::chain::{Chain, Link, Shape};
use super::graph::{Graph, Id};

/// How a node came to be false.
#[derive(Clone, Copy)]
struct Reach {
    /// The strong links on the way to it.
    depth: usize,
    /// The last of them, from its false node to its true one. A seed has none.
    last: Option<[Id; 2]>,
}

/// The nodes that are false if some seeds are, each by its shortest chain.
pub(super) struct Flood<'a> {
    graph: &'a Graph<'a>,
    reach: Vec<Option<Reach>>,
    is_true: Vec<bool>,
    /// The false nodes, nearest first.
    order: Vec<Id>,
}

impl<'a> Flood<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let nodes = graph.nodes().len();
        Self { graph, reach: vec![None; nodes], is_true: vec![false; nodes], order: Vec::new() }
    }

    /// Starts again from `seeds`, follows up to `most_links` strong links, and returns the
    /// work done.
    pub(super) fn spread(&mut self, seeds: &[Id], most_links: usize) -> u64 {
        self.order.drain(..).for_each(|id| self.reach[id] = None);
        self.is_true.fill(false);
        seeds.iter().for_each(|&seed| self.add(seed, Reach { depth: 0, last: None }));
        let (graph, mut next, mut work) = (self.graph, 0, 1);
        while let Some(&from) = self.order.get(next)
            && let Some(depth) = self.depth(from).filter(|&depth| depth < most_links)
        {
            for to in graph.strong(from) {
                work += 1;
                if !std::mem::replace(&mut self.is_true[to], true) {
                    let reach = Reach { depth: depth + 1, last: Some([from, to]) };
                    graph.weak(to).iter().for_each(|&id| self.add(id, reach));
                    work += graph.weak(to).len() as u64;
                }
            }
            next += 1;
        }
        work
    }

    #[inline]
    fn add(&mut self, id: Id, reach: Reach) {
        if self.reach[id].is_none() {
            self.reach[id] = Some(reach);
            self.order.push(id);
        }
    }

    /// The strong links on the way to a false node.
    #[inline]
    pub(super) fn depth(&self, id: Id) -> Option<usize> {
        self.reach[id].map(|reach| reach.depth)
    }

    /// The strong links with both ends false, each with the length of the chain through it.
    pub(super) fn broken_links(&self) -> impl Iterator<Item = (usize, [Id; 2])> {
        self.order.iter().flat_map(move |&one| {
            self.graph.strong(one).filter(move |&other| one < other).filter_map(move |other| {
                Some((self.depth(other)? + self.depth(one)? + 1, [one, other]))
            })
        })
    }

    /// The chain from seed to seed through a broken link.
    pub(super) fn through(&self, one: Id, other: Id) -> Chain {
        let mut links = self.path(one, other);
        links.extend(self.back_from(other));
        Chain { links, shape: Shape::Open }
    }

    /// The ways from a seed that make `last` true, one for each of its strong links.
    pub(super) fn paths_to(&self, last: Id) -> impl Iterator<Item = Vec<Link>> {
        let reached = self.graph.strong(last).filter(|&before| self.reach[before].is_some());
        reached.map(move |before| self.path(before, last))
    }

    /// The strong links from a false node back to its seed, each turned to point that way.
    fn back_from(&self, id: Id) -> impl Iterator<Item = Link> {
        let last = |id: Id| self.reach[id]?.last;
        std::iter::successors(last(id), move |&[from, _]| last(from))
            .filter_map(|[from, to]| self.graph.link(to, from))
    }

    /// The chain from a seed to `from`, and on by one strong link to `to`.
    fn path(&self, from: Id, to: Id) -> Vec<Link> {
        let mut links: Vec<_> = self.back_from(from).map(Link::reversed).collect();
        links.reverse();
        links.extend(self.graph.link(from, to));
        links
    }
}
