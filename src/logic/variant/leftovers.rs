//! The law of leftovers.
//!
//! ```text
//! A A A B B B B i i     Two rows hold each digit twice, and so do regions A and B.
//! A A A A A B B B B     Take away the cells that they share, and the rest must match:
//! o . . . . . . . o     the innies i hold the same digits as the outies o.
//! ```
//!
//! So a digit that one side cannot have is not on the other, and a digit that is placed on one
//! side is on the other too.

use crate::board::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{
    Flow, Marks, Position, Rating, Reason, Role, Slide, Step, StepSearch, Technique,
};
use crate::order::Order as _;
use crate::text::{Language, say};

pub(in crate::logic) static LEFTOVERS: Technique =
    Technique { id: "leftovers", rating: Rating::new(30), find };

/// With more cells on a side, the two seldom differ and nobody compares them.
const MOST_CELLS: usize = 6;
/// What each cell of a side beyond the second adds to the rating.
const FOR_A_CELL: u8 = 4;

#[derive(Clone, Debug)]
struct Leftovers {
    lines: Vec<House>,
    regions: Vec<House>,
    /// The side that tells, and the side that learns.
    sides: [CellSet; 2],
    mismatch: Mismatch,
}

#[derive(Clone, Copy, Debug)]
enum Mismatch {
    /// The first side has no room for more of these than the second already has.
    Lacks(DigitSet),
    /// The first side has more of this placed than the second.
    Holds(Digit),
}

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let rules = position.rules();
    let regions = rules.houses_of_kind(HouseKind::Region);
    let mut steps = Vec::new();
    // Rows and regions each cover the board, so a band says the same as the lines outside it.
    for lines in rules.bands(if regions.is_empty() { 0 } else { rules.size().get() - 2 }) {
        let band = lines.iter().fold(CellSet::EMPTY, |all, line| all | line.cells());
        let mut nearest = regions.to_vec();
        nearest.order_by_cached_key(|region| (region.cells() - band).len());
        nearest.truncate(lines.len());
        let patch = nearest.iter().fold(CellSet::EMPTY, |all, region| all | region.cells());
        let count = (band - patch).len();
        if nearest.len() < lines.len() || count > MOST_CELLS {
            continue;
        }
        let rating = LEFTOVERS.rating.plus(FOR_A_CELL * count.saturating_sub(2) as u8);
        for sides in [[band - patch, patch - band], [patch - band, band - patch]] {
            for (mismatch, placed, gone) in mismatches(sides, position) {
                let reason =
                    Leftovers { lines: lines.to_vec(), regions: nearest.clone(), sides, mismatch };
                let step = Step::new(&LEFTOVERS, reason).rated(rating).eliminating(gone);
                steps.push(placed.into_iter().fold(step, Step::placing));
            }
        }
    }
    search.offer_easiest_first(steps)
}

/// What the second side learns from the first, with what that places and removes.
fn mismatches(
    [teller, learner]: [CellSet; 2],
    position: &Position,
) -> Vec<(Mismatch, Option<Candidate>, Vec<Candidate>)> {
    let (mut all, mut lacking) = (Vec::new(), Vec::new());
    for digit in position.digits() {
        let placed = |cells: CellSet| {
            cells.iter().filter(|&it| position.grid().get(it) == Some(digit)).count()
        };
        let (places, in_cell) = (position.places(digit), |cell| Candidate::new(cell, digit));
        if !places.intersects(learner) {
            continue;
        }
        if placed(teller) > placed(learner) {
            let seeing = places & position.common_peers(places & learner);
            match (places & learner).sole() {
                Some(cell) => all.push((Mismatch::Holds(digit), Some(in_cell(cell)), Vec::new())),
                None if seeing.is_empty() => {}
                None => {
                    all.push((Mismatch::Holds(digit), None, seeing.iter().map(in_cell).collect()))
                }
            }
        } else if placed(teller) + (places & teller).len() <= placed(learner) {
            lacking.extend((places & learner).iter().map(in_cell));
        }
    }
    if !lacking.is_empty() {
        all.push((Mismatch::Lacks(lacking.iter().map(|it| it.digit).collect()), None, lacking));
    }
    all
}

impl Reason for Leftovers {
    fn look(&self, _: &Position, language: Language) -> Slide {
        let text = say!(
            language,
            variant::look_at_band,
            lines = language.houses(self.lines.iter().copied())
        );
        Slide { text, marks: Marks::default().houses(self.lines.iter().copied(), Role::Area) }
    }

    fn argue(&self, step: &Step, _: &Position, language: Language) -> Slide {
        let [lines, regions] =
            [&self.lines, &self.regions].map(|it| language.houses(it.iter().copied()));
        let [first, second] = self.sides.map(|side| language.and(side));
        let conclusion = match self.mismatch {
            Mismatch::Lacks(digits) => {
                say!(language, variant::side_lacks, digits = language.or(digits))
            }
            Mismatch::Holds(digit) if step.placements().is_empty() => {
                say!(language, variant::side_holds, digit)
            }
            Mismatch::Holds(digit) => say!(language, variant::side_holds_single, digit),
        };
        let marks = Marks::default()
            .houses(self.lines.iter().copied(), Role::Area)
            .cells(self.sides[0], Role::Base)
            .cells(self.sides[1], Role::Cover)
            .candidates(step.eliminations().iter().copied(), Role::Off);
        let premise = say!(language, variant::leftovers, lines, regions, first, second);
        Slide { text: language.paragraph([premise, conclusion]), marks }
    }
}
