//! Multi-colouring.
//!
//! ```text
//!   B ======= A
//!             |        = the only two places for the digit in a house
//!     D ===== C        | two places that see each other
//!   x
//! ```
//!
//! If a side of one cluster sees a side of another they are not both true, so one of their
//! opposites is, and a cell that sees both of those is false. A side that sees both sides of
//! another cluster is false itself.

use super::cluster::{self, Cluster, Ending, Trap, contact};
use crate::board::{Cell, CellSet};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::text::{Language, say};

pub(in crate::logic) static MULTI_COLOURING: Technique =
    Technique { id: "multi-colouring", rating: Rating::new(67), find };

/// No side has the colour of truth, for any may be a false one.
const ROLES: [[Role; 2]; 2] = [[Role::Base, Role::Cover], [Role::Fin, Role::Supposed]];

#[derive(Debug)]
struct Colouring {
    clusters: [Cluster; 2],
    /// A cell of the first cluster and one of the second that it sees.
    bridge: [Cell; 2],
    /// A trap lies between the sides opposite the bridge. A wrap is a second bridge, from the
    /// same side of the first cluster to the other side of the second.
    ending: Ending,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut found = Vec::new();
    for digit in position.digits() {
        let clusters = Cluster::all(position, digit);
        for (n, one) in clusters.iter().enumerate() {
            for other in &clusters[n + 1..] {
                found.extend(wraps(position, one, other).chain(wraps(position, other, one)));
                found.extend(traps(position, one, other));
            }
        }
    }
    found.order_by_key(|(_, it)| (it.clusters[0].cells() | it.clusters[1].cells()).len());
    found.into_iter().try_for_each(|(victims, colouring)| {
        let digit = colouring.clusters[0].digit;
        search.offer(Step::new(&MULTI_COLOURING, colouring).removing(digit, victims))
    })
}

fn wraps(
    position: &Position,
    one: &Cluster,
    other: &Cluster,
) -> impl Iterator<Item = (CellSet, Colouring)> {
    one.sides.into_iter().filter_map(|side| {
        let (bridge, second) =
            (contact(side, other.sides[0], position)?, contact(side, other.sides[1], position)?);
        let clusters = [one.clone(), other.clone()];
        Some((side, Colouring { clusters, bridge, ending: Ending::Wrap(second) }))
    })
}

fn traps(
    position: &Position,
    one: &Cluster,
    other: &Cluster,
) -> impl Iterator<Item = (CellSet, Colouring)> {
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(|(near, far)| {
        let bridge = contact(one.sides[near], other.sides[far], position)?;
        let opposites = [one.sides[1 - near], other.sides[1 - far]];
        let outside = position.places(one.digit) - one.cells() - other.cells();
        let (victims, trap) = Trap::between(opposites, outside, position)?;
        let clusters = [one.clone(), other.clone()];
        Some((victims, Colouring { clusters, bridge, ending: Ending::Trap(trap) }))
    })
}

impl Colouring {
    fn draw_first(&self) -> Marks {
        self.clusters[0].draw(Marks::default(), ROLES[0], self.clusters[0].cells())
    }

    fn ending(&self, language: Language) -> Slide {
        let (digit, [near, far]) = (self.clusters[0].digit, self.bridge);
        let (text, [one, other]) = match self.ending {
            Ending::Trap(Trap { victim, seen: seen @ [one, other] }) => {
                (say!(language, colouring::bridge_trap, near, far, one, other, victim, digit), seen)
            }
            Ending::Wrap(second @ [one, other]) => {
                (say!(language, colouring::bridge_wrap, near, far, one, other, digit), second)
            }
        };
        let marks = self.clusters[1].draw(self.draw_first(), ROLES[1], self.clusters[1].cells());
        Slide { text, marks: marks.cells([near, far, one, other], Role::Pivot) }
    }
}

impl Reason for Colouring {
    fn look(&self, position: &Position, language: Language) -> Slide {
        cluster::look(self.clusters[0].digit, position, language)
    }

    fn argue(&self, _: &Step, _: &Position, language: Language) -> Slide {
        let [near, far] = self.bridge;
        let clusters = say!(language, colouring::two_clusters, digit = self.clusters[0].digit);
        let text =
            language.paragraph([clusters, say!(language, colouring::bridge_moral, near, far)]);
        let marks = self.clusters[1].draw(self.draw_first(), ROLES[1], self.clusters[1].cells());
        Slide { text, marks: marks.cells(self.bridge, Role::Pivot) }
    }

    fn links_say_it_all(&self) -> bool {
        true
    }

    fn links(&self, _: &Position, language: Language) -> Vec<Slide> {
        let mut slides = self.clusters[0].slides(&Marks::default(), ROLES[0], language);
        slides.extend(self.clusters[1].slides(&self.draw_first(), ROLES[1], language));
        slides.push(self.ending(language));
        slides
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn a_cell_that_sees_the_sides_opposite_a_bridge_loses_the_digit() {
        let givens =
            ".....5..8......4...1.9....3..83.12.95...6...76..7..8...49.27........3...8.......5";
        let told = Told::first(&MULTI_COLOURING, givens);
        assert_eq!(told.headline, "Multi-colouring 6.7: Remove 2 from r8c1.");
        assert!(told.says("As r2c9 sees r3c8"));
        assert!(told.says("r8c9 or r3c1 is 2"));
    }

    #[test]
    fn a_side_that_sees_both_sides_of_another_cluster_is_false() {
        let givens =
            ".7...56..4..1.8......7....4....2......5...98.8....97....145.....6.....7.3.....148";
        let told = Told::first(&MULTI_COLOURING, givens);
        assert_eq!(told.headline, "Multi-colouring 6.7: Remove 7 from r4c6, r5c1 and r9c5.");
        assert!(told.says("Either r4c3 or r7c6 is 7"));
    }
}
