//! XY-Wing and XYZ-Wing.
//!
//! ```text
//! 12 . . | . 13 .      12 is the pivot, 13 and 23 the pincers
//! .  . . | . .  .
//! 23 . . | . x  .
//! ```
//!
//! Whichever digit the pivot takes, it turns one of its pincers into their shared digit, so a
//! cell that sees both loses it. In an XYZ-Wing the pivot has that digit too, and must be seen
//! as well.

use super::looks;
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::text::{Language, say};

pub(in crate::logic) static XY_WING: Technique = Technique {
    id: "xy-wing",
    rating: Rating::new(42),
    find: |position, search| find(&XY_WING, 2, position, search),
};

pub(in crate::logic) static XYZ_WING: Technique = Technique {
    id: "xyz-wing",
    rating: Rating::new(44),
    find: |position, search| find(&XYZ_WING, 3, position, search),
};

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pincers: CellSet,
    shared: Digit,
}

fn find(
    technique: &'static Technique,
    pivot_size: usize,
    position: &Position,
    search: &mut StepSearch<'_>,
) -> Flow {
    let bivalue = position.with_candidates(2);
    for pivot in position.with_candidates(pivot_size) {
        let mut peers = (bivalue & position.peers(pivot)).iter();
        while let Some(one) = peers.next() {
            // Pincers that see each other make a naked triple.
            for other in peers.clone().filter(|&other| !position.rules().sees(one, other)) {
                let (a, b) = (position.candidates(one), position.candidates(other));
                let Some(shared) = (a & b).sole() else { continue };
                if position.candidates(pivot).without(shared) != a ^ b {
                    continue;
                }
                let (pincers, places) = (CellSet::of(one).with(other), position.places(shared));
                let victims = places & position.common_peers(pincers.with(pivot) & places);
                if !victims.is_empty() {
                    let step = Step::new(technique, Wing { pivot, pincers, shared });
                    search.offer(step.removing(shared, victims))?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl Reason for Wing {
    fn look(&self, _: &Position, language: Language) -> Slide {
        looks::around(self.pivot, language)
    }

    fn argue(&self, _: &Step, position: &Position, language: Language) -> Slide {
        let Self { pivot, pincers, shared } = *self;
        let own = position.candidates(pivot);
        let mut sentences = vec![say!(language, wing::pivot, pivot, digits = language.or(own))];
        for digit in own.without(shared) {
            for pincer in pincers & position.places(digit) {
                sentences.push(say!(language, wing::case, digit, pincer, shared));
            }
        }
        sentences.push(if own.contains(shared) {
            say!(language, wing::one_of_three, shared)
        } else {
            say!(language, wing::one_of_two, shared)
        });
        let all = pincers.with(pivot);
        let marks = Marks::default()
            .cells([pivot], Role::Pivot)
            .cells(pincers, Role::Cover)
            .candidates(position.open_besides(all, DigitSet::of(shared)), Role::Base)
            .digit(shared, all & position.places(shared), Role::On);
        Slide { text: language.paragraph(sentences), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn either_choice_sets_a_pincer() {
        let givens =
            "9.3.6.......3...7..15..2..68.....9.5..69..14.47............1.......3.5...8.....6.";
        assert_eq!(
            told(&XY_WING, givens),
            "XY-Wing 4.2: Look at r3c4 and the cells with two candidates that it sees. r3c4 is 4 \
             or 8. If it is 4, then r4c4 must be 7. If it is 8, then r1c6 must be 7. Either way \
             one of those two is 7, so a cell that sees both cannot be 7. Remove 7 from r1c4."
        );
    }

    #[test]
    fn a_pivot_with_the_shared_digit_must_be_seen_too() {
        let givens =
            ".....84......7...1..3.6..97.1.2..5...34...8..26........857................7426...";
        assert_eq!(
            told(&XYZ_WING, givens),
            "XYZ-Wing 4.4: Look at r6c4 and the cells with two candidates that it sees. r6c4 is \
             3, 8 or 9. If it is 3, then r4c6 must be 9. If it is 8, then r6c3 must be 9. In \
             every case one of the three cells is 9, so a cell that sees all three cannot be 9. \
             Remove 9 from r6c5 and r6c6."
        );
    }
}
