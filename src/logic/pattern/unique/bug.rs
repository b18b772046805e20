//! Bivalue universal grave (BUG).
//!
//! ```text
//! 12 . 23 | .  13  .
//! 12 . .  | 13 123 .      every other empty cell has two candidates too
//! ```
//!
//! If every empty cell had two candidates, and every candidate two places in each house, then
//! giving each cell its other candidate would turn one solution into a second. So one of the
//! few candidates beyond that pattern is true.

use super::escape::Way;
use super::{DeadlyPattern, Kind};
use crate::board::{ByDigit, Candidate, Cell, CellSet, DigitSet, House};
use crate::logic::open::in_cell;
use crate::logic::{Flow, Position, Rating, StepSearch, Technique};

pub(in crate::logic) static BUG: Technique = Technique { id: "bug", rating: Rating::new(56), find };

/// Exits are of use only if they all lie in one house, or all see one cell.
const MOST_EXIT_CELLS: usize = 9;

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let crowded = position.empty_cells() - position.with_candidates(2);
    let is_usable = crowded.len() <= MOST_EXIT_CELLS
        && crowded.iter().all(|cell| position.candidates(cell).len() > 2)
        && (position.common_peers(crowded).intersects(position.empty_cells()));
    if !position.allows_uniqueness() || !is_usable {
        return Flow::Continue(());
    }
    let mut steps = Vec::new();
    let places = ByDigit::from_fn(|digit| position.places(digit));
    Grave { position, places, undecided: crowded }.each(&mut Vec::new(), &mut |exits| {
        let deadly = DeadlyPattern {
            kind: Kind::Grave,
            cells: position.empty_cells(),
            exits: exits.to_vec(),
        };
        steps.extend(deadly.ways(position).into_iter().filter_map(|way| {
            let rating = BUG.rating.plus(u8::from(!matches!(way, Way::OneCell)));
            let step = deadly.step(way, &BUG, rating, position)?;
            Some(if let [only] = *exits { step.placing(only) } else { step })
        }));
    });
    search.offer_easiest_first(steps)
}

/// The places of each digit, with the exits chosen so far taken out.
#[derive(Clone, Copy)]
struct Grave<'a> {
    position: &'a Position,
    places: ByDigit<CellSet>,
    /// The cells that still have more than two candidates.
    undecided: CellSet,
}

impl Grave<'_> {
    /// Whether each digit can still end with two places in `house`, or none.
    fn can_pair_up(&self, house: House) -> bool {
        self.position.digits().map(|digit| self.places[digit] & house.cells()).all(|places| {
            let settled = (places - self.undecided).len();
            settled == 0 || (settled <= 2 && places.len() >= 2)
        })
    }

    /// Visits each choice of exits that leaves a grave.
    fn each(self, exits: &mut Vec<Candidate>, visit: &mut impl FnMut(&[Candidate])) {
        if !self.position.houses().all(|house| self.can_pair_up(house)) {
            return;
        }
        let Some(cell) = self.undecided.first() else { return visit(exits) };
        let open: DigitSet =
            self.position.digits().filter(|&d| self.places[d].contains(cell)).collect();
        for (a, b) in open.iter().flat_map(|a| open.iter().map(move |b| (a, b))) {
            if a < b {
                let (extra, before) = (open.without(a).without(b), exits.len());
                exits.extend(in_cell(cell, extra));
                self.without(cell, extra).each(exits, visit);
                exits.truncate(before);
            }
        }
    }

    fn without(mut self, cell: Cell, digits: DigitSet) -> Self {
        digits.iter().for_each(|digit| self.places[digit].remove(cell));
        Self { undecided: self.undecided.without(cell), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::pattern::testing::told;

    #[test]
    fn a_single_extra_is_placed() {
        let givens =
            "6.7.....2.3...91.5.....53...........1...2.67986.1.................58.2.47....3..6";
        assert_eq!(
            told(&BUG, givens),
            "BUG type 1 5.6: Look at how many candidates each empty cell has. But for the 1 in \
             r7c2, each empty cell has two candidates, and each digit two places in a row, column \
             or box. Such a grid has two solutions or none. This puzzle has exactly one, so r7c2 \
             must be 1. Remove 8 and 9 from r7c2. Place 1 in r7c2."
        );
    }

    #[test]
    fn type_2_has_one_extra_digit() {
        let givens =
            ".5.1..78..1..6..3.....5..1...9..42........17.78.2.........45.6.4...2......8.9.3..";
        assert_eq!(
            told(&BUG, givens),
            "BUG type 2 5.7: Look at how many candidates each empty cell has. But for the marked \
             extras, each cell has two candidates and each digit two places per house. Such a \
             grid has two solutions or none. So r5c3 or r8c3 must be 3, and a cell that sees each \
             of them cannot be 3. Remove 3 from r3c3 and r7c3."
        );
    }

    #[test]
    fn type_3_forms_a_subset() {
        let givens =
            "39....2......19..6..4.3.....6..43..5..2....7.4.7.......8.9..1.3...2..7.......16..";
        assert_eq!(
            told(&BUG, givens),
            "BUG type 3 5.8: Look at how many candidates each empty cell has. But for the marked \
             extras, each cell has two candidates and each digit two places per house. Such a \
             grid has two solutions or none. So r1c4, r2c4 or r5c4 must be 5 or 8. Together with \
             r3c4, that uses up 5 and 8 in column 4. Remove 5 from r6c4."
        );
    }

    #[test]
    fn type_4_has_a_conjugate_pair() {
        let givens =
            ".8...4.6.5......7..93.....1...1....2.6..4.1.5..2.6.....71.8..3...45....7....13..4";
        assert_eq!(
            told(&BUG, givens),
            "BUG type 4 5.7: Look at how many candidates each empty cell has. But for the marked \
             extras, each cell has two candidates and each digit two places per house. Such a \
             grid has two solutions or none. In column 1, the 8 must be in r4c1 or r8c1, so the \
             other of the two must be 3, 4 or 9. Remove 3 from r8c1. Remove 7 from r4c1."
        );
    }
}
