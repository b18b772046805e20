//! Dividing the cells of a sum into groups that must differ. The larger they are, the tighter
//! the bounds of the sum.

use std::collections::BTreeMap;

use crate::board::{ByCell, CellSet, House, HouseKind};
use crate::rules::{Rules, Sum};

/// Each group, with the weight of its cells.
pub(super) fn of(sum: &Sum, peers: &ByCell<CellSet>, rules: &Rules) -> Vec<(CellSet, i32)> {
    let mut by_weight = BTreeMap::<i32, CellSet>::new();
    for &(cell, weight) in sum.terms.iter().filter(|term| term.1 != 0) {
        by_weight.entry(weight).or_default().insert(cell);
    }
    let kinds = [HouseKind::Row, HouseKind::Column].map(|kind| rules.houses_of_kind(kind));
    let best = |(weight, cells): (i32, CellSet)| {
        let mut best = divide(cells, &[], peers);
        if best.len() > 1 && cells.len() > 3 {
            for houses in kinds.into_iter().chain([rules.regions(), rules.houses()]) {
                best = std::cmp::max_by_key(divide(cells, houses, peers), best, |it| tightness(it));
            }
        }
        best.into_iter().map(move |group| (group, weight))
    };
    by_weight.into_iter().flat_map(best).collect()
}

/// The number of pairs that are known to differ.
fn tightness(groups: &[CellSet]) -> usize {
    groups.iter().map(|group| group.len() * (group.len() - 1) / 2).sum()
}

/// Each group starts from the most cells that one of `houses` has, and takes in what it can.
fn divide(mut left: CellSet, houses: &[House], peers: &ByCell<CellSet>) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while !left.is_empty() {
        let shared = houses.iter().map(|house| house.cells() & left).filter(|it| !it.is_empty());
        let start = shared.max_by_key(|cells| cells.len()).unwrap_or_default();
        let join = |group: CellSet, cell| {
            if group.is_subset(peers[cell]) { group.with(cell) } else { group }
        };
        let group = left.iter().fold(start, join);
        left -= group;
        groups.push(group);
    }
    groups
}
