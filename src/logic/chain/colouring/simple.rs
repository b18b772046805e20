//! Simple colouring.
//!
//! ```text
//!   A ======= B
//!             ‖        = the only two places for the digit in a house
//!             A
//!   x       B =
//! ```
//!
//! Conjugate pairs sort a digit's places into two sides, of which exactly one is true. A cell
//! that sees both sides is false, and so is a whole side that has two cells in one house.

use super::cluster::{self, Cluster, Ending, Trap, contact};
use crate::board::CellSet;
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::text::{Language, say};

pub(in crate::logic) static SIMPLE_COLOURING: Technique =
    Technique { id: "simple-colouring", rating: Rating::new(65), find };

/// Neither side has the colour of truth, for either may be the false one.
const ROLES: [Role; 2] = [Role::Base, Role::Cover];

#[derive(Debug)]
struct Colouring {
    cluster: Cluster,
    ending: Ending,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut clusters: Vec<_> =
        position.digits().flat_map(|it| Cluster::all(position, it)).collect();
    clusters.retain(|cluster| cluster.cells().len() > 2);
    clusters.order_by_key(|cluster| cluster.cells().len());
    for cluster in clusters {
        let wrap = |side| Some((side, Ending::Wrap(contact(side, side, position)?)));
        let wraps = cluster.sides.into_iter().filter_map(wrap);
        let trap = Trap::between(
            cluster.sides,
            position.places(cluster.digit) - cluster.cells(),
            position,
        );
        for (victims, ending) in wraps.chain(trap.map(|(all, trap)| (all, Ending::Trap(trap)))) {
            let reason = Colouring { cluster: cluster.clone(), ending };
            search.offer(Step::new(&SIMPLE_COLOURING, reason).removing(cluster.digit, victims))?;
        }
    }
    Flow::Continue(())
}

impl Colouring {
    fn ending(&self, position: &Position, language: Language) -> Slide {
        let digit = self.cluster.digit;
        let (text, cells) = match self.ending {
            Ending::Trap(Trap { victim, seen: [one, other] }) => {
                (say!(language, colouring::trap, victim, one, other, digit), [one, other])
            }
            Ending::Wrap(cells @ [one, other]) => {
                let text = match position.common_houses(CellSet::from_iter(cells)).next() {
                    Some(house) => {
                        let house = language.house(house);
                        say!(language, colouring::wrap, one, other, house, digit)
                    }
                    None => say!(language, colouring::wrap_by_rule, one, other, digit),
                };
                (text, cells)
            }
        };
        let marks = self.cluster.draw(Marks::default(), ROLES, self.cluster.cells());
        Slide { text, marks: marks.cells(cells, Role::Pivot) }
    }
}

impl Reason for Colouring {
    fn look(&self, position: &Position, language: Language) -> Slide {
        cluster::look(self.cluster.digit, position, language)
    }

    fn argue(&self, _: &Step, _: &Position, language: Language) -> Slide {
        let digit = self.cluster.digit;
        let moral = match self.ending {
            Ending::Trap(_) => say!(language, colouring::trap_moral, digit),
            Ending::Wrap(_) => say!(language, colouring::wrap_moral),
        };
        let text = language.paragraph([say!(language, colouring::sides, digit), moral]);
        Slide { text, marks: self.cluster.draw(Marks::default(), ROLES, self.cluster.cells()) }
    }

    fn links(&self, position: &Position, language: Language) -> Vec<Slide> {
        let mut slides = self.cluster.slides(&Marks::default(), ROLES, language);
        slides.push(self.ending(position, language));
        slides
    }

    fn own_title(&self, language: Language) -> Option<String> {
        Some(match self.ending {
            Ending::Trap(_) => say!(language, colouring::trap_name),
            Ending::Wrap(_) => say!(language, colouring::wrap_name),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::chain::testing::Told;

    #[test]
    fn a_cell_that_sees_both_sides_loses_the_digit() {
        let givens =
            ".7...56..4..1.8......7....4....2......5...98.8....97....145.....6.....7.3.....148";
        let told = Told::first(&SIMPLE_COLOURING, givens);
        assert_eq!(told.headline, "Colour trap 6.5: Remove 7 from r4c6.");
        assert!(told.says("so r7c6 goes on the side opposite r7c1"));
        assert!(told.says("r4c6 sees a 7: r4c3 or r7c6"));
    }

    #[test]
    fn a_side_that_sees_itself_is_false() {
        let givens =
            "....62.7...2..3...6..8...255....6..48.3.......1..8...24.....7.....7.9........56.3";
        let told = Told::first(&SIMPLE_COLOURING, givens);
        assert_eq!(told.headline, "Colour wrap 6.5: Remove 4 from r3c3, r5c6 and r6c3.");
        assert!(told.says("r3c3 and r6c3 are on the same side and share column 3"));
    }
}
