//! ALS-XZ: two almost locked sets and a digit, x, that only one of them can hold.
//!
//! ```text
//!   A: xa  az  .  |  *      * sees every z of A and B
//!      |          |
//!   B: xb  .   .  |  bz
//! ```
//!
//! One set goes without x, and so holds all its other digits. A digit z that both have is
//! therefore in one of them.

use super::Finds;
use super::index::{Als, almost_locked_sets};
use super::linked::Linked;
use super::ring::Ring;
use crate::logic::{Flow, Position, Rating, Step, StepSearch, Technique};

pub(in crate::logic) static ALS_XZ: Technique =
    Technique { id: "als-xz", rating: Rating::new(70), find };

fn find(position: &Position, search: &mut StepSearch<'_>) -> Flow {
    let sets = almost_locked_sets(position);
    let mut finds = Finds::default();
    for (n, larger) in sets.iter().enumerate() {
        search.spend(4 * n as u64)?;
        for smaller in &sets[..n] {
            if let Some(step) = join(&ALS_XZ, smaller, larger, position) {
                finds.add_by_size(smaller.cells.len() + larger.cells.len(), step);
            }
        }
    }
    finds.offer(search)
}

/// What two sets eliminate together, singly or doubly linked.
pub(super) fn join(
    technique: &'static Technique,
    first: &Als,
    last: &Als,
    position: &Position,
) -> Option<Step> {
    if (first.digits & last.digits).len() < 2 {
        return None;
    }
    let links = first.restricted_commons(last);
    let link = links.first()?;
    // Within one house they are no more than a naked subset.
    if position.common_houses(first.cells | last.cells).next().is_some() {
        return None;
    }
    match links.len() {
        1 => Linked::step(technique, &[first, last], &[link]),
        _ => Ring::step(technique, [first, last], links),
    }
}
