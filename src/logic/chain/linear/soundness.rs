//! Every chain of the richest graphs is read back, inference by inference.

use super::aic;
use super::chain::{Chain, Shape};
use super::graph::Weak;
use super::shortlist::Shortlist;
use crate::logic::chain::audit::{Reader, conflict};
use crate::logic::chain::inference::Node;
use crate::logic::chain::testing::stuck_puzzles;
use crate::logic::{Flow, Position, Rating};

fn audit(chain: &Chain, position: &Position) {
    Reader::new(position).after(&chain.inferences());
    let [first, last] = chain.ends();
    let sides: [Vec<Node>; 2] = match chain.shape {
        Shape::Loop => {
            assert!(conflict(last, first, position));
            let (from, to) = chain.links.iter().map(|link| (link.from, link.to)).unzip();
            [from, to]
        }
        _ => [vec![first], vec![last]],
    };
    let gone = chain.eliminations(position);
    assert!(chain.placement().is_some() || !gone.is_empty());
    for victim in gone.iter() {
        assert!(sides.iter().all(|side| side.iter().any(|&node| conflict(
            node,
            victim.into(),
            position
        ))));
    }
}

#[test]
fn each_inference_follows_from_those_before_it() {
    let mut chains = Vec::new();
    for (_, position) in stuck_puzzles(5).take(6) {
        let grouped = || aic::strong_links(&position).between_groups();
        for links in [aic::strong_links(&position), grouped(), grouped().in_almost_locked_sets()] {
            let (graph, mut list) = (links.and_weak(Weak::Anywhere), Shortlist::new(Rating::MAX));
            let _ = aic::FAMILY.open_chains(&graph, &mut list, &mut |_| Flow::Continue(()));
            let _ = aic::FAMILY.loops(&graph, &mut list, &mut |_| Flow::Continue(()));
            let _ = aic::FAMILY.detours(&graph, &mut list, &mut |_| Flow::Continue(()));
            for (_, chain) in list.into_chains() {
                audit(&chain, &position);
                chains.push(chain);
            }
        }
    }
    assert!(chains.iter().any(|chain| chain.shape == Shape::Loop));
    assert!(chains.iter().flat_map(|chain| &chain.links).any(|link| link.is_almost_locked()));
}
