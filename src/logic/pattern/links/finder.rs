//! The strong links of one digit, and the ways to join them.

use crate::board::{CellSet, House, HouseKind};
use crate::logic::pattern::template::dead_places;
use crate::rules::Rules;

/// A house whose places for a digit fall into two ends. An end is a cell, or a group of cells
/// where a box and a line cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) house: House,
    pub(super) near: CellSet,
    pub(super) far: CellSet,
}

impl Link {
    pub(super) fn cells(&self) -> CellSet {
        self.near | self.far
    }

    pub(super) fn is_grouped(&self) -> bool {
        self.cells().len() > 2
    }

    /// For a box with one end along a row and the other along a column: those lines, the near
    /// end's first.
    pub(super) fn corner(&self, rules: &Rules) -> Option<[House; 2]> {
        if self.house.is_line() || is_one_end(rules, self.cells()) {
            return None;
        }
        let along = |end, kind| rules.common_houses(end).find(|house| house.kind() == kind);
        let turning = |near, far| Some([along(self.near, near)?, along(self.far, far)?]);
        turning(HouseKind::Row, HouseKind::Column).or(turning(HouseKind::Column, HouseKind::Row))
    }
}

fn is_one_end(rules: &Rules, cells: CellSet) -> bool {
    let Some(first) = cells.first() else { return false };
    let mut around = 0;
    for house in rules.houses_of(first) {
        around += usize::from(cells.is_subset(house.cells()));
    }
    around > 1
}

/// Every link among a digit's `places`, once in each direction.
fn links(rules: &Rules, places: CellSet) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    for &house in rules.houses() {
        let inside = places & house.cells();
        if inside.is_empty() || inside.sole().is_some() {
            continue;
        }
        let own = links.len();
        for cell in inside {
            for crossing in rules.houses_of(cell) {
                // This is one end by its making, as it lies in two houses.
                let near = inside & crossing.cells();
                let far = inside - near;
                if is_one_end(rules, far) && links[own..].iter().all(|link| link.near != near) {
                    links.push(Link { house, near, far });
                    links.push(Link { house, near: far, far: near });
                }
            }
        }
    }
    links
}

/// A link with the places that see all of its near end, and all of its far end.
struct Sighted {
    link: Link,
    seeing_near: CellSet,
    seeing_far: CellSet,
}

/// Visits each chain of `length` links among a digit's `places`, with what it eliminates.
pub(super) fn each_chain(
    rules: &Rules,
    places: CellSet,
    length: usize,
    visit: &mut impl FnMut(&[Link], CellSet),
) {
    let dead = dead_places(rules, places);
    if dead.is_empty() {
        return;
    }
    let sighted = |link: Link| Sighted {
        link,
        seeing_near: rules.common_peers(link.near),
        seeing_far: rules.common_peers(link.far),
    };
    let all: Vec<_> = links(rules, places).into_iter().map(sighted).collect();
    let mut walk = Walk { all: &all, length, chain: Vec::new(), visit };
    for first in &all {
        walk.extend(first, CellSet::EMPTY, dead & first.seeing_near);
    }
}

struct Walk<'a, V> {
    all: &'a [Sighted],
    length: usize,
    chain: Vec<Link>,
    visit: &'a mut V,
}

impl<V: FnMut(&[Link], CellSet)> Walk<'_, V> {
    fn extend(&mut self, last: &Sighted, used: CellSet, targets: CellSet) {
        let used = used | last.link.cells();
        let targets = targets - used;
        if targets.is_empty() {
            return;
        }
        self.chain.push(last.link);
        if self.chain.len() < self.length {
            for next in self.all {
                if next.link.near.is_subset(last.seeing_far) && !next.link.cells().intersects(used)
                {
                    self.extend(next, used, targets);
                }
            }
        } else if targets.intersects(last.seeing_far) {
            (self.visit)(&self.chain, targets & last.seeing_far);
        }
        self.chain.pop();
    }
}
