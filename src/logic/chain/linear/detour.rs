//! Depth-first search for a chain that the shortest ways all miss.
//!
//! A short chain nearby draws both halves of a longer one into itself, so that they pass the
//! same nodes twice. A way round it may still exist, and a full list of steps should have it.

use super::chain::{Chain, Shape};
use super::flood::Flood;
use super::graph::{Graph, Id};

/// The links that one search may try. There are exponentially many chains that lead nowhere.
const MOST_TRIES: u64 = 100_000;
/// The most strong links that it will put in a chain.
const MOST_LINKS: usize = 12;

pub(super) struct Detour<'a> {
    graph: &'a Graph<'a>,
    /// Spread from the ends, so that it knows how far each true node is from the nearest.
    flood: &'a Flood<'a>,
    admits: fn(&Chain) -> bool,
    /// False and true nodes by turns.
    path: Vec<Id>,
    pub(super) work: u64,
}

impl<'a> Detour<'a> {
    pub(super) fn new(
        graph: &'a Graph<'a>,
        flood: &'a Flood<'a>,
        admits: fn(&Chain) -> bool,
    ) -> Self {
        Self { graph, flood, admits, path: Vec::new(), work: 0 }
    }

    /// The shortest chain from one of `ends` to another that passes no node twice and places
    /// nothing.
    pub(super) fn between(&mut self, ends: &[Id]) -> Option<Chain> {
        let mut starts = (1..=MOST_LINKS).flat_map(|links| ends.iter().map(move |&id| (id, links)));
        starts.find_map(|(first, links)| {
            self.path.clear();
            self.go(first, links)
        })
    }

    /// Goes on from a false node, to finish in exactly `links` strong links.
    fn go(&mut self, from: Id, links: usize) -> Option<Chain> {
        let (graph, length) = (self.graph, self.path.len());
        graph.strong(from).find_map(|to| {
            self.work += 1;
            self.path.truncate(length);
            let is_near = self.flood.depth(to).is_some_and(|depth| depth < links);
            let is_fresh = links == 1 || !self.path.contains(&to);
            if !is_near || !is_fresh || self.work > MOST_TRIES {
                return None;
            }
            self.path.extend([from, to]);
            if links == 1 {
                return self.chain().filter(|chain| {
                    (self.admits)(chain) && chain.is_simple() && chain.placement().is_none()
                });
            }
            graph.weak(to).iter().find_map(|&next| {
                self.path.truncate(length + 2);
                if self.path.contains(&next) { None } else { self.go(next, links - 1) }
            })
        })
    }

    fn chain(&self) -> Option<Chain> {
        let links = self.path.chunks_exact(2).map(|ends| self.graph.link(ends[0], ends[1]));
        Some(Chain { links: links.collect::<Option<_>>()?, shape: Shape::Open })
    }
}
