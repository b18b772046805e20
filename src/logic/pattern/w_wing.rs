//! W-Wing.
//!
//! ```text
//! 12 . . | . x  .
//! x  . . | . 12 .
//! 1  - - | - 1  - | - - -
//! ```
//!
//! Two cells have the same two candidates, and if both took the first, some house would have
//! no place left for it. So one takes the second, and a cell that sees both loses that.

use super::looks;
use crate::board::{CellSet, Digit, House};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static W_WING: Technique =
    Technique { id: "w-wing", rating: Rating::new(44), find };

#[derive(Debug)]
struct WWing {
    twins: CellSet,
    /// The twins between them see all of its places for `linked`.
    bridge: House,
    linked: Digit,
    shared: Digit,
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let mut bivalue = position.with_candidates(2).iter();
    while let Some(one) = bivalue.next() {
        let pair = position.candidates(one);
        let is_twin =
            |&other: &_| position.candidates(other) == pair && !position.rules().sees(one, other);
        for other in bivalue.clone().filter(is_twin) {
            let twins = CellSet::of(one).with(other);
            for (linked, shared) in pair.iter().filter_map(|d| Some((d, pair.without(d).sole()?))) {
                let victims = position.places(shared) & position.common_peers(twins);
                if victims.is_empty() {
                    continue;
                }
                if let Some(bridge) = bridge(
                    position,
                    position.places(linked),
                    position.peers(one) | position.peers(other),
                ) {
                    let step = Step::new(&W_WING, WWing { twins, bridge, linked, shared });
                    search.offer(step.removing(shared, victims))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// The house with the fewest `places` among those that have them all in `seen`.
fn bridge(position: &Position, places: CellSet, seen: CellSet) -> Option<House> {
    let inside = |house: &House| places & house.cells();
    position
        .houses()
        .filter(|house| inside(house).len() >= 2 && inside(house).is_subset(seen))
        .min_by_key(|house| inside(house).len())
}

impl Reason for WWing {
    fn look(&self, position: &Position, language: Language) -> Slide {
        looks::at_pair(self.twins, position, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Self { twins, bridge, linked, shared } = *self;
        let ends = position.places(linked) & bridge.cells();
        let marks = Marks::default()
            .houses([bridge], Role::Area)
            .cells(twins, Role::Cover)
            .digit(linked, twins, Role::Base)
            .digit(linked, ends, Role::Pivot)
            .digit(shared, twins, Role::On);
        let (twins, ends, house) =
            (language.and(twins), language.and(ends), language.house(bridge));
        let digits = language.or([linked.min(shared), linked.max(shared)]);
        Slide { text: say!(language, wing::w, twins, digits, linked, shared, ends, house), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn twins_cannot_both_empty_a_house() {
        let givens =
            "7...268.......35.4.......163.........4...9..1.7.8..6.......1....31...2.5.5.4....8";
        assert_eq!(
            told(&W_WING, givens),
            "W-Wing 4.4: Look at the cells that can only be 6 or 7. r5c5 and r8c4 can each only \
             be 6 or 7. If both were 7, they would rule out r2c4 and r2c5 and leave row 2 with no \
             7. So one of them is 6, and a cell that sees both cannot be 6. Remove 6 from r4c4, \
             r5c4, r8c5 and r9c5."
        );
    }
}
