//! Techniques built on almost locked sets, and others that count digits against cells.

mod aligned;
mod als_chain;
mod als_xy_wing;
mod als_xz;
mod death_blossom;
pub(in crate::logic) mod index;
mod linked;
mod ring;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod trace;
mod wings;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Flow, Step, StepSearch};
use crate::board::{Candidate, CellSet, Digit};
use crate::order::Order as _;

pub(super) use aligned::{ALIGNED_PAIR_EXCLUSION, ALIGNED_TRIPLET_EXCLUSION};
pub(super) use als_chain::ALS_CHAIN;
pub(super) use als_xy_wing::ALS_XY_WING;
pub(super) use als_xz::ALS_XZ;
pub(super) use death_blossom::DEATH_BLOSSOM;
pub(super) use sue_de_coq::SUE_DE_COQ;
pub(super) use wings::{TUVWXYZ_WING, UVWXYZ_WING, VWXYZ_WING, WXYZ_WING};

/// Every subset of a house's empty cells is tried, so a house of a large board is passed over
/// until it has no more than this. No person would look there either.
const MOST_EMPTY_CELLS: usize = 9;

fn candidates(digit: Digit, cells: CellSet) -> impl Iterator<Item = Candidate> {
    cells.iter().map(move |cell| Candidate::new(cell, digit))
}

/// The steps of a technique that finds them in no useful order, each with its count of cells.
#[derive(Default)]
struct Finds(Vec<(usize, Step)>);

impl Finds {
    fn add(&mut self, cells: usize, step: Step) {
        self.0.push((cells, step));
    }

    /// Adds a step that is rated a tenth higher for each cell from the sixth to the tenth.
    fn add_by_size(&mut self, cells: usize, step: Step) {
        let rating = step.rating().plus(cells.clamp(5, 10) as u8 - 5);
        self.add(cells, step.rated(rating));
    }

    /// Offers the lowest rated first, then the smallest, and one step only for each result.
    fn offer(mut self, search: &mut StepSearch<'_>) -> Flow {
        self.0.order_by_key(|(cells, step)| {
            (step.rating(), *cells, Reverse(step.eliminations().len()))
        });
        let mut results = BTreeSet::new();
        for (_, step) in self.0 {
            if results.insert(step.eliminations().to_vec()) {
                search.offer(step)?;
            }
        }
        Flow::Continue(())
    }
}
