//! The one search for alternating inference chains.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::chain::{Chain, Shape};
use super::detour::Detour;
use super::flood::Flood;
use super::graph::{Graph, Id};
use super::shortlist::Shortlist;
use crate::logic::chain::Spend;
use crate::logic::{Flow, Position, Rating, Step, StepSearch, Stop, Technique, Want};
use crate::order::Order as _;

/// The chains that a technique looks for.
pub(super) struct Family {
    pub(super) technique: &'static Technique,
    /// The rating of its shortest open chains.
    pub(super) open: Rating,
    /// The rating of its shortest loops, if they are worth a search of their own. All that a
    /// loop removes, some open chain removes too.
    pub(super) loops: Option<Rating>,
    pub(super) admits: fn(&Chain) -> bool,
}

/// The work of putting a chain together and looking it over.
const WORK_PER_CHAIN: u64 = 100;

impl Family {
    /// Offers the shortest chain of `graph` to each result, shortest first.
    pub(super) fn find(&self, graph: &Graph<'_>, search: &mut StepSearch<'_>) -> Flow {
        let (mut open, mut loops) = (Shortlist::wanted_by(search), Shortlist::wanted_by(search));
        let wants_all = search.want() == Want::All;
        let spend = &mut |work| search.spend(work);
        // What was found before a stop is still worth offering.
        let _ = self.open_chains(graph, &mut open, spend);
        let _ = self.loops(graph, &mut loops, spend);
        if wants_all {
            let _ = self.detours(graph, &mut open, spend);
        }
        self.offer([open.into_chains(), loops.into_chains()].concat(), graph.position(), search)
    }

    pub(super) fn offer(
        &self,
        chains: Vec<(Rating, Chain)>,
        position: &Position,
        search: &mut StepSearch<'_>,
    ) -> Flow {
        let mut chains: Vec<_> = (chains.into_iter())
            .map(|(rating, chain)| (chain.eliminations(position), rating, chain))
            .collect();
        chains.order_by_cached_key(|(gone, _, chain)| {
            let gain = (chain.placement().is_some(), gone.len());
            (chain.links.len(), chain.cells().len(), Reverse(gain), chain.shape)
        });
        let mut results = BTreeSet::new();
        for (gone, rating, chain) in chains {
            let placed = chain.placement();
            if results.insert((placed, gone)) {
                let step = Step::new(self.technique, chain).rated(rating).eliminating(gone.iter());
                search.offer(placed.into_iter().fold(step, Step::placing))?;
            }
        }
        search.spend(0)
    }

    /// Lists, for each candidate, the shortest chain that places it or removes it.
    ///
    /// A chain removes a candidate when, were it true, both ends of some strong link would be
    /// false. So the search need only go half the length of the chain.
    pub(super) fn open_chains(
        &self,
        graph: &Graph<'_>,
        list: &mut Shortlist,
        spend: Spend<'_>,
    ) -> Flow {
        let mut flood = Flood::new(graph);
        for (id, _) in graph.candidates() {
            // The candidate that a chain removes counts for as much as one more link.
            for (ends, spare) in [(&[id][..], 0), (graph.weak(id), 1)] {
                let most_links = list.most_links(self.open).saturating_sub(spare);
                if let Some(chain) = self.shortest(ends, most_links, &mut flood, spend)? {
                    list.add(self.open, chain);
                }
            }
        }
        Flow::Continue(())
    }

    /// Lists a longer way to each candidate that chains lead to, but no listed chain removes.
    pub(super) fn detours(
        &self,
        graph: &Graph<'_>,
        list: &mut Shortlist,
        spend: Spend<'_>,
    ) -> Flow {
        let removed = list.eliminations(graph.position());
        let mut flood = Flood::new(graph);
        for (id, _) in graph.candidates().filter(|&(_, candidate)| !removed.contains(candidate)) {
            spend(flood.spread(graph.weak(id), usize::MAX))?;
            if flood.broken_links().next().is_some() {
                let mut detour = Detour::new(graph, &flood, self.admits);
                detour.between(graph.weak(id)).into_iter().for_each(|it| list.add(self.open, it));
                spend(detour.work)?;
            }
        }
        Flow::Continue(())
    }

    /// The shortest chain that starts and finishes among `ends`.
    fn shortest(
        &self,
        ends: &[Id],
        most_links: usize,
        flood: &mut Flood<'_>,
        spend: Spend<'_>,
    ) -> ControlFlow<Stop, Option<Chain>> {
        spend(flood.spread(ends, most_links / 2))?;
        let mut broken: Vec<_> = flood.broken_links().filter(|it| it.0 <= most_links).collect();
        broken.order();
        for (_, [one, other]) in broken {
            spend(WORK_PER_CHAIN)?;
            let chain = flood.through(one, other);
            if self.accepts(&chain) {
                return ControlFlow::Continue(Some(chain));
            }
        }
        ControlFlow::Continue(None)
    }

    fn accepts(&self, chain: &Chain) -> bool {
        (self.admits)(chain) && chain.is_simple()
    }

    /// Lists the shortest loop through each weak link that removes something from other cells.
    pub(super) fn loops(&self, graph: &Graph<'_>, list: &mut Shortlist, spend: Spend<'_>) -> Flow {
        let Some(base) = self.loops else { return Flow::Continue(()) };
        let (position, nodes) = (graph.position(), graph.nodes());
        let mut flood = Flood::new(graph);
        for first in (0..nodes.len()).filter(|&id| graph.strong(id).next().is_some()) {
            // A loop whose weak links have no victims holds a shorter open chain that does its
            // work, so it is worth finding only where loops rate lower than those.
            let is_promising = |&&last: &&Id| {
                let (one, other) = (nodes[first], nodes[last]);
                let victims =
                    position.places(one.digit) & position.common_peers(one.cells | other.cells);
                one.digit == other.digit
                    && (base < self.open || first < last && !victims.is_empty())
            };
            let mut lasts = graph.weak(first).iter().filter(is_promising).peekable();
            if lasts.peek().is_none() {
                continue;
            }
            spend(flood.spread(&[first], list.most_links(base).saturating_sub(1)))?;
            for &last in lasts {
                spend(WORK_PER_CHAIN)?;
                let chains = flood.paths_to(last).map(|links| Chain { links, shape: Shape::Loop });
                let useful = chains.filter(|chain| {
                    self.accepts(chain) && !chain.eliminations_outside(position).is_empty()
                });
                if let Some(chain) = useful.min_by_key(|chain| chain.links.len()) {
                    list.add(base, chain);
                }
            }
        }
        Flow::Continue(())
    }
}
