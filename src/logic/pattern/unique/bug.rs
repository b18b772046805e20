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

use super::escape::{Way, offer_sorted};
use super::{Kind, Trap};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::pattern::cells::{in_cell, with_candidates};
use crate::logic::{Flow, Position, Rating, Search, Technique};

pub(in crate::logic) static BUG: Technique = Technique { id: "bug", rating: Rating::new(56), find };

/// Exits are of use only if they all lie in one house, or all see one cell.
const MOST_EXIT_CELLS: usize = 9;

fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let crowded = position.empty_cells() - with_candidates(position, 2);
    let is_usable = crowded.len() <= MOST_EXIT_CELLS
        && crowded.iter().all(|cell| position.candidates(cell).len() > 2)
        && (crowded.common_peers().intersects(position.empty_cells()));
    if !position.is_unique() || !is_usable {
        return Flow::Continue(());
    }
    let mut steps = Vec::new();
    let places = std::array::from_fn(|index| position.places(Digit::from_index(index)));
    Grave { places, undecided: crowded }.each(&mut Vec::new(), &mut |exits| {
        let trap = Trap { kind: Kind::Grave, cells: position.empty_cells(), exits: exits.to_vec() };
        steps.extend(trap.ways(position).into_iter().filter_map(|way| {
            let rating = BUG.rating.plus(u8::from(!matches!(way, Way::OneCell)));
            let step = trap.step(way, &BUG, rating, position)?;
            Some(if let [only] = *exits { step.placing(only) } else { step })
        }));
    });
    offer_sorted(steps, search)
}

/// The places of each digit, with the exits chosen so far taken out.
#[derive(Clone, Copy)]
struct Grave {
    places: [CellSet; 9],
    /// The cells that still have more than two candidates.
    undecided: CellSet,
}

impl Grave {
    /// Whether each digit can still end with two places in `house`, or none.
    fn can_pair_up(&self, house: House) -> bool {
        self.places.iter().map(|&places| places & house.cells()).all(|places| {
            let settled = (places - self.undecided).len();
            settled == 0 || (settled <= 2 && places.len() >= 2)
        })
    }

    /// Visits each choice of exits that leaves a grave.
    fn each(self, exits: &mut Vec<Candidate>, visit: &mut impl FnMut(&[Candidate])) {
        if !House::all().all(|house| self.can_pair_up(house)) {
            return;
        }
        let Some(cell) = self.undecided.first() else { return visit(exits) };
        let open: DigitSet =
            Digit::all().filter(|d| self.places[d.index()].contains(cell)).collect();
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
        digits.iter().for_each(|digit| self.places[digit.index()].remove(cell));
        Self { undecided: self.undecided.without(cell), ..self }
    }
}
