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

use super::cluster::{self, Cluster, Trap, contact};
use crate::board::{Cell, CellSet, Digit};
use crate::logic::{Flow, Marks, Position, Rating, Reason, Role, Search, Slide, Step, Technique};
use crate::text::{Language, say};

pub(in crate::logic) static MULTI_COLOURING: Technique =
    Technique { id: "multi-colouring", rating: Rating::new(67), find };

const ROLES: [[Role; 2]; 2] = [[Role::On, Role::Off], [Role::Base, Role::Cover]];

#[derive(Debug)]
struct Colouring {
    clusters: [Cluster; 2],
    /// A cell of the first cluster and one of the second that it sees.
    bridge: [Cell; 2],
    ending: Ending,
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    /// A cell sees the sides opposite the bridge.
    Trap(Trap),
    /// A second bridge, from the same side of the first cluster to the other side of the second.
    Wrap([Cell; 2]),
}

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let clusters = Cluster::all(position, digit);
        for (n, one) in clusters.iter().enumerate() {
            for other in &clusters[n + 1..] {
                found.extend(wraps(one, other).chain(wraps(other, one)));
                found.extend(traps(position, one, other));
            }
        }
    }
    found.sort_by_key(|(_, it)| (it.clusters[0].cells() | it.clusters[1].cells()).len());
    found.into_iter().try_for_each(|(victims, colouring)| {
        let digit = colouring.clusters[0].digit;
        search.offer(Step::new(&MULTI_COLOURING, colouring).removing(digit, victims))
    })
}

fn wraps(one: &Cluster, other: &Cluster) -> impl Iterator<Item = (CellSet, Colouring)> {
    one.sides.into_iter().filter_map(|side| {
        let (bridge, second) = (contact(side, other.sides[0])?, contact(side, other.sides[1])?);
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
        let bridge = contact(one.sides[near], other.sides[far])?;
        let opposites = [one.sides[1 - near], other.sides[1 - far]];
        let outside = position.places(one.digit) - one.cells() - other.cells();
        let (victims, trap) = Trap::between(opposites, outside)?;
        let clusters = [one.clone(), other.clone()];
        Some((victims, Colouring { clusters, bridge, ending: Ending::Trap(trap) }))
    })
}

impl Colouring {
    fn draw_first(&self) -> Marks {
        self.clusters[0].draw(Marks::default(), ROLES[0], CellSet::ALL)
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
        let marks = self.clusters[1].draw(self.draw_first(), ROLES[1], CellSet::ALL);
        Slide { text, marks: marks.cells([near, far, one, other], Role::Pivot) }
    }
}

impl Reason for Colouring {
    fn look(&self, position: &Position, language: Language) -> Slide {
        cluster::look(self.clusters[0].digit, position, language)
    }

    fn argue(&self, _: &Step, _: &Position, language: Language) -> Slide {
        let Slide { text, marks } = self.ending(language);
        let clusters = say!(language, colouring::two_clusters, digit = self.clusters[0].digit);
        Slide { text: language.paragraph([clusters, text]), marks }
    }

    fn links(&self, _: &Position, language: Language) -> Vec<Slide> {
        let mut slides = self.clusters[0].slides(&Marks::default(), ROLES[0], language);
        slides.extend(self.clusters[1].slides(&self.draw_first(), ROLES[1], language));
        slides.push(self.ending(language));
        slides
    }
}
